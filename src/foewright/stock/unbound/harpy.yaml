ruleset: unbound
name: Harpy
level: 2
type: monster
gait: flier
modes: [fly]
attributes: {str: 1, end: 1, dex: 2, agl: 2, acu: 2}
skills: [mobility]
armor: 1
traits: [flyby]
attacks: [talons]
description: A storm-gray bird with a woman's face and a fishwife's vocabulary.
tactics: Rakes in passing and climbs out of reach, so that only archers can answer.
loot: A nest full of hats.
tags: [monster, mountains, skirmisher]
