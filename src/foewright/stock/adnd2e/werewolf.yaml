ruleset: adnd2e
name: Werewolf
hit_dice: 5
body: lycanthrope
armored: no
helm: no
shield: no
ac: 6
movement: 18
attacks: [bite 1d10]
specials: [{name: magic to hit, unless: [silver]}, disease]
intelligence: average
alignment: Chaotic evil
terrain: Forests and villages
appearing: 1-2
description: It has a wolf's head and the miller's eyes.
tactics: >-
  Leaps at the weakest and pays no heed to iron. It flees once silver draws blood. After the fight,
  whoever was bitten saves against poison or changes at the next full moon.
loot: A torn shirt that the whole village would know.
tags: [monster, forest, skirmisher, pack]
