ruleset: oed
name: Posy Tallowjug
race: halfling
class: thief
level: 3
alignment: chaotic
public_alignment: lawful
scores: {str: 8, int: 13, wis: 9, dex: 17, con: 11, cha: 15}
hit_rolls: [5, 3, 4]
armor: leather
weapons: [sling, dagger]
gear: [10 sling bullets, 50 ft rope, steel mirror, belladonna, lockpicks]
silver: 35
magic_items: [felt-soled boots]
personality: hospitable but nosy, remembers everyone's birthday
next_of_kin: Tobin Tallowjug, brother, in the debtors' prison
secret: She sells copies of the party's maps to a rival company, to buy her brother out.
description: A locksmith's widow who works cheaply, cooks well and offers to carry the map.
tactics: >-
  Shoots from hiding and never closes. If found out, she weeps, confesses half, and is gone by
  morning with the smallest valuable thing.
loot: Tracing paper, and a note that names a meeting place at the next new moon.
tags: [hireling, spy, town]
