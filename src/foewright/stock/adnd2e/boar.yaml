ruleset: adnd2e
name: Boar
hit_dice: 3
size: M
body: quadruped
features: [normal animal]
ac: 7
movement: 12
attacks: [{form: horn, name: tusk, damage: 1d8}]
specials: [charge]
morale: 16
intelligence: animal
terrain: Woods
appearing: 1-4
description: Three hundred pounds of gristle that was asleep in that bush.
tactics: Opens with a charge, and is too angry to leave afterward.
loot: Meat for a feast.
tags: [animal, forest, brute]
