ruleset: semiautomagic
name: Fairy Knight
level: 13
scores: {str: 3, dex: 4, end: 3, int: 2, spi: 3}
armour: 4
wielded: [{name: glass sword, type: slashing, magic: yes, damage: 1d12+2}]
attacks: [{name: gauntlet, type: bludgeoning}]
abilities: [{invulnerable: {material: cold iron}}]
drawbacks: [{vulnerability: {source: iron, effects: [pain]}}]
skills: {weapon skill: 26, reflex: 12, charisma: 16, tracking: 10, discipline: 12}
description: >-
  Armored in frost and birch bark, and here about a promise that someone's grandmother made.
tactics: Duels one foe at a time, and keeps any bargain to the letter. Only cold iron frightens it.
loot: A horn that calls the hunt, once.
tags: [fey, forest, leader]
