ruleset: oed
name: Demon
hit_dice: 11
ehd: 17
kind: extraplanar
alignment: chaotic
ac: 3
move: 12
attacks: [{name: claw, count: 2, damage: 1d10}]
special: [fear (3), magic to hit (1), fire immunity, flight (15)]
number_appearing: 1
environment: dungeon
description: Called up by someone who got one word wrong. It is wearing his face, for now.
tactics: Lets terror clear away the hirelings, then tears at whoever has an enchanted weapon.
loot: The contract, which is still good and has room for another name.
tags: [demon, dungeon, boss, cult]
