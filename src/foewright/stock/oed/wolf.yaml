ruleset: oed
name: Wolf
hit_dice: 2
kind: animal
ac: 7
move: 15
attacks: [{name: bite, damage: 1d6}]
tags: [animal, forest, skirmisher]
