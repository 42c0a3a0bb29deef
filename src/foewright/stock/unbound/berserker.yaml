ruleset: unbound
name: Berserker
level: 4
type: humanoid
role: brute
attributes: {str: 3, end: 1, dex: 1, agl: 1}
skills: [body]
armor: 1
health_boost: 1
traits: [blood frenzy]
attacks: [{name: greataxe, attribute: str}]
description: Bare to the waist in any weather, and already hoarse.
tactics: Hews at whoever is bleeding, since the sight of it quickens the axe.
loot: An amber charm and a horn of something foul.
tags: [person, hills, brute, outlaw]
