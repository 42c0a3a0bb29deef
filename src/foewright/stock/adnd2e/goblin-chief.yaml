ruleset: adnd2e
name: Goblin Chief
hit_dice: 2
size: S
body: human
armored: yes
helm: yes
shield: no
ac: 6
movement: 9
attacks: [{form: short sword, damage: 1d6+1}]
intelligence: average
alignment: Chaotic evil
terrain: Caves and cellars
appearing: 1
description: Rules by owning the helmet.
tactics: Stays behind the tribe until a foe is hurt, then runs in to claim the kill.
loot: 3d10 sp and a child's silver cup.
tags: [humanoid, dungeon, leader, goblin]
