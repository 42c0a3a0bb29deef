ruleset: adnd2e
name: Guard Captain
class: fighter
level: 5
strength: 16
armor: chain mail
shield: yes
weapons: [long sword]
alignment: Lawful neutral
terrain: Towns and castles
appearing: 1
description: Honest, tired, and well aware of which councillors are neither.
tactics: Offers a night in the cells, then takes on the loudest troublemaker in person.
loot: A ring of keys and 2d10 gp.
tags: [person, town, leader, watch]
