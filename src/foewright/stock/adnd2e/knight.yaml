ruleset: adnd2e
name: Knight
class: fighter
level: 7
strength: 16
armor: plate mail
shield: yes
weapons: [long sword]
specialty: long sword
constitution: 15
alignment: Lawful neutral
terrain: Roads and castles
appearing: 1-4
description: Has sworn to hold this crossing against all comers for a year, and it is only March.
tactics: Salutes the best-armored foe and fights that one to a finish. Accepts any surrender.
loot: Armor, a warhorse, and a ransom of 500 gp if taken alive.
tags: [person, plains, soldier, watch]
