- name: beast
  summary: A natural hunter
  concepts: [wolf, cat, bear, horse, boar, bull, ape, rat, hawk, bat, lizard, crocodile, toad, serpent, griffon, harpy, centaur, lizardfolk, siren]
  scores: {str: 4, dex: 4, end: 3, int: 2, spi: 2}
  abilities: [fast, ability boost: str, ability boost: dex]
  skills: [Perception, Stealth]
  lesser skills: [Tracking, Athletics, Acrobatics, Wrestle, Intimidation]
- name: vermin
  summary: A thing that creeps or oozes
  concepts: [spider, scorpion, beetle, wasp, mantis, crab, worm, mite swarm, ooze, vine, fungus, horror]
  scores: {str: 4, dex: 3, end: 3, int: 2, spi: 3}
  abilities: [reach increase, ability boost: str]
  drawbacks: [ability drain: int]
  skills: [Stealth, Wrestle]
  lesser skills: [Tracking, Athletics, Acrobatics, Berserk]
- name: brute
  summary: A hulk that shrugs off wounds
  concepts: [ogre, troll, giant, minotaur, orc, tree, hydra, werewolf]
  scores: {str: 4, dex: 2, end: 4, int: 2, spi: 3}
  abilities: [reach increase, ability boost: str]
  drawbacks: [slow]
  skills: [Wrestle, Fortitude, Berserk]
  lesser skills: [Athletics, Intimidation, Tracking, Stealth]
- name: undead
  summary: A corpse that must be put down the right way
  concepts: [zombie, skeleton, ghoul, wight, vampire]
  scores: {str: 4, dex: 2, end: 4, int: 2, spi: 3}
  signature:
    - invulnerable: {location: head}
    - invulnerable: {material: silver}
  abilities: [ability boost: str]
  drawbacks:
    - vulnerability: {source: holy, effects: [cant heal]}
    - vulnerability: {source: salt, effects: [ability countered], counters: invulnerable}
  skills: [Wrestle, Fortitude, Stealth]
  lesser skills: [Tracking, Intimidation, Athletics, Berserk]
- name: demon
  summary: A visitor that the world itself wears down
  concepts: [fiend, herald, watcher, skulker]
  scores: {str: 4, dex: 3, end: 3, int: 2, spi: 3}
  signature: [invulnerable: {material: cold iron}]
  abilities: [summonable, ability boost: spi]
  drawbacks:
    - vulnerability: {source: the material plane, effects: [slow ability drain], score: spi, extremely common: yes}
  skills: [Charisma, Discipline, Perception]
  lesser skills: [Deception, Intimidation, Lore, Athletics, Stealth]
- name: fey
  summary: Quick, charming and afraid of iron
  concepts: [sprite, huntsman, hag, goblin]
  scores: {str: 2, dex: 4, end: 2, int: 3, spi: 4}
  signature: [invulnerable: {material: cold iron}]
  abilities: [fast, ability boost: dex, summonable]
  drawbacks:
    - vulnerability: {source: iron, effects: [pain]}
  skills: [Stealth, Charisma, Acrobatics]
  lesser skills: [Deception, Lore, Tracking, Athletics]
- name: spirit
  summary: A presence that only magic can touch
  concepts: [wraith]
  scores: {str: 2, dex: 3, end: 2, int: 4, spi: 4}
  signature:
    - invulnerable: magic
    - invulnerable: {specific: a weapon that it owned in life}
  abilities: [possession, summonable, ability boost: spi]
  drawbacks:
    - vulnerability: {source: salt, effects: [ability countered], counters: invulnerable}
  skills: [Stealth, Discipline, Perception]
  lesser skills: [Lore, Intimidation, Deception, Tracking, Charisma]
- name: dragon
  summary: Wings, scales and a long neck
  concepts: [dragon, wyvern]
  scores: {str: 4, dex: 2, end: 3, int: 3, spi: 3}
  abilities: [reach increase, fast: {mode: fly}, ability boost: str]
  skills: [Perception, Discipline, Fortitude]
  lesser skills: [Athletics, Intimidation, Lore, Wrestle, Tracking]
- name: aquatic
  summary: A swimmer
  concepts: [shark, whale, squid]
  scores: {str: 4, dex: 3, end: 4, int: 2, spi: 2}
  abilities: [reach increase, fast, ability boost: str]
  skills: [Stealth, Wrestle, Perception]
  lesser skills: [Athletics, Tracking, Acrobatics, Berserk]
- name: construct
  summary: Something made or called up, and hard to break
  concepts: [golem, automaton, elemental, robot, drone, nanite swarm]
  scores: {str: 4, dex: 2, end: 4, int: 2, spi: 3}
  signature:
    - invulnerable: {damage type: bludgeoning}
    - invulnerable: {location: rune}
  abilities: [reach increase, ability boost: str]
  drawbacks: [slow]
  skills: [Fortitude, Wrestle, Discipline]
  lesser skills: [Athletics, Intimidation, Tracking, Berserk]
- name: person
  summary: A man or a woman with a calling
  concepts: [soldier, archer, raider, thief, priest, cultist, mage, commoner]
  skills: [Perception, Discipline]
  lesser skills: [Athletics, Deception, Lore, Medicine, Intimidation, Stealth]
