ruleset: adnd2e
name: Giant Rat
hit_dice: 1/4
size: S
body: quadruped
features: [normal animal]
ac: 8
movement: 9, Sw 9
attacks: [bite 1d2]
specials: [disease]
intelligence: animal
terrain: Sewers and crypts
appearing: 4-24
description: Fat on what the city throws away, and no longer afraid of cats.
tactics: >-
  Swarms around the ankles and bites. After the fight, whoever was bitten saves against poison or
  lies in a fever for 1d6 days.
loot: 1d10 cp in the nest.
tags: [animal, dungeon, minion]
