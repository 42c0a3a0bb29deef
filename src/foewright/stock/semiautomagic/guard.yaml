ruleset: semiautomagic
name: Guard
level: 2
armour: 1
wielded: [{name: baton, type: bludgeoning, damage: 1d8}]
attacks: [{name: fist, type: bludgeoning}]
skills: {weapon skill: 4, reflex: 2, perception: 6, wrestle: 4}
description: >-
  Walks the same corridor every twenty minutes, and has been told never to open room nine.
tactics: Calls for help, then stands in the way with the baton.
loot: A torch and a pass that opens most doors.
tags: [person, town, soldier, watch]
