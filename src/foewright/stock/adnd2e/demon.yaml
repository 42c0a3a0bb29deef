ruleset: adnd2e
name: Demon
hit_dice: 15
size: L
body: humanoid flyer
armored: no
helm: no
shield: no
ac: -1
movement: 12, Fl 18 (C)
attacks: [2 claws 1d10, horn 1d10]
specials: [magic to hit, {name: immunity, against: [fire, poison]}]
magic_resistance: 20%
intelligence: high
alignment: Chaotic evil
terrain: Wherever it is called
appearing: 1
description: Goat-legged, soot-winged and perfectly courteous until the circle is scuffed.
tactics: Flies over the fighters to gore the priest, and lets fire wash over it.
loot: A soul in a bottle, which knows where its money is.
tags: [demon, dungeon, boss, cult]
