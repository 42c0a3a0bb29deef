ruleset: starfinder
name: Ogre
cr: 4
type: humanoid
subtypes: [giant]
save_bonus: fort
size: Large
alignment: CE
modifiers: {int: -2}
abilities: [brute, extra hit points]
attacks: [{name: girder, kind: melee, type: bludgeoning}]
armor: none
good_skills: [Athletics]
environment: heavy worlds and scrapyards
organization: solitary, or with 2–6 bandits
description: Hired to stand behind someone, and wearing a car door as a breastplate.
tactics: Swings the girder at the nearest foe. It often misses, and seldom needs a second hit.
loot: A bucket with 350 credits in it.
tags: [giant, wasteland, brute, outlaw]
