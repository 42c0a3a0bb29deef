ruleset: unbound
name: Shark
level: 4
size: large
type: beast
gait: none
modes: [swim]
attributes: {str: 3, end: 1, dex: 1, agl: 1, int: -4, acu: 2}
skills: [mobility]
traits: [beastial defense, water breathing, blood frenzy]
attacks: [{name: bite, attribute: str}]
description: A fin, making smaller circles.
tactics: Takes one bite to test, and then many quick ones from whoever bleeds.
loot: A jaw full of arrowheads-to-be.
tags: [animal, water, skirmisher]
