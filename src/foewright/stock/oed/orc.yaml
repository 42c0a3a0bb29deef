ruleset: oed
name: Orc
hit_dice: 1+2
ehd: 1
kind: humanoid
alignment: chaotic
ac: 7
move: 12
attacks: [{name: notched axe, damage: 1d8}]
special: [light sensitivity]
number_appearing: 2d6
description: A tusked soldier of some fallen warlord, still marching by night and still unpaid.
tactics: Advances in a line after dusk, and hacks at whatever is in front of it.
loot: Dried meat, best not asked about, and 2d4 silver.
tags: [humanoid, hills, soldier, goblin]
