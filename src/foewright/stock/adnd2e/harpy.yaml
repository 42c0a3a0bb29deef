ruleset: adnd2e
name: Harpy
hit_dice: 3
body: humanoid flyer
armored: no
helm: no
shield: no
ac: 8
movement: 3, Fl 18 (C)
attacks: [{form: claw, name: talon, count: 2, damage: 1d4}]
specials: [{name: stench, rounds: 10}]
intelligence: low
alignment: Chaotic evil
terrain: Cliffs
appearing: 2-6
description: A shrieking, hag-faced bird that snatches what food it can and fouls the rest.
tactics: >-
  Drops into the middle of the party so that all must breathe its reek, and rakes with both feet.
loot: Stolen spoons and cups worth 5d6 gp.
tags: [monster, mountains, controller]
