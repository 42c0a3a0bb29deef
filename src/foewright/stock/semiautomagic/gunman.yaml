ruleset: semiautomagic
name: Gunman
level: 3
scores: {str: 2, dex: 4, end: 3, int: 3, spi: 3}
attacks: [{name: fist, type: bludgeoning}]
actions:
  - {name: pistol, target: {range: 60}, effects: [{attack: ranged, damage: 1d10, tags: [piercing]}]}
skills: {weapon skill: 6, reflex: 4, perception: 4, stealth: 4}
description: Has a cheap suit, a good pistol and no curiosity about the target.
tactics: Fires from across the street at whoever is in the open.
loot: A pistol with no number, and a photograph.
tags: [person, town, shooter, outlaw]
