ruleset: semiautomagic
name: Cultist
level: 1
wielded: [{name: ritual knife, type: slashing, damage: 1d6}]
attacks: [{name: fist, type: bludgeoning}]
skills: {weapon skill: 2, discipline: 4, lore: 2, deception: 4}
description: Joined for the company, and has now seen too much to leave.
tactics: Gets between the party and the circle, and slashes.
loot: A robe in a sports bag.
tags: [person, ruins, minion, cult]
