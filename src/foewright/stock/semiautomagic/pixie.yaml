ruleset: semiautomagic
name: Pixie
level: 2
scale: -1
scores: {str: 2, dex: 4, end: 3, int: 3, spi: 3}
speeds: {walk: 2, fly: 5}
attacks: [{name: hatpin, type: piercing}]
abilities: [{damage increase: 2}, {tough: 2}, {poison: {condition: staggered, rounds: 1}}]
drawbacks: [{vulnerability: {source: iron, effects: [pain]}}]
skills: {weapon skill: 5, reflex: 6, stealth: 6, deception: 6}
description: It moves footpaths, for the pleasure of watching people argue over the map.
tactics: Flits in and jabs with a pin that leaves the victim dizzy.
loot: A thimble of dust that makes one small thing weightless.
tags: [fey, forest, skirmisher]
