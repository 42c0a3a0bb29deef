- name: beast
  summary: A hunter on four legs
  epithets: [Ridge, Thicket, Dusk, Bristle, Moor, Ember, Crag, Bramble]
  nouns: [Prowler, Hound, Mauler, Stalker, Lynx]
  scales: [-1, 0, 0, 1, 1, 2]
  scores: {str: 4, dex: 4, end: 3, int: 2, spi: 2}
  speeds: {walk: 3}
  attacks: [{name: bite, type: piercing}, {name: claws, type: slashing}]
  signature: [fast, damage increase]
  abilities: [damage increase, tough, fast, large, ability boost: str, ability boost: end]
  drawbacks:
    - ability drain: int
    - small
    - vulnerability: {source: shrill noise, effects: [deafened]}
  skills: [Perception, Stealth, Reflex]
  lesser skills: [Tracking, Athletics, Acrobatics, Wrestle, Intimidation]
  tactics: It stalks the last in line, rushes from cover and runs when twice wounded.
- name: brute
  summary: A hulk that shrugs off wounds
  epithets: [Bridge, Scree, Mire, Knuckle, Cairn, Gully, Moss]
  nouns: [Troll, Ogre, Hulk, Lout]
  scales: [0, 1, 1, 2, 2]
  scores: {str: 4, dex: 2, end: 4, int: 2, spi: 3}
  attacks: [{name: fists, type: bludgeoning}, {name: bite, type: piercing}]
  signature: [regeneration, large]
  abilities: [damage increase, tough, reach increase, large, regeneration, ability boost: str]
  drawbacks:
    - slow
    - ability drain: int
    - vulnerability: {source: fire, effects: [ability countered], counters: regeneration}
    - vulnerability: {source: sunlight, effects: [blinded]}
  skills: [Wrestle, Fortitude, Berserk]
  lesser skills: [Athletics, Intimidation, Tracking, Stealth]
  tactics: It wades into the thick of things, grabs the nearest foe and ignores its wounds.
- name: undead
  summary: A corpse that must be put down the right way
  epithets: [Barrow, Gallows, Ditch, Plague, Chapel, Peat, Pauper]
  nouns: [Wight, Ghoul, Shambler, Revenant]
  scales: [0]
  scores: {str: 4, dex: 2, end: 4, int: 2, spi: 3}
  attacks: [{name: claws, type: slashing}, {name: bite, type: piercing}]
  signature:
    - invulnerable: {location: head}
    - invulnerable: {material: silver}
    - invulnerable: {damage type: heat}
  abilities:
    - damage increase
    - tough
    - regeneration
    - immune: cold
    - ability boost: str
    - poison: {effect: A creeping numbness., condition: Staggered, rounds: 1}
  drawbacks:
    - slow
    - vulnerability: {source: sunlight, effects: [pain]}
    - vulnerability: {source: holy, effects: [cant heal]}
    - vulnerability: {source: salt, effects: [ability countered], counters: invulnerable}
  skills: [Wrestle, Fortitude, Stealth]
  lesser skills: [Tracking, Intimidation, Athletics, Berserk]
  tactics: It fixes on one victim and follows without hurry, heedless of blows that cannot harm it.
- name: demon
  summary: A visitor that the world itself wears down
  epithets: [Cinder, Spite, Furnace, Tallow, Oath, Soot]
  nouns: [Fiend, Demon, Tempter, Tormentor]
  scales: [-1, 0, 0, 1, 2]
  scores: {str: 4, dex: 3, end: 3, int: 2, spi: 3}
  speeds: {walk: 2, fly: 3}
  attacks: [{name: claws, type: slashing}, {name: tail, type: piercing}]
  signature: [invulnerable: {material: cold iron}]
  abilities: [summonable, immune: heat, possession, damage increase, tough, dominate, ability boost: spi]
  drawbacks:
    - vulnerability: {source: the material plane, effects: [slow ability drain], score: spi, extremely common: yes}
    - vulnerability: {source: holy, effects: [pain]}
  skills: [Charisma, Discipline, Perception]
  lesser skills: [Deception, Intimidation, Lore, Athletics, Stealth]
  tactics: It bargains while it can, then goes first for whoever carries cold iron.
- name: fey
  summary: Quick, charming and afraid of iron
  epithets: [Thistle, Hawthorn, Dew, Hollow, Midsummer, Nettle]
  nouns: [Sprite, Piper, Courtier, Dancer]
  scales: [-1, -1, 0, 0]
  scores: {str: 2, dex: 4, end: 2, int: 3, spi: 4}
  speeds: {walk: 3}
  attacks: [{name: thorns, type: piercing}]
  signature: [invulnerable: {material: cold iron}]
  abilities:
    - dominate: {trigger: song}
    - fast
    - damage increase
    - ability boost: dex
    - summonable
    - poison: {effect: Drowsiness., condition: Staggered, rounds: 1}
  drawbacks:
    - vulnerability: {source: iron, effects: [pain]}
    - small
    - ability drain: str
  skills: [Stealth, Reflex, Charisma, Acrobatics]
  lesser skills: [Deception, Lore, Tracking, Athletics]
  tactics: It taunts from hiding and leads pursuers apart, and never stays to trade blows.
- name: spirit
  summary: A presence that only magic can touch
  epithets: [Weeping, Lantern, Attic, Drowned, Whispering, Pale]
  nouns: [Shade, Haunt, Phantom, Wraith]
  scales: [0]
  scores: {str: 2, dex: 3, end: 2, int: 4, spi: 4}
  speeds: {fly: 2}
  attacks: [{name: touch, type: cold, magic: yes}]
  signature:
    - invulnerable: magic
    - invulnerable: {specific: a weapon that it owned in life}
  abilities: [possession, immune: cold, summonable, damage increase, fast, ability boost: spi]
  drawbacks:
    - vulnerability: {source: sunlight, effects: [ability drain], score: spi}
    - vulnerability: {source: salt, effects: [ability countered], counters: possession}
    - ability drain: str
  skills: [Stealth, Discipline, Perception]
  lesser skills: [Lore, Intimidation, Deception, Tracking, Charisma]
  tactics: It frightens the party apart, then falls on whoever is left alone.
- name: dragon
  summary: Wings, scales and a long neck
  epithets: [Slag, Tor, Copper, Ash, Kiln, Bracken]
  nouns: [Drake, Wyrm, Dragon]
  scales: [0, 1, 2, 2, 3]
  scores: {str: 4, dex: 2, end: 4, int: 2, spi: 3}
  speeds: {walk: 2, fly: 4}
  attacks: [{name: bite, type: piercing}, {name: tail, type: bludgeoning}, {name: claws, type: slashing}]
  signature: [immune: heat]
  abilities: [damage increase, tough, reach increase, fast: {mode: fly}, ability boost: str, ability boost: end]
  drawbacks:
    - slow
    - vulnerability: {source: ice, effects: [ability countered], counters: immune}
  skills: [Perception, Discipline, Fortitude]
  lesser skills: [Athletics, Intimidation, Lore, Wrestle, Tracking]
  tactics: It strikes from the air until its foes scatter, then lands on the slowest.
- name: aquatic
  summary: A swimmer that cannot last on land
  epithets: [Reef, Weir, Brine, Kelp, Trench, Millpond]
  nouns: [Eel, Pike, Lurker, Serpent]
  scales: [0, 0, 1, 2, 3]
  scores: {str: 4, dex: 3, end: 4, int: 2, spi: 2}
  speeds: {swim: 3}
  attacks: [{name: bite, type: piercing}, {name: tail, type: bludgeoning}]
  signature: [fast, immune: cold]
  abilities: [damage increase, tough, reach increase, fast, large, ability boost: str]
  drawbacks:
    - vulnerability: {source: open air, effects: [ability drain], score: end, extremely common: yes}
    - ability drain: int
  skills: [Stealth, Wrestle, Perception]
  lesser skills: [Athletics, Tracking, Acrobatics, Berserk]
  tactics: It waits under the bank, seizes one victim and drags it into deep water.
- name: construct
  summary: Something built, and hard to break
  epithets: [Clay, Brass, Granite, Clockwork, Basalt]
  nouns: [Sentinel, Golem, Porter, Warden]
  scales: [0, 0, 1, 2]
  scores: {str: 4, dex: 2, end: 4, int: 2, spi: 3}
  attacks: [{name: fists, type: bludgeoning}]
  signature:
    - invulnerable: {damage type: bludgeoning}
    - invulnerable: {location: rune}
  abilities: [tough, damage increase, large, immune: heat, reach increase, ability boost: str]
  drawbacks:
    - slow
    - ability drain: dex
    - vulnerability: {source: lodestone, effects: [blinded]}
  skills: [Fortitude, Wrestle, Discipline]
  lesser skills: [Athletics, Intimidation, Tracking, Berserk]
  tactics: It holds the place that it was set to guard, and strikes the nearest intruder.
