ruleset: adnd2e
name: Hydra
hit_dice: 12
size: H
body: dragon
ac: 5
movement: 6, Sw 12
attacks: [{form: bite, count: 5, damage: 1d6}]
specials: [{name: regeneration, amount: 2}]
intelligence: animal
terrain: Marshes
appearing: 1
description: Five necks rise from the reeds, and each is ringed with scars where it grew back.
tactics: Bites with every head at once. Only wounds from fire or acid stay open.
loot: The gear of earlier heroes, worth 900 gp.
tags: [monster, swamp, boss]
