- name: Canine
  summary: A pack hunter on four legs.
  nouns: [Wolf, Jackal, Hound, Hyena]
  sizes: [small, medium, large]
  attributes: {str: 1, end: 1, dex: 1, agl: 2, int: -3, cun: -2, acu: 2, wil: -2}
  skills: [Mobility, Awareness]
  traits: [Beastial Defense, Pack Tactics]
  maybe: [Keen Smell, Keen Hearing, Strong Runner, Blood Frenzy]
  variants: [Dire Animal, Work]
  attacks: [bite]
- name: Feline
  summary: A lone ambusher.
  nouns: [Cat, Lynx, Panther, Lion]
  sizes: [small, medium, large]
  attributes: {str: 1, dex: 2, agl: 3, int: -3, cun: -1, acu: 2, wil: -2}
  skills: [Mobility, Stealth]
  senses: [darkvision 30 ft.]
  traits: [Beastial Defense, Pounce]
  maybe: [Keen Smell, Efficient Attacks, Sure-Footed, Wall Climbing]
  variants: [Dire Animal]
  attacks: [claw, bite]
- name: Bear
  summary: Heavy, thick-hided and hard to stop.
  nouns: [Bear, Sloth Bear, Mauler]
  sizes: [medium, large, huge]
  attributes: {str: 2, end: 2, int: -3, cun: -3, acu: 1, wil: -1}
  skills: [Body]
  health_boost: [1, 2, 3]
  modes: [climb]
  traits: [Thick Fat]
  maybe: [Keen Smell, Strong Runner, Blood Frenzy]
  variants: [Dire Animal]
  attacks: [claw, bite]
- name: Horse
  summary: A runner that can be ridden.
  nouns: [Horse, Courser, Strider]
  sizes: [large]
  attributes: {str: 1, end: 1, agl: 1, int: -4, cun: -4, acu: 1, wil: -3}
  skills: [Mobility]
  traits: [Beastial Defense, Mount, Strong Runner]
  maybe: [Sure-Footed, Charge]
  variants: [Work]
  attacks: [hooves]
- name: Grazer
  summary: Horned or tusked, and quick to charge.
  nouns: [Boar, Ram, Ox, Elk]
  sizes: [medium, large, huge]
  attributes: {str: 2, end: 1, dex: -1, int: -4, cun: -4, wil: -2}
  skills: [Body]
  health_boost: [0, 1, 2]
  traits: [Charge]
  maybe: [Sure-Footed, Thick Fat, Strong Runner]
  variants: [Work, Dire Animal]
  attacks: [gore]
- name: Ape
  summary: At home in the trees.
  nouns: [Ape, Gibbon, Howler]
  sizes: [small, medium, large]
  attributes: {str: 1, end: 1, dex: 2, agl: 2, int: -2, cun: -1, acu: 1, wil: -2}
  skills: [Mobility]
  traits: [Beastial Defense, Wall Climbing]
  maybe: [Brachiator, Pack Tactics]
  variants: [Dire Animal]
  attacks: [slam]
- name: Rodent
  summary: A small digger that comes in numbers.
  nouns: [Rat, Mole, Marmot]
  sizes: [tiny, small]
  attributes: {str: -1, dex: 1, agl: 1, int: -4, cun: -2, acu: 1, wil: -4}
  skills: [Mobility, Stealth]
  modes: [burrow]
  traits: [Beastial Defense]
  maybe: [Keen Smell, Pack Tactics]
  attacks: [bite]
- name: Bird
  summary: A hunter on the wing.
  nouns: [Hawk, Owl, Shrike, Vulture]
  sizes: [tiny, small, medium, large, huge, gargantuan]
  attributes: {dex: 2, agl: 2, int: -4, cun: -3, acu: 3, wil: -3}
  skills: [Mobility, Awareness]
  gait: flier
  modes: [fly]
  traits: [Beastial Defense, Keen Sight]
  maybe: [Flyby, Mimicry]
  attacks: [talons, beak]
- name: Bat
  summary: A night flier that hunts by sound.
  nouns: [Bat, Screecher]
  sizes: [tiny, small, medium]
  attributes: {str: -1, end: -1, agl: 2, int: -4, cun: -4, acu: 2, wil: -4}
  skills: [Mobility]
  gait: flier
  modes: [fly, climb]
  senses: [blindsight 30 ft.]
  traits: [Beastial Defense, Echolocation]
  maybe: [Keen Hearing, Flyby]
  attacks: [bite]
- name: Glider
  summary: Climbs up and sails down.
  nouns: [Glider, Sail Lizard]
  sizes: [tiny, small]
  attributes: {dex: 1, agl: 2, int: -4, cun: -3, acu: 1, wil: -4}
  skills: [Mobility, Stealth]
  modes: [glide]
  traits: [Beastial Defense, Wall Climbing]
  maybe: [Keen Hearing]
  attacks: [bite]
- name: Fish
  summary: Never leaves the water.
  nouns: [Pike, Eel, Shark, Gar]
  sizes: [tiny, small, medium, large, huge, gargantuan]
  attributes: {str: 1, end: 1, dex: 1, agl: 1, int: -5, cun: -4, acu: 1, wil: -3}
  skills: [Mobility]
  gait: none
  modes: [swim]
  traits: [Beastial Defense, Water Breathing]
  maybe: [Blood Frenzy, Strong Swimmer, Underwater Camouflage]
  variants: [Dire Animal]
  attacks: [bite]
- name: Whale
  summary: An air-breather of the open sea.
  nouns: [Whale, Grampus]
  sizes: [large, huge, gargantuan]
  attributes: {str: 1, end: 2, int: -2, cun: -2, acu: 2, wil: -1}
  skills: [Body]
  health_boost: [1, 2, 3]
  gait: none
  modes: [swim]
  senses: [blindsight 60 ft.]
  traits: [Thick Fat, Echolocation, {Hold Breath: 1 hour}]
  maybe: [Strong Swimmer, Charge]
  attacks: [slam, tail]
- name: Squid
  summary: All arms and beak.
  nouns: [Squid, Octopus, Cuttle]
  sizes: [small, medium, large, huge, gargantuan]
  attributes: {str: 1, dex: 2, agl: 1, int: -2, cun: -1, acu: 1, wil: -3}
  skills: [Mobility, Stealth]
  gait: swimmer
  modes: [swim]
  traits: [Beastial Defense, Water Breathing, Water Jets]
  maybe: [Underwater Camouflage, Strong Swimmer]
  attacks: [tentacle, beak]
- name: Crocodile
  summary: Waits at the water's edge.
  nouns: [Crocodile, Snapper, Caiman]
  sizes: [medium, large, huge]
  attributes: {str: 2, end: 1, agl: -1, int: -4, cun: -3, wil: -2}
  skills: [Stealth]
  gait: crawler
  modes: [swim]
  traits: [Natural Armor, {Hold Breath: 30 minutes}]
  maybe: [Strong Swimmer, Underwater Camouflage]
  variants: [Dire Animal]
  attacks: [bite, tail]
- name: Frog
  summary: Lives in and out of the water.
  nouns: [Toad, Newt, Bullfrog]
  sizes: [tiny, small, medium, large]
  attributes: {end: 1, dex: 1, agl: 1, int: -5, cun: -4, wil: -4}
  skills: [Mobility]
  gait: crawler
  modes: [swim]
  traits: [Beastial Defense, Amphibious]
  maybe: [Underwater Camouflage, Pounce]
  attacks: [bite]
- name: Snake
  summary: Slithers over land and water.
  nouns: [Adder, Viper, Serpent]
  sizes: [tiny, small, medium, large, huge]
  attributes: {dex: 3, agl: 2, int: -5, cun: -3, acu: 1, wil: -3}
  skills: [Mobility, Stealth]
  gait: crawler
  senses: [blindsight 10 ft.]
  traits: [Beastial Defense, Serpentine]
  maybe: [Keen Smell, Efficient Attacks]
  attacks:
    - {name: bite, effects: [{save: endurance, condition: poisoned, rounds: 3}], target_attribute: end}
- name: Spider
  summary: Hunts from walls and ceilings.
  nouns: [Spider, Weaver, Creeper]
  sizes: [tiny, small, medium, large]
  attributes: {dex: 2, agl: 2, int: -5, cun: -2, acu: 1, wil: -3}
  skills: [Mobility, Stealth]
  senses: [darkvision 30 ft.]
  traits: [Beastial Defense, Spider Climb]
  maybe: [Pounce, Efficient Attacks]
  attacks:
    - {name: bite, effects: [{save: endurance, condition: poisoned, rounds: 3}], target_attribute: end}
- name: Crab
  summary: Shelled and slow.
  nouns: [Crab, Crawdad, Shellback]
  sizes: [small, medium, large, huge]
  attributes: {str: 2, end: 1, agl: -1, int: -5, cun: -4, wil: -3}
  skills: [Body]
  gait: crawler
  modes: [swim]
  traits: [Chitinous Shell, Amphibious]
  maybe: [Natural Armor, Underwater Camouflage]
  variants: [Dire Animal]
  attacks: [pincer]
- name: Hydra
  summary: A many-headed horror of the marshes.
  type: Monster
  nouns: [Hydra, Manymaw]
  sizes: [large, huge, gargantuan]
  attributes: {str: 2, end: 2, dex: 1, int: -3, cun: -2, acu: 2}
  skills: [Awareness, Body]
  health_boost: [1, 2, 3]
  gait: beast
  modes: [swim]
  traits: [Multiple Heads, Efficient Attacks, Natural Armor]
  maybe: [Amphibious, Blood Frenzy]
  attacks: [{name: bite, reach: 10}]
- name: Drake
  summary: Scaled and winged.
  type: Monster
  nouns: [Drake, Wyvern, Dragon]
  sizes: [tiny, small, medium, large, huge, gargantuan]
  attributes: {str: 2, end: 1, dex: 1, agl: 1, int: -2, acu: 2}
  skills: [Awareness, Mobility]
  health_boost: [0, 1, 2]
  gait: beast
  modes: [fly]
  senses: [darkvision 60 ft.]
  resistances: [fire]
  traits: [Natural Armor]
  maybe: [Flyby, Keen Sight, Pounce]
  attacks: [claw, bite]
- name: Worm
  summary: Comes up from below.
  type: Monster
  nouns: [Worm, Borer, Delver]
  sizes: [small, medium, large, huge, gargantuan]
  attributes: {str: 3, end: 2, dex: -1, int: -5, cun: -4, wil: -1}
  skills: [Body]
  health_boost: [1, 2]
  gait: crawler
  modes: [burrow]
  senses: [blindsight 30 ft.]
  immunities: [blinded]
  traits: [Chitinous Shell]
  maybe: [Blood Frenzy, Bone Armor]
  attacks: [bite]
- name: Corpse
  summary: Dead, and still walking.
  type: Undead
  nouns: [Zombie, Skeleton, Ghoul, Husk]
  sizes: [small, medium, medium, large]
  attributes: {str: 1, end: 2, agl: -1, int: -4, cun: -3, wil: 1}
  skills: [Body]
  health_boost: [0, 1, 2]
  senses: [darkvision 30 ft.]
  immunities: [exhaustion, poisoned]
  maybe: [Bone Armor, Blood Frenzy, Pack Tactics]
  weapons: [claw, slam]
- name: Golem
  summary: Made, not born.
  type: Construct
  nouns: [Golem, Sentinel, Effigy]
  sizes: [medium, large, huge]
  attributes: {str: 3, end: 2, dex: -1, agl: -1, int: -4, cun: -5}
  skills: [Body]
  health_boost: [2, 3]
  immunities: [charm, exhaustion, poisoned]
  traits: [Natural Armor]
  maybe: [Sure-Footed, Charge]
  attacks: [slam]
- name: Goblin
  summary: Small, quick and seldom alone.
  type: Humanoid
  nouns: [Goblin, Kobold]
  sizes: [small]
  role: specialist
  attributes: {dex: 2, agl: 2, cun: 1, wil: -1}
  skills: [Mobility, Stealth]
  armor: [0, 1, 2]
  senses: [darkvision 30 ft.]
  maybe: [Pack Tactics]
  weapons: [shortsword, spear, shortbow]
- name: Soldier
  summary: A trained fighter in armor.
  type: Humanoid
  nouns: [Guard, Sellsword, Sergeant, Knight]
  sizes: [small, medium, medium, medium]
  role: martial
  attributes: {str: 2, end: 1, dex: 1, wil: 1}
  skills: [Body]
  armor: [4, 5, 6]
  shield: [0, 2]
  health_boost: [1, 2]
  maybe: [Pack Tactics]
  weapons: [longsword, spear, battleaxe, warhammer]
- name: Archer
  summary: Fights from a distance.
  type: Humanoid
  nouns: [Archer, Poacher, Scout]
  sizes: [small, medium, medium, medium]
  role: martial
  attributes: {str: 1, dex: 3, agl: 1, acu: 2}
  skills: [Awareness, Mobility]
  armor: [2, 3]
  health_boost: [0, 1]
  maybe: [Keen Sight]
  attacks: [dagger]
  weapons: [shortbow, longbow, crossbow]
- name: Brute
  summary: Hits hard and stays up.
  type: Humanoid
  nouns: [Bruiser, Raider, Bandit]
  sizes: [medium, medium, large]
  role: brute
  attributes: {str: 3, end: 2, int: -1, cun: -1}
  skills: [Body]
  armor: [2, 4, 7]
  health_boost: [2, 3]
  maybe: [Charge, Blood Frenzy, Sure-Footed]
  weapons: [greataxe, maul, halberd]
- name: Assassin
  summary: Quick, quiet and lightly armed.
  type: Humanoid
  nouns: [Cutthroat, Knife, Thief]
  sizes: [small, medium, medium, medium]
  role: specialist
  attributes: {dex: 3, agl: 2, cun: 2, acu: 1}
  skills: [Mobility, Stealth]
  armor: [1, 2]
  maybe: [Efficient Attacks, Blood Frenzy]
  weapons: [dagger, shortsword]
- name: Priest
  summary: A specialist who casts.
  type: Humanoid
  nouns: [Priest, Acolyte, Pilgrim]
  sizes: [small, medium, medium, medium]
  role: specialist
  caster: yes
  attributes: {str: 1, end: 1, cun: 2, acu: 1, wil: 3}
  skills: [Awareness]
  armor: [0, 3]
  health_boost: [0, 1]
  weapons: [mace, staff]
  actions:
    - name: Rebuke
      cost: 5
      target: {range: 30}
      effects: [{save: will, condition: {name: held at bay, forbids: moving}, rounds: 1}]
      target_attribute: wil
- name: Occultist
  summary: A pact caster.
  type: Humanoid
  nouns: [Hexer, Cultist, Oathbound]
  sizes: [small, medium, medium, medium]
  role: pact caster
  attributes: {dex: 1, int: 1, cun: 3, wil: 2}
  skills: [Mobility]
  armor: [0, 2]
  attacks:
    - {name: hex bolt, damage: 1d10, type: necrotic, attribute: cun, range: 60}
    - dagger
- name: Mage
  summary: A dedicated caster.
  type: Humanoid
  nouns: [Mage, Wizard, Adept]
  sizes: [small, medium, medium, medium]
  role: caster
  attributes: {agl: 1, int: 3, cun: 3, wil: 1}
  skills: [Mobility]
  attacks: [staff]
  weapons:
    - {name: fire bolt, damage: 2d6, type: fire, attribute: cun, range: 60}
    - {name: frost lance, damage: 2d6, type: cold, attribute: cun, range: 60}
