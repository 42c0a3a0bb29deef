ruleset: adnd2e
name: Skeleton
hit_dice: 1-1
body: undead
armored: no
helm: yes
shield: no
ac: 8
movement: 9
attacks: [spear]
specials:
  - {name: resistance, against: [piercing, slashing]}
  - {name: immunity, against: [sleep, charm, hold, fear, poison]}
intelligence: non
terrain: Tombs and battlefields
appearing: 4-16
description: >-
  It keeps step with a company that was wiped out three hundred years ago. Arrows rattle through it.
tactics: Advances in rank and thrusts at whatever is ahead.
loot: A corroded badge that a historian would pay 5 gp for.
tags: [undead, ruins, minion, grave]
