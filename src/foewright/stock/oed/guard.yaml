ruleset: oed
name: Guard
hit_dice: 1+1
ehd: 1
kind: men
alignment: lawful
ac: 5
move: 9
attacks: [{name: spear, damage: 1d6}]
number_appearing: 2d4
environment: wilderness
description: >-
  Mail, a spear and sore feet. Knows every regular at the gate, and what each will pay to be waved
  through.
tactics: Shouts for the others, then holds a doorway or a bridge shoulder to shoulder.
loot: A horn, a lantern and 1d6 silver.
tags: [person, town, soldier, watch]
