ruleset: semiautomagic
name: Golem
level: 11
scores: {str: 4, dex: 2, end: 4, int: 2, spi: 3}
attacks: [{name: clay fist, type: bludgeoning}]
abilities: [{ability boost: str}, large, {tough: 3}, {damage increase: 6}, {immune: [electric]}]
drawbacks: [{ability drain: int}, slow]
skills: {weapon skill: 20, wrestle: 16, fortitude: 16, discipline: 16}
description: >-
  Made in an attic to protect one street. Nobody is left who can tell it that the danger has passed.
tactics: Walks to whoever struck first and beats them down. It does not pursue past the corner.
loot: The slip of paper in its mouth.
tags: [construct, town, soldier]
