- name: Canine
  summary: A pack hunter on four legs.
  concepts: [wolf]
  attributes: {str: 1, end: 1, dex: 1, agl: 2, int: -3, cun: -2, acu: 2, wil: -2}
  skills: [Mobility, Awareness]
  traits: [Beastial Defense, Pack Tactics]
  maybe: [Keen Smell, Keen Hearing, Strong Runner, Blood Frenzy]
  variants: [Dire Animal, Work]
- name: Feline
  summary: A lone ambusher.
  concepts: [cat]
  attributes: {str: 1, dex: 2, agl: 3, int: -3, cun: -1, acu: 2, wil: -2}
  skills: [Mobility, Stealth]
  senses: [darkvision 30 ft.]
  traits: [Beastial Defense, Pounce]
  maybe: [Keen Smell, Efficient Attacks, Sure-Footed, Wall Climbing]
  variants: [Dire Animal]
- name: Bear
  summary: Heavy, thick-hided and hard to stop.
  concepts: [bear]
  attributes: {str: 2, end: 2, int: -3, cun: -3, acu: 1, wil: -1}
  skills: [Body]
  health_boost: [1, 2, 3]
  modes: [climb]
  traits: [Thick Fat]
  maybe: [Keen Smell, Strong Runner, Blood Frenzy]
  variants: [Dire Animal]
- name: Horse
  summary: A runner that can be ridden.
  concepts: [horse]
  attributes: {str: 1, end: 1, agl: 1, int: -4, cun: -4, acu: 1, wil: -3}
  skills: [Mobility]
  traits: [Beastial Defense, Mount, Strong Runner]
  maybe: [Sure-Footed, Charge]
  variants: [Work]
- name: Grazer
  summary: Horned or tusked, and quick to charge.
  concepts: [boar, bull]
  attributes: {str: 2, end: 1, dex: -1, int: -4, cun: -4, wil: -2}
  skills: [Body]
  health_boost: [0, 1, 2]
  traits: [Charge]
  maybe: [Sure-Footed, Thick Fat, Strong Runner]
  variants: [Work, Dire Animal]
- name: Ape
  summary: At home in the trees.
  concepts: [ape]
  attributes: {str: 1, end: 1, dex: 2, agl: 2, int: -2, cun: -1, acu: 1, wil: -2}
  skills: [Mobility]
  traits: [Beastial Defense, Wall Climbing]
  maybe: [Brachiator]
  variants: [Dire Animal]
- name: Rodent
  summary: A small digger that comes in numbers.
  concepts: [rat]
  attributes: {str: -1, dex: 1, agl: 1, int: -4, cun: -2, acu: 1, wil: -4}
  skills: [Mobility, Stealth]
  modes: [burrow]
  traits: [Beastial Defense]
  maybe: [Keen Smell]
- name: Bird
  summary: A hunter on the wing.
  concepts: [hawk]
  attributes: {dex: 2, agl: 2, int: -4, cun: -3, acu: 3, wil: -3}
  skills: [Mobility, Awareness]
  gait: flier
  modes: [fly]
  traits: [Beastial Defense, Keen Sight]
- name: Bat
  summary: A night flier that hunts by sound.
  concepts: [bat]
  attributes: {str: -1, end: -1, agl: 2, int: -4, cun: -4, acu: 2, wil: -4}
  skills: [Mobility]
  gait: flier
  modes: [fly, climb]
  senses: [blindsight 30 ft.]
  traits: [Beastial Defense, Echolocation]
  maybe: [Keen Hearing]
- name: Lizard
  summary: Low, quick and good on walls.
  concepts: [lizard]
  attributes: {str: 1, dex: 1, agl: 2, int: -4, cun: -3, acu: 1, wil: -4}
  skills: [Mobility, Stealth]
  traits: [Beastial Defense, Wall Climbing]
  maybe: [Keen Smell]
- name: Glider
  summary: Climbs up and sails down.
  concepts: [lizard]
  attributes: {dex: 1, agl: 2, int: -4, cun: -3, acu: 1, wil: -4}
  skills: [Mobility, Stealth]
  modes: [glide]
  traits: [Beastial Defense, Wall Climbing]
  maybe: [Keen Hearing]
- name: Fish
  summary: Never leaves the water.
  concepts: [shark]
  attributes: {str: 1, end: 1, dex: 1, agl: 1, int: -5, cun: -4, acu: 1, wil: -3}
  skills: [Mobility]
  gait: none
  modes: [swim]
  traits: [Beastial Defense, Water Breathing]
  maybe: [Blood Frenzy, Strong Swimmer, Underwater Camouflage]
  variants: [Dire Animal]
- name: Whale
  summary: An air-breather of the open sea.
  concepts: [whale]
  attributes: {str: 1, end: 2, int: -2, cun: -2, acu: 2, wil: -1}
  skills: [Body]
  health_boost: [1, 2, 3]
  gait: none
  modes: [swim]
  senses: [blindsight 60 ft.]
  traits: [Thick Fat, Echolocation, {Hold Breath: 1 hour}]
  maybe: [Strong Swimmer, Charge]
- name: Squid
  summary: All arms and beak.
  concepts: [squid]
  attributes: {str: 1, dex: 2, agl: 1, int: -2, cun: -1, acu: 1, wil: -3}
  skills: [Mobility, Stealth]
  gait: none
  modes: [swim]
  traits: [Beastial Defense, Water Breathing, Water Jets]
  maybe: [Underwater Camouflage, Strong Swimmer]
- name: Crocodile
  summary: Waits at the water's edge.
  concepts: [crocodile]
  attributes: {str: 2, end: 1, agl: -1, int: -4, cun: -3, wil: -2}
  skills: [Stealth]
  gait: crawler
  modes: [swim]
  traits: [Natural Armor, {Hold Breath: 30 minutes}]
  maybe: [Strong Swimmer, Underwater Camouflage]
  variants: [Dire Animal]
- name: Frog
  summary: Lives in and out of the water.
  concepts: [toad]
  attributes: {end: 1, dex: 1, agl: 1, int: -5, cun: -4, wil: -4}
  skills: [Mobility]
  gait: crawler
  modes: [swim]
  traits: [Beastial Defense, Amphibious]
  maybe: [Underwater Camouflage, Pounce]
- name: Snake
  summary: Slithers over land and water.
  concepts: [serpent]
  attributes: {dex: 3, agl: 2, int: -5, cun: -3, acu: 1, wil: -3}
  skills: [Mobility, Stealth]
  gait: crawler
  senses: [blindsight 10 ft.]
  traits: [Beastial Defense, Serpentine]
  maybe: [Keen Smell, Efficient Attacks]
- name: Spider
  summary: Hunts from walls and ceilings.
  concepts: [spider]
  attributes: {dex: 2, agl: 2, int: -5, cun: -2, acu: 1, wil: -3}
  skills: [Mobility, Stealth]
  senses: [darkvision 30 ft.]
  traits: [Beastial Defense, Spider Climb]
  maybe: [Pounce, Efficient Attacks]
- name: Crab
  summary: Shelled and slow.
  concepts: [crab]
  attributes: {str: 2, end: 1, agl: -1, int: -5, cun: -4, wil: -3}
  skills: [Body]
  gait: crawler
  modes: [swim]
  traits: [Chitinous Shell, Amphibious]
  maybe: [Natural Armor, Underwater Camouflage]
  variants: [Dire Animal]
- name: Hydra
  summary: A many-headed horror of the marshes.
  type: Monster
  concepts: [hydra]
  attributes: {str: 2, end: 2, dex: 1, int: -3, cun: -2, acu: 2}
  skills: [Awareness, Body]
  health_boost: [1, 2, 3]
  gait: beast
  modes: [swim]
  traits: [Multiple Heads, Efficient Attacks, Natural Armor]
  maybe: [Amphibious, Blood Frenzy]
- name: Drake
  summary: Scaled and winged.
  type: Monster
  concepts: [dragon, wyvern, griffon]
  attributes: {str: 2, end: 1, dex: 1, agl: 1, int: -2, acu: 2}
  skills: [Awareness, Mobility]
  health_boost: [0, 1, 2]
  gait: beast
  modes: [fly]
  senses: [darkvision 60 ft.]
  traits: [Natural Armor]
  maybe: [Keen Sight, Pounce]
- name: Worm
  summary: Comes up from below.
  type: Monster
  concepts: [worm]
  attributes: {str: 3, end: 2, dex: -1, int: -5, cun: -4, wil: -1}
  skills: [Body]
  health_boost: [1, 2]
  gait: crawler
  modes: [burrow]
  senses: [blindsight 30 ft.]
  immunities: [blinded]
  traits: [Chitinous Shell]
  maybe: [Blood Frenzy, Bone Armor]
- name: Corpse
  summary: Dead, and still walking.
  type: Undead
  concepts: [zombie, skeleton, ghoul, wight]
  attributes: {str: 1, end: 2, agl: -1, int: -4, cun: -3, wil: 1}
  skills: [Body]
  health_boost: [0, 1, 2]
  senses: [darkvision 30 ft.]
  immunities: [exhaustion, poisoned]
  maybe: [Bone Armor, Blood Frenzy]
- name: Golem
  summary: Made, not born.
  type: Construct
  concepts: [golem, automaton, robot]
  attributes: {str: 3, end: 2, dex: -1, agl: -1, int: -4, cun: -5}
  skills: [Body]
  health_boost: [2, 3]
  immunities: [charm, exhaustion, poisoned]
  traits: [Natural Armor]
  maybe: [Sure-Footed, Charge]
- name: Goblin
  summary: Small, quick and seldom alone.
  type: Humanoid
  concepts: [goblin]
  role: specialist
  attributes: {str: 2, dex: 2, agl: 2, cun: 1, wil: -1}
  skills: [Mobility, Stealth]
  armor: [0, 1, 2]
  senses: [darkvision 30 ft.]
  weapons: [shortsword, spear, shortbow]
- name: Soldier
  summary: A trained fighter in armor.
  type: Humanoid
  concepts: [soldier]
  role: martial
  attributes: {str: 2, end: 1, dex: 1, wil: 1}
  skills: [Body]
  armor: [4, 5, 6]
  shield: [0, 2]
  health_boost: [1, 2]
  weapons: [longsword, spear, battleaxe, warhammer]
- name: Archer
  summary: Fights from a distance.
  type: Humanoid
  concepts: [archer]
  role: martial
  attributes: {str: 1, dex: 3, agl: 1, acu: 2}
  skills: [Awareness, Mobility]
  armor: [2, 3]
  health_boost: [0, 1]
  maybe: [Keen Sight]
  weapons: [shortbow, longbow, crossbow]
  attacks: [dagger]
- name: Brute
  summary: Hits hard and stays up.
  type: Humanoid
  concepts: [raider, orc]
  role: brute
  attributes: {str: 3, end: 2, int: -1, cun: -1}
  skills: [Body]
  armor: [2, 4, 7]
  health_boost: [2, 3]
  maybe: [Charge, Blood Frenzy, Sure-Footed]
  weapons: [greataxe, maul, halberd]
- name: Commoner
  summary: Used to hard work, and not to fighting.
  type: Humanoid
  concepts: [commoner]
  role: specialist
  attributes: {str: 1, end: 1, dex: 1}
  skills: [Body]
  weapons: [club, staff, spear]
- name: Assassin
  summary: Quick, quiet and lightly armed.
  type: Humanoid
  concepts: [thief]
  role: specialist
  attributes: {str: 1, end: 1, dex: 3, agl: 2, cun: 2, acu: 1}
  skills: [Mobility, Stealth]
  armor: [1, 2]
  maybe: [Efficient Attacks, Blood Frenzy]
  weapons: [shortsword]
- name: Priest
  summary: A specialist who casts.
  type: Humanoid
  concepts: [priest]
  role: specialist
  caster: yes
  attributes: {str: 1, end: 1, cun: 2, acu: 1, wil: 3}
  skills: [Awareness]
  armor: [0, 3]
  health_boost: [0, 1]
  weapons: [mace, staff]
- name: Occultist
  summary: A pact caster.
  type: Humanoid
  concepts: [cultist]
  role: pact caster
  attributes: {dex: 1, int: 1, cun: 3, wil: 2}
  skills: [Mobility]
  armor: [0, 2]
- name: Mage
  summary: A dedicated caster.
  type: Humanoid
  concepts: [mage]
  role: caster
  attributes: {agl: 1, int: 3, cun: 3, wil: 1}
  skills: [Mobility]
- name: Insect
  summary: Jointed legs under a shell.
  concepts: [scorpion, beetle, mantis, mite swarm]
  attributes: {str: 1, dex: 1, agl: 1, int: -5, cun: -4, acu: 1, wil: -3}
  skills: [Body, Stealth]
  senses: [darkvision 30 ft.]
  traits: [Chitinous Shell]
  maybe: [Sure-Footed]
- name: Wasp
  summary: A stinging flier.
  concepts: [wasp]
  attributes: {dex: 2, agl: 2, int: -5, cun: -4, acu: 1, wil: -3}
  skills: [Mobility]
  gait: flier
  modes: [fly]
  traits: [Beastial Defense]
- name: Giant
  summary: Shaped like a person, and much larger.
  type: Monster
  concepts: [ogre, troll, giant, minotaur]
  attributes: {str: 2, end: 2, int: -2, cun: -1}
  skills: [Body]
  armor: [1, 2]
  health_boost: [1, 2]
  maybe: [Thick Fat, Sure-Footed]
- name: Elemental
  summary: Raw matter that has stood up.
  type: Monster
  concepts: [elemental]
  attributes: {str: 2, end: 2, dex: 1, int: -2, cun: -1}
  skills: [Body]
  health_boost: [1, 2]
  maybe: [Sure-Footed]
- name: Beastfolk
  summary: Part person, and as clever as one.
  type: Monster
  concepts: [lizardfolk, centaur, hag, skulker, huntsman, siren]
  attributes: {str: 1, end: 1, dex: 2, agl: 1, cun: 1, acu: 1}
  skills: [Mobility, Stealth]
  armor: [1, 2]
  senses: [darkvision 30 ft.]
- name: Night Hunter
  summary: Once a person, and far stronger now.
  type: Monster
  concepts: [werewolf, vampire]
  attributes: {str: 4, end: 1, dex: 2, agl: 2, acu: 2}
  skills: [Mobility, Stealth]
  armor: [1, 2]
  senses: [darkvision 60 ft.]
- name: Tree
  summary: Rooted until it has a reason not to be.
  type: Monster
  concepts: [tree]
  attributes: {str: 2, end: 2, agl: -1, int: -2, cun: -2, wil: 1}
  skills: [Body]
  armor: [3, 4]
  health_boost: [1, 2, 3]
  senses: [blindsight 30 ft.]
  traits: [Sure-Footed]
- name: Winged
  summary: Hands, wings and a mind.
  type: Monster
  concepts: [harpy, sprite, fiend, herald]
  attributes: {str: 1, dex: 2, agl: 2, cun: 1, acu: 1, wil: 1}
  skills: [Mobility, Awareness]
  armor: [1, 2]
  modes: [fly]
- name: Drifter
  summary: It hangs in the air, and never lands.
  type: Monster
  concepts: [watcher, wraith, drone, nanite swarm]
  attributes: {end: 1, dex: 2, agl: 1, cun: 2, acu: 2, wil: 2}
  skills: [Awareness, Mobility]
  gait: none
  modes: [fly]
  armor: [1, 2]
  senses: [darkvision 60 ft.]
  immunities: [prone]
- name: Creeping Thing
  summary: Slow, blind and hard to kill.
  type: Monster
  concepts: [ooze, vine, fungus, horror]
  attributes: {str: 2, end: 2, int: -5, cun: -4}
  skills: [Body, Stealth]
  health_boost: [1, 2, 3]
  gait: crawler
  senses: [blindsight 30 ft.]
  maybe: [Sure-Footed]
