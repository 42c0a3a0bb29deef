ruleset: oed
name: Sea Serpent
hit_dice: 14
ehd: 16
kind: beast
ac: 5
move: 0
attacks: [{name: bite, damage: 3d6}]
special: [swimming (18), swallowing, capsizing]
number_appearing: 1
environment: underwater
description: A line of weedy humps that the lookout took for a reef, until it turned.
tactics: Overturns the boat, then swallows the swimmers one by one.
loot: A ship's strongbox in its gullet, with 1d6 x 500 silver.
tags: [monster, water, boss]
