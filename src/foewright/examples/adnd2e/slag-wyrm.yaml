ruleset: adnd2e
name: Slag Wyrm
hit_dice: 13
size: G (40' long)
body: dragon
ac: -2
movement: 9, Fl 24 (D), Br 3
attacks:
  - {form: claw, count: 2, damage: 1d8+2}
  - {form: bite, damage: 3d8+2}
  - {form: tail, damage: 2d8, routine: 2, note: strikes everyone behind it}
specials:
  - {name: breath weapon, damage: 8d8, type: fire, area: line, range: 60}
  - {name: immunity, against: fire}
magic_resistance: 15%
intelligence: Very (11-12)
alignment: Lawful evil
terrain: Abandoned foundries
appearing: 1
description: >-
  A dragon crusted in slag, which cracks orange when it breathes molten dross. It hoards worked iron
  above gold, and keeps captive smiths, whom it pays fairly and never releases.
tactics: >-
  It breathes down the longest corridor, then backs into its furnace hall so that foes must face
  the jaws. Small blades cannot maim it, so it kills whoever carries the biggest weapon first.
loot: Nine tons of tools and railings, 4,000 gp in ingots, a shield +2 and three grateful smiths.
tags: [dragon, boss, fire]
