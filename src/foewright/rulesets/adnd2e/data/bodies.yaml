- name: human
  summary: Two arms and two legs, size M or less
  aliases: [man, demihuman]
  front: humanoid
  relocations: [{from: arm, when: extra limbs, unless: no idle limbs, d6: 6, to: idle arm}]
  equipped: yes
  sizes: [T, S, M]
  routines: [weapon, spear, claw/claw, claw/claw/bite]
  movements: [9, 12, 12, "9, Cl 6"]
  concepts: [goblin, orc, hag, skulker, huntsman, soldier, archer, raider, thief, priest, cultist, mage, commoner]
  examples: [human, man, elf, dwarf, gnome, halfling, orc, goblin, hobgoblin, kobold, gnoll, bugbear,
    hag, nymph, dryad, satyr, brownie, gremlin, medusa, ghoul, ghast, zombie, skeleton, mummy, wight,
    vampire, lich, ghost, spectre, wraith]

- name: ogre
  summary: Shaped like a human, size L
  front: humanoid
  equipped: yes
  sizes: [L]
  routines: [club, fist/fist, weapon, fist/fist/butt]
  movements: [9, 12]
  concepts: [ogre, minotaur, elemental]
  examples: [ogre, minotaur, genie, golem]

- name: giant
  summary: Shaped like a human, size H or more
  front: humanoid
  equipped: yes
  remark: Attackers two sizes smaller or more roll low for location.
  sizes: [H, G]
  routines: [weapon, fist/fist]
  movements: [12, 15]
  concepts: [giant]
  examples: [cyclops, ettin, titan]

- name: humanoid flyer
  summary: A humanoid with wings as well as arms
  aliases: [flyer, winged humanoid, humanoid flier]
  front: humanoid
  relocations:
    - {from: arm, facings: front, d6: [5, 6], to: wing}
    - {from: arm, facings: flank, d6: [4, 5, 6], to: wing}
    - {from: arm, facings: rear, d6: [1, 2, 3, 4], to: wing}
  equipped: yes
  sizes: [S, M, L]
  routines: [claw/claw, claw/claw/bite, spear, claw/claw/horn]
  movements: ["9, Fl 15 (C)", "6, Fl 18 (C)", "12, Fl 24 (B)"]
  concepts: [harpy, sprite, fiend, herald]
  examples: [gargoyle, harpy, imp, mephit, sprite, pixie]

- name: troll/ape
  summary: Long-armed and stooping; it can go on all fours
  aliases: [troll, ape]
  front: humanoid
  features: [walks on arms]
  full_size_forms: [claw]
  sizes: [M, L, H]
  routines: [claw/claw/bite, claw/claw, fist/fist/bite]
  movements: [12, "12, Cl 9", 9]
  concepts: [troll, ape]
  examples: [troll, ape, gorilla, baboon, monkey, yeti]

- name: avian
  summary: A bird or a bat
  aliases: [bird]
  front: animal
  relocations: [{from: foreleg, to: wing}]
  remark: Its dive counts as a charge, and doubles the dice of its claws.
  remark_for: [claw]
  routines: [claw/claw/bite, claw/claw, bite/wing/wing]
  movements: ["1, Fl 24 (C)", "3, Fl 30 (C)", "3, Fl 36 (D)"]
  concepts: [hawk, bat, drone]
  examples: [bird, eagle, hawk, falcon, owl, raven, vulture, condor, swan, roc, bat, cockatrice]

- name: quadruped
  summary: A four-legged animal
  aliases: [beast]
  front: animal
  relocations: [{from: tail, when: tailless}]
  routines: [claw/claw/bite, bite, hoof/hoof/horn, butt/hoof/hoof, bite/tail]
  movements: [12, 15, 18, "9, Br 3", "12, Sw 6"]
  concepts: [wolf, cat, bear, horse, boar, bull, rat, lizard, crocodile, toad, hydra, griffon]
  examples: [bear, cat, lion, tiger, leopard, dog, hound, wolf, fox, horse, pony, mule, camel, boar,
    rat, badger, weasel, mammal, elephant, stag, bull, lizard, crocodile, dinosaur, frog, toad,
    basilisk, unicorn, pegasus, griffon, hippogriff, sphinx, chimera, manticore, hydra, beast]

- name: serpent
  summary: A snake; hits on legs strike its tail
  aliases: [snake]
  front: animal
  relocations: [{from: [foreleg, hind leg], to: tail}]
  features: [fangs, moves by tail]
  remark: Its constriction is a wrestling attack against normal AC.
  remark_for: [constriction, touch]
  routines: [bite, bite/tail]
  movements: [9, 15, "9, Sw 12", "12, Cl 9"]
  concepts: [serpent]
  examples: [snake, serpent, naga, cobra, viper, python, couatl]

- name: fish/whale
  summary: A swimmer with fins and a tail
  aliases: [fish, whale]
  front: animal
  relocations: [{from: foreleg, to: fin}, {from: hind leg, to: tail}]
  features: [moves by tail]
  routines: [bite, bite/tail, horn/tail]
  movements: [Sw 15, Sw 18, Sw 24]
  concepts: [shark, whale]
  examples: [fish, whale, shark, eel, dolphin, ray]

- name: amorphous
  summary: An ooze or a living element; critical hits cannot injure it
  aliases: [ooze]
  features: [all-round senses]
  routines: [tentacle, tentacle/tentacle, touch]
  movements: [3, 6, "3, Sw 6", "6, Cl 3"]
  concepts: [ooze, mite swarm, nanite swarm]
  examples: [ooze, slime, jelly, pudding, mold, elemental, cube, mimic, swarm, mist]

- name: plant/fungus
  summary: A trunk with branches; it cannot be crushed and bleeds little
  aliases: [plant, fungus]
  front: humanoid
  relocations:
    - {from: [abdomen, torso], to: trunk}
    - {from: head, when: headless, to: trunk, rows: torso}
    - {from: arm, to: branch}
    - {from: leg, when: exposed roots, to: roots}
    - {from: leg, to: trunk, rows: torso}
  features: [uncrushable, bleeds less]
  remark: Its vines wrestle against normal AC.
  remark_for: [tentacle]
  routines: [tentacle/tentacle, fist/fist, tentacle/tentacle/sting]
  movements: [1, 3, 6]
  concepts: [vine, tree, fungus]
  examples: [plant, fungus, tree, treant, vine, mushroom, weed]

- name: dragon
  summary: Attacks three or more sizes smaller cannot injure it
  aliases: [wyrm]
  front: humanoid
  flank: monster
  rear: humanoid
  relocations:
    - {from: [arm, foreleg], to: wing}
    - {from: leg, facings: front, unless: two-legged, to: foreleg}
    - {from: head, facings: rear, to: tail}
  against_equals:
    - {from: foreleg, when: two-legged, to: wing}
    - {from: foreleg, facings: front, d6: [5, 6], to: wing}
    - {from: foreleg, facings: flank, d6: [4, 5, 6], to: wing}
    - {from: foreleg, facings: rear, d6: [1, 2, 3, 4], to: wing}
  shrugs_off: 3
  kick: claw
  sizes: [S, M, L, H, G]
  routines: [claw/claw/bite, claw/claw/bite/tail, bite/sting]
  movements: ["9, Fl 30 (C)", "6, Fl 24 (D)", "12, Fl 30 (C), Sw 9"]
  concepts: [dragon, wyvern]
  examples: [dragon, drake, wyvern, wyrm, dragonet]

- name: radial
  summary: A central body ringed with limbs
  front: monster
  relocations:
    - {from: head, to: torso}
    - {from: foreleg, to: fighting limb}
    - {from: [hind leg, tail], when: no idle limbs, to: fighting limb, rows: legs}
    - {from: [hind leg, tail], to: idle limb, rows: legs}
  routines: [tentacle/tentacle/bite, tentacle/tentacle/tentacle/tentacle, bite]
  movements: [6, "3, Sw 12", Fl 6 (B)]
  concepts: [squid, horror, watcher]
  examples: [octopus, squid, kraken, urchin, starfish, eye]

- name: insect/arachnid
  summary: Six legs or more; it bleeds little and is hard to slow
  aliases: [insect]
  front: monster
  relocations:
    - {from: tail, when: tailless, to: abdomen}
    - {from: foreleg, to: fighting limb}
    - {from: hind leg, to: walking leg}
  features: [tailless, many-legged, bleeds less]
  sizes: [T, S, M, L, H]
  routines: [bite, claw/claw/sting, claw/claw/bite, bite/sting]
  movements: [9, 15, "12, Br 3", "6, Fl 18 (C)"]
  concepts: [scorpion, beetle, wasp, mantis, crab]
  examples: [insect, ant, beetle, bee, wasp, hornet, moth, centipede, scorpion, crab, tick, crawler]

- name: spider
  summary: The insect/arachnid type, with fangs
  aliases: [arachnid]
  front: monster
  relocations:
    - {from: tail, when: tailless, to: abdomen}
    - {from: foreleg, to: fighting limb}
    - {from: hind leg, to: walking leg}
  features: [tailless, many-legged, bleeds less, fangs]
  sizes: [T, S, M, L, H]
  routines: [bite]
  movements: ["6, Wb 15", "9, Wb 12", "15, Cl 9"]
  concepts: [spider]
  examples: [spider]

- name: worm
  summary: A limbless tube; the largest swallow their prey
  front: monster
  relocations:
    - {from: foreleg, when: fighting limbs, to: fighting limb}
    - {from: [foreleg, hind leg], to: tail}
  features: [moves by tail]
  swallows_from: G
  routines: [bite, bite/sting]
  movements: ["6, Br 6", "9, Br 9", "3, Sw 9"]
  concepts: [worm]
  examples: [worm, leech, slug, grub, maggot]

- name: centaur
  summary: A humanoid's upper body on an animal's
  front: humanoid
  flank: monster
  rear: monster
  relocations:
    - {from: leg, to: foreleg, chart: animal}
    - {from: tail, when: tailless, to: abdomen}
  equipped: yes
  sizes: [M, L, H]
  routines: [hoof/hoof/weapon, claw/claw/spear]
  movements: [15, 18]
  concepts: [centaur]
  examples: [centaur, lamia]

- name: merman
  summary: A humanoid's upper body on a tail
  aliases: [merfolk, mermaid]
  front: humanoid
  flank: monster
  rear: monster
  relocations: [{from: leg}, {from: foreleg, to: arm}, {from: hind leg, to: tail}]
  features: [moves by tail]
  equipped: yes
  sizes: [S, M, L]
  routines: [spear, claw/claw/tail]
  movements: ["1, Sw 18", "3, Sw 15"]
  concepts: [siren]
  examples: [merman, mermaid, triton]

- name: lizard man/lycanthrope
  summary: A humanoid with a tail
  aliases: [lizard man, lizardman, lizardfolk, lycanthrope]
  front: humanoid
  flank: monster
  rear: monster
  relocations: [{from: foreleg, to: arm}]
  equipped: yes
  sizes: [S, M, L]
  routines: [claw/claw/bite, weapon/tail, claw/claw/tail]
  movements: ["6, Sw 12", 12, 15]
  concepts: [lizardfolk, werewolf]
  examples: [lizard man, lycanthrope, werewolf, wererat, werebear, wereboar, weretiger, troglodyte]

- name: other
  summary: No parts to speak of; every hit strikes the abdomen
  front: monster
  relocations: [{from: [foreleg, hind leg, tail, torso, head], to: abdomen}]
  routines: [butt, bite, touch]
  movements: [6, 9, Fl 12 (B)]
  nouns: [husk, orb, lump]

- name: undead
  summary: An undead humanoid; for another shape, give that body and the nature undead
  front: humanoid
  nature: undead
  equipped: yes
  sizes: [S, M, L]
  routines: [claw/claw, claw/claw/bite, weapon]
  movements: [6, 9, 12]
  concepts: [zombie, skeleton, ghoul, wight, vampire, wraith]

- name: golem
  summary: A humanoid golem; for another shape, give that body and the nature golem
  aliases: [construct]
  front: humanoid
  nature: golem
  sizes: [M, L, H]
  routines: [fist/fist, fist]
  movements: [6, 9]
  concepts: [golem, automaton, robot]

- name: humanoid
  summary: The humanoid chart as it stands
  front: humanoid
  equipped: yes
  vague: yes
  routines: [weapon, claw/claw, claw/claw/bite]

- name: animal
  summary: The animal chart as it stands
  front: animal
  vague: yes

- name: monster
  summary: The monster chart as it stands, for a creature that fits no type
  front: monster
  vague: yes
