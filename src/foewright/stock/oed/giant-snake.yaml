ruleset: oed
name: Giant Snake
hit_dice: 5
ehd: 4
kind: animal
ac: 7
move: 6
attacks: [{name: coils, damage: 1d10}]
special: [constriction, camouflage, swimming (12)]
number_appearing: 1
description: What looked like a fallen branch goes on for twenty feet.
tactics: Strikes from hiding, wraps one victim, and squeezes until one of them is dead.
loot: A swallowed helmet, in fair condition.
tags: [animal, swamp, ambusher]
