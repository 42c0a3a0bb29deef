ruleset: oed
name: Ithel Reedsong
race: elf
class: wizard
level: 5
second_class: fighter
second_level: 3
scores: {str: 12, int: 14, wis: 10, dex: 16, con: 9, cha: 12}
hit_rolls: [3, 4, 3, 3, 4]
second_hit_rolls: [6, 8, 5]
spellbook: [Read Magic, Charm Person, Detect Magic, Light, Magic Missile, Read Languages, Shield,
  Sleep, Invisibility, Levitate, Locate Object, Mirror Image, Phantasmal Force, Pyrotechnics, Web,
  Dispel Magic, Fly, Hold Person, Slow, Water Breathing]
memorized: [Charm Person, Magic Missile, Shield, Sleep, Invisibility, Web, Hold Person]
armor: chain
weapons: [sword, long bow]
gear: [20 arrows, spellbook, waterskin]
silver: 60
magic_items:
  - sword +1
  - {name: scroll, powers: [Water Breathing]}
personality: courteous but evasive, answers questions a day late
next_of_kin: Nerys Reedsong, grandmother, on the edge of the marsh
description: >-
  Warden of a marsh that mortals want to drain. He guides travelers across for a promise, and
  turns up years later to collect.
tactics: >-
  Opens with Sleep or Web from the reeds, holds the leader, and offers terms. Leaves invisibly
  once he has lost half his hit points.
loot: A tally stick of promises owed, one notch of them the baron's.
tags: [guide, wilderness, rival]
