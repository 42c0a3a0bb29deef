- name: beast
  summary: A natural hunter
  concepts: [wolf, cat, horse, ape, rat, hawk, bat, lizard, toad, serpent, griffon, harpy, centaur, lizardfolk, siren]
  scores: {str: 4, dex: 4, end: 3, int: 2, spi: 2}
  abilities: [fast, ability boost: dex]
  skills: [Perception, Stealth]
  lesser skills: [Tracking, Athletics, Acrobatics, Wrestle, Intimidation]
- name: heavy beast
  summary: An animal that wins by its weight
  concepts: [bear, boar, bull, crocodile]
  scores: {str: 4, dex: 2, end: 4, int: 2, spi: 3}
  abilities: [ability boost: str]
  drawbacks: [ability drain: int]
  skills: [Perception, Wrestle, Fortitude]
  lesser skills: [Tracking, Athletics, Berserk, Intimidation]
- name: vermin
  summary: A thing that scuttles
  concepts: [spider, scorpion, beetle, wasp, mantis, crab, mite swarm, horror]
  scores: {str: 4, dex: 3, end: 3, int: 2, spi: 3}
  abilities: [reach increase, ability boost: str]
  drawbacks: [ability drain: int]
  skills: [Stealth, Wrestle]
  lesser skills: [Tracking, Athletics, Acrobatics, Berserk]
- name: creeper
  summary: A slow thing that oozes, burrows or grows
  concepts: [worm, ooze, vine, fungus]
  scores: {str: 4, dex: 2, end: 4, int: 2, spi: 3}
  abilities: [reach increase, ability boost: str]
  drawbacks: [ability drain: int]
  skills: [Stealth, Wrestle, Fortitude]
  lesser skills: [Athletics, Tracking, Berserk]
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
  concepts: [zombie, skeleton, ghoul, wight]
  scores: {str: 4, dex: 2, end: 4, int: 2, spi: 3}
  signature:
    - invulnerable: {location: head}
    - invulnerable: {material: silver}
  abilities: [ability boost: str]
  drawbacks:
    - vulnerability: {source: holy, effects: [ability countered], counters: invulnerable}
    - vulnerability: {source: salt, effects: [ability countered], counters: invulnerable}
  skills: [Wrestle, Fortitude, Stealth]
  lesser skills: [Tracking, Intimidation, Athletics, Berserk]
- name: vampire
  summary: A drinker of blood that must be staked
  concepts: [vampire]
  scores: {str: 4, dex: 3, end: 3, int: 3, spi: 2}
  signature: [invulnerable: {material: wood}]
  abilities: [dominate, fast, ability boost: str]
  drawbacks:
    - vulnerability: {source: holy, effects: [ability countered], counters: invulnerable}
  skills: [Charisma, Stealth, Wrestle]
  lesser skills: [Deception, Intimidation, Lore, Athletics, Acrobatics]
- name: demon
  summary: A visitor that the world itself wears down
  concepts: [fiend, herald]
  scores: {str: 4, dex: 3, end: 3, int: 2, spi: 3}
  signature: [invulnerable: {material: cold iron}]
  abilities: [summonable, ability boost: spi]
  drawbacks:
    - vulnerability: {source: the material plane, effects: [slow ability drain], score: spi, extremely common: yes}
  skills: [Charisma, Discipline, Perception]
  lesser skills: [Deception, Intimidation, Lore, Athletics, Stealth]
- name: fey
  summary: Quick, charming and afraid of iron
  concepts: [sprite, huntsman, hag]
  scores: {str: 2, dex: 4, end: 2, int: 3, spi: 4}
  signature: [invulnerable: {material: cold iron}]
  abilities: [fast, ability boost: dex, summonable]
  drawbacks:
    - vulnerability: {source: iron, effects: [pain]}
  skills: [Stealth, Charisma, Acrobatics]
  lesser skills: [Deception, Lore, Tracking, Athletics]
- name: lurker
  summary: A sly thing of dark corners
  concepts: [goblin, skulker, watcher]
  scores: {str: 2, dex: 4, end: 3, int: 3, spi: 3}
  abilities: [fast, ability boost: dex]
  skills: [Stealth, Perception, Acrobatics]
  lesser skills: [Deception, Tracking, Athletics, Lore]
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
  summary: Something made, and hard to break
  concepts: [golem, automaton, robot, drone, nanite swarm]
  scores: {str: 4, dex: 2, end: 4, int: 2, spi: 3}
  abilities: [reach increase, ability boost: str]
  drawbacks: [slow]
  skills: [Fortitude, Wrestle, Discipline]
  lesser skills: [Athletics, Intimidation, Tracking, Berserk]
- name: elemental
  summary: A piece of the world, called up and given a shape
  concepts: [elemental]
  scores: {str: 4, dex: 3, end: 4, int: 2, spi: 2}
  signature: [invulnerable: magic]
  abilities: [summonable, reach increase, ability boost: str]
  skills: [Fortitude, Wrestle, Berserk]
  lesser skills: [Athletics, Intimidation, Acrobatics, Stealth]
- name: person
  summary: A man or a woman with a calling
  concepts: [soldier, archer, raider, thief, priest, cultist, mage, commoner]
  skills: [Perception, Discipline]
  lesser skills: [Athletics, Deception, Lore, Medicine, Intimidation, Stealth]
