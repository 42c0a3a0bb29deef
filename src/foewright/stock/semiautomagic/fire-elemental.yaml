ruleset: semiautomagic
name: Fire Elemental
level: 9
scores: {str: 3, dex: 4, end: 3, int: 2, spi: 3}
speeds: {walk: 3}
attacks: [{name: flame, type: heat}]
abilities: [{immune: [heat]}, {damage increase: 7}, {tough: 3}, summonable]
drawbacks: [{ability drain: int}, {vulnerability: {source: water, effects: [pain]}}]
skills: {weapon skill: 18, reflex: 10, acrobatics: 8, intimidation: 10}
description: >-
  The fire brigade has put out the same blaze in four buildings, and swears that it looked at them.
tactics: Leaps at the nearest foe and burns. A hose or a sprinkler stops it where it stands.
loot: An ember that will light anything.
tags: [elemental, desert, skirmisher]
