ruleset: oed
name: Great Wolf
hit_dice: 4
ehd: 3
kind: animal
ac: 7
move: 15
attacks: [{name: bite, damage: 1d10}]
special: [grappling, tracking]
number_appearing: 1d2
environment: wilderness
description: Gray-muzzled and the height of a pony. Three parishes have a name for it.
tactics: Bites and pins one victim, and leaves the rest of the pack to keep the others off.
loot: A bounty of 100 silver.
tags: [animal, forest, leader, pack]
