ruleset: adnd2e
name: Young Dragon
hit_dice: 10
hp_per_die: 4
size: L
body: dragon
ac: 4
movement: 12, Fl 24 (C)
attacks: [bite 2d6, 2 claws 1d4]
specials: [{name: breath weapon, damage: 4d6, type: fire, area: cone, range: 20, uses: 3, recharge: 3}]
intelligence: average
alignment: Neutral evil
terrain: Hills
appearing: 1
description: It has burned two barns and thinks itself a legend.
tactics: Breathes as it lands, snaps until it can breathe again, and flies off if it is badly cut.
loot: 700 gp and a weathercock.
tags: [dragon, hills, skirmisher]
