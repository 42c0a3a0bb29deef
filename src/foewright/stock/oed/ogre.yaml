ruleset: oed
name: Ogre
hit_dice: 5
ehd: 4
kind: humanoid
alignment: chaotic
ac: 7
move: 12
attacks: [{name: gatepost, damage: 2d6}]
number_appearing: 1d3
description: >-
  Nine feet of appetite in a smock made from a wagon cover. It can be talked into almost anything,
  once.
tactics: Swings at whoever hurt it last, and stops to eat if it thinks that it has won.
loot: A sack with 1d6 x 20 silver, a cheese and a live goose.
tags: [giant, hills, brute, goblin]
