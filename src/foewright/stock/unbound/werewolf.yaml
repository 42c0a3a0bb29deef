ruleset: unbound
name: Werewolf
level: 7
type: monster
gait: beast
attributes: {str: 4, end: 2, dex: 2, agl: 3, acu: 3}
skills: [mobility, awareness]
health_boost: 2
traits: [beastial defense, blood frenzy, {keen: smell}]
attacks: [{name: bite, damage: 1d10, attribute: str}]
description: It runs on four legs, but it opened the sheepfold with its hands.
tactics: Wounds one foe, then falls on that one in a frenzy.
loot: A wolfskin belt, which wants to be worn.
tags: [monster, forest, skirmisher, pack]
