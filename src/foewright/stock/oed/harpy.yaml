ruleset: oed
name: Harpy
hit_dice: 2+1
ehd: 5
kind: beast
alignment: chaotic
ac: 8
move: 6
attacks: [{name: talon, count: 2, damage: 1d3}]
special: [charm (0), flight (18)]
number_appearing: 1d4
environment: wilderness
description: >-
  A starved woman's face on a vulture's body, with the loveliest voice that you ever heard.
tactics: Sings from a ledge to charm one listener, then stoops on the rest.
loot: A filthy nest with 1d6 trinkets worth 20 silver each.
tags: [monster, mountains, controller]
