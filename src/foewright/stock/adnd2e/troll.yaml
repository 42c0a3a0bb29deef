ruleset: adnd2e
name: Troll
hit_dice: 7
size: L
body: troll
ac: 5
movement: 9, Sw 9
attacks: [2 claws 1d6, bite 1d8]
specials: [{name: regeneration, amount: 2}]
intelligence: low
alignment: Chaotic evil
terrain: Fens and bridges
appearing: 1-2
description: >-
  A heap of weed and knuckles. It has been killed several times, by people who did not bring fire.
tactics: Wades in with claws and teeth and lets its wounds close. It goes first for anyone with a torch.
loot: 2d10 x 10 gp in the mud of its den.
tags: [giant, swamp, brute]
