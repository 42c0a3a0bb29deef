ruleset: oed
name: Peasant
hit_dice: 1/2
ehd: 1
kind: men
ac: 9
attacks: [{name: pitchfork, damage: 1d4}]
special: [cowardice]
number_appearing: 4d6
environment: wilderness
description: >-
  A farmhand with a hayfork and a grievance, brave only while the neighbors are watching.
tactics: Shoves forward with the crowd and jabs. Runs as soon as someone it knows is hurt.
loot: A heel of bread and 1d4 copper.
tags: [person, town, minion]
