ruleset: oed
name: Goblin Chief
hit_dice: 2+2
ehd: 2
kind: humanoid
alignment: chaotic
ac: 5
attacks: [{name: cleaver, damage: 1d6+1}]
special: [light sensitivity]
number_appearing: 1
description: Fatter than the rest, under a crown that was once a colander.
tactics: Sends the others in first, then chops at whoever is already bleeding.
loot: A sack of 5d10 silver, used as a throne.
tags: [humanoid, dungeon, leader, goblin]
