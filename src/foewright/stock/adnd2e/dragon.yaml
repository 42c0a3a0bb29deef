ruleset: adnd2e
name: Dragon
hit_dice: 20
hp_per_die: 4
size: G
body: dragon
ac: 0
movement: 12, Fl 24 (D)
attacks: [bite 2d8, 2 claws 1d8]
specials:
  - {name: breath weapon, damage: 7d6, type: fire, area: cone, uses: 3, recharge: 3}
  - {name: immunity, against: [fire]}
intelligence: high
alignment: Neutral evil
terrain: Mountains
appearing: 1
description: >-
  Coins have grown into its belly like scales. It remembers the party's great-grandparents, by
  taste.
tactics: Breathes on as many as it can catch, then bites and claws the one who stood up to it best.
loot: A hoard of 20,000 gp, with a famous sword at the bottom.
tags: [dragon, mountains, boss]
