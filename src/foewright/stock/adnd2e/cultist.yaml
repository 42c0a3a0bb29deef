ruleset: adnd2e
name: Cultist
hit_dice: 1-1
body: human
armored: no
helm: no
shield: no
ac: 9
movement: 12
attacks: [{form: dagger, damage: 1d4}]
morale: 17
intelligence: average
alignment: Chaotic evil
terrain: Cellars and shrines
appearing: 4-16
description: Was promised a place in the next world, and has sold everything in this one.
tactics: Crowds around the priest and stabs at anyone who comes near. Hardly ever runs.
loot: A robe, a mask and a password.
tags: [person, dungeon, minion, cult]
