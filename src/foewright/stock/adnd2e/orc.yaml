ruleset: adnd2e
name: Orc
hit_dice: 1+2
body: human
armored: yes
helm: yes
shield: no
ac: 7
movement: 12
attacks: [{form: battle axe, damage: 1d8}]
intelligence: low
alignment: Lawful evil
terrain: Hills and ruins
appearing: 4-16
description: A heavy-jawed raider in armor taken from three different armies.
tactics: Closes at a trot with the rest of its file, and chops at the nearest shield.
loot: 2d6 sp and a string of ears.
tags: [humanoid, hills, soldier, goblin]
