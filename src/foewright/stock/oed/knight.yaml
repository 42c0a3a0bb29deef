ruleset: oed
name: Knight
hit_dice: 6
ehd: 5
kind: men
alignment: lawful
ac: 2
move: 9
attacks: [{name: long sword, damage: 1d8+2}]
special: [bravery (2)]
number_appearing: 1d4
environment: wilderness
description: >-
  Raised from the age of seven to do one thing, and wearing the price of a farm to do it in.
tactics: Seeks out the best-armored foe and trades blows. Yields to an equal, and pays the ransom.
loot: Plate armor, a warhorse and a signet ring.
tags: [person, plains, soldier, watch]
