ruleset: adnd2e
name: Bandit
hit_dice: 1
body: human
armored: yes
helm: no
shield: no
ac: 8
movement: 12
attacks: [{form: hand axe, damage: 1d6}]
specials: [ambush]
intelligence: average
alignment: Neutral evil
terrain: Forest roads
appearing: 3-12
description: A runaway serf in a leather jack, with a price on his head that would not buy a goat.
tactics: Strikes first from the bracken, and runs if the travelers turn out to be soldiers.
loot: 2d6 sp and a stolen hat.
tags: [person, forest, skirmisher, outlaw]
