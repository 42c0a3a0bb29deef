ruleset: oed
name: Torunn Slatemaul
race: dwarf
class: fighter
level: 4
alignment: lawful
scores: {str: 16, int: 10, wis: 12, dex: 9, con: 15, cha: 11}
hit_rolls: [7, 4, 6, 5]
feats:
  - weapon specialization: battle axe
armor: plate
shield: true
helmet: true
weapons: [battle axe, hammer, light crossbow]
gear: [30 quarrels, backpack, 12 spikes, waterskin]
silver: 90
magic_items: [potion of healing]
personality: steady but pedantic, reads the contract aloud before every door
next_of_kin: Ketil Slatemaul, son, at the quarry
share: full
description: >-
  Sergeant of a caravan guard until the caravans stopped. She hires on for a full share, keeps
  the party's accounts unasked, and has never left an employer's body behind.
tactics: >-
  Spikes the door behind her and holds the narrowest place. Sweeps through rabble; against one
  large foe she guards whoever pays her.
loot: A ledger that shows which merchant knew of the ambush beforehand.
tags: [hireling, mercenary, sergeant]
