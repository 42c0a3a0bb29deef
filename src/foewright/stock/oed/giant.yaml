ruleset: oed
name: Giant
hit_dice: 10
ehd: 10
kind: giant
ac: 5
move: 15
attacks: [{name: crook, damage: 1d10+5}]
special: [rock hurling]
number_appearing: 1d2
environment: wilderness
description: A shepherd as tall as a barn, who counts people and sheep by the same dozen.
tactics: Throws stones while the party climbs, then wades in.
loot: A millstone on a neck cord, and 2d6 x 100 silver in a sock.
tags: [giant, mountains, brute]
