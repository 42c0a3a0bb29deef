# The spells of Pact Worlds, Armory, Alien Archive 2 and 4, the Character Operations Manual, Near
# Space and the Galaxy Exploration Manual. A recipe or a pasted block can name them; none is rolled.

# Damage
- name: acid rain
  school: evocation
  witchwarper: 5
  range: long
  resisted: no
  summary: For a round per CL foes in a 20-ft. radius take 3d6 acid each round, and half their attacks miss (Fortitude negates that).
  ruling: Those caught take two rounds to get out.
  actions:
    - target: {area: burst, radius: 20, spares_allies: yes}
      effects:
        - {condition: {name: in acid rain, ongoing: 3d6, damage_tags: [acid, energy]}, rounds: 2}
        - {save: fortitude, condition: {name: slimed, misses: 50}, rounds: 2}
- name: acidic mist
  school: conjuration
  mystic: 1
  witchwarper: 1
  range: close
  resisted: no
  summary: For a round per CL a creature that starts its turn in a 10-ft. radius takes 2d6 acid (Fortitude half).
  ruling: Those caught walk out of it.
  actions: [{target: {area: burst, radius: 10}, effects: [{save: fortitude, on_save: half, damage: 2d6, tags: acid}]}]
- name: control atmosphere
  school: transmutation
  mystic: 4
  witchwarper: 4
  range: medium
  resisted: no
  summary: For 10 minutes per CL the air in a 30-ft. radius is a step thinner, thicker or more toxic, or it corrodes for 5d6 acid (Fortitude negates).
  ruling: It makes the air corrosive.
  actions: [{target: {area: burst, radius: 30}, effects: [{save: fortitude, damage: 5d6, tags: acid}]}]
- name: hailstorm
  school: conjuration
  mystic: 5
  witchwarper: 5
  range: long
  summary: Hail deals 6d8 cold and 7d8 bludgeoning in a 20-ft. radius (Reflex half). For a round per CL the ground is difficult and the sleet conceals.
  ruling: Those caught walk out of the sleet.
  actions:
    - target: {area: burst, radius: 20}
      effects: [{save: reflex, on_save: half, damage: 6d8, tags: cold}, {on_save: half, damage: 7d8, tags: bludgeoning}]
- name: infect blood
  school: transmutation
  technomancer: 3
  range: 25
  summary: After a round's casting a living creature is sickened for a round per CL, and takes 3d8 each round (Fortitude half).
  ruling: One save stands for every round.
  actions:
    - timing: full
      effects:
        - {only: living, condition: sickened, per_level: {rounds: 1}}
        - {save: fortitude, condition: {name: infected, ongoing: 3d8}, per_level: {rounds: 1}}
        - {when: saved, condition: {name: infected, ongoing: 6}, per_level: {rounds: 1}}
- name: inflame
  school: evocation
  technomancer: 2
  witchwarper: 2
  range: touch
  summary: A touch against EAC sickens for a minute per CL (Fortitude negates). The next kinetic damage bursts its boils for 4d6 acid, to it and to those adjacent (Reflex half for them).
  ruling: The boils burst on its next turn, and hurt only it.
  actions:
    - effects:
        - {attack: melee, against: EAC}
        - {save: fortitude, condition: sickened, rounds: 2}
        - {on_save: none, condition: {name: inflamed, ongoing: 4d6, damage_tags: [acid, energy]}, rounds: 1}
- name: junk shards
  school: conjuration
  technomancer: 1
  witchwarper: 1
  range: close
  resisted: no
  summary: Shards deal 3d6 piercing and slashing to one creature (Reflex half), and leave 1 bulk of junk.
  actions: [{effects: [{save: reflex, on_save: half, damage: 3d6, tags: [piercing, slashing]}]}]
- name: junksword
  school: conjuration
  technomancer: [1, 2, 3, 4, 5, 6]
  save: no
  range: touch
  summary: 1 bulk of junk becomes its sword for 10 minutes per CL, for 1d4, 1d8, 2d4, 2d8, 3d10 or 6d6 bludgeoning and slashing by the spell's level, + 1-1/2 × CL.
  by_level:
    - level: 1
      resisted: no
      ruling: A junksword adds its caster's level to its damage.
      actions:
        - {target: self, effects: [{condition: {name: holding a junksword, summary: It can strike with it.}, worth: 10}]}
        - {name: strike, requires: holding a junksword, effects: [{attack: melee, damage: 1d4, tags: [bludgeoning, slashing], per_level: {damage: 1}}]}
    - {level: 2, resisted: no, actions: [{target: self, effects: [{condition: {name: holding a junksword, summary: It can strike with it.}, worth: 10}]}, {name: strike, requires: holding a junksword, effects: [{attack: melee, damage: 1d8, tags: [bludgeoning, slashing], per_level: {damage: 1}}]}]}
    - {level: 3, resisted: no, actions: [{target: self, effects: [{condition: {name: holding a junksword, summary: It can strike with it.}, worth: 10}]}, {name: strike, requires: holding a junksword, effects: [{attack: melee, damage: 2d4, tags: [bludgeoning, slashing], per_level: {damage: 1}}]}]}
    - {level: 4, resisted: no, actions: [{target: self, effects: [{condition: {name: holding a junksword, summary: It can strike with it.}, worth: 10}]}, {name: strike, requires: holding a junksword, effects: [{attack: melee, damage: 2d8, tags: [bludgeoning, slashing], per_level: {damage: 1}}]}]}
    - {level: 5, resisted: no, actions: [{target: self, effects: [{condition: {name: holding a junksword, summary: It can strike with it.}, worth: 10}]}, {name: strike, requires: holding a junksword, effects: [{attack: melee, damage: 3d10, tags: [bludgeoning, slashing], per_level: {damage: 1}}]}]}
    - {level: 6, resisted: no, actions: [{target: self, effects: [{condition: {name: holding a junksword, summary: It can strike with it.}, worth: 10}]}, {name: strike, requires: holding a junksword, effects: [{attack: melee, damage: 6d6, tags: [bludgeoning, slashing], per_level: {damage: 1}}]}]}
- name: polar vortex
  school: evocation
  mystic: 3
  witchwarper: 3
  range: medium
  resisted: no
  summary: A storm deals 3d6 cold and 6d6 bludgeoning in a 20-ft. radius (Reflex negates). For a round per CL the ground is difficult and the wind hinders fliers.
  ruling: Those caught walk out of it.
  actions:
    - target: {area: burst, radius: 20}
      effects: [{save: reflex, damage: 3d6, tags: cold}, {on_save: none, damage: 6d6, tags: bludgeoning}]
- name: puncture veil
  school: evocation
  witchwarper: 1
  save: no
  range: medium
  summary: A creature takes 1d4 piercing and bleeds 1 for 3 rounds. As a full action it strikes two, or deals double to one.
  actions:
    - effects: [{damage: 1d4, tags: piercing, condition: bleeding, ongoing: 1, rounds: 3}]
    - {name: doubled, timing: full, effects: [{damage: 2d4, tags: piercing, condition: bleeding, ongoing: 2, rounds: 3}]}
- name: slice reality
  school: evocation
  witchwarper: 2
  range: medium
  summary: One creature, and one more for every 3 CL, takes 2d6 (Fortitude half). A lone target that fails is also staggered for a round per CL.
  ruling: It is aimed at one creature, or at two.
  actions:
    - effects: [{save: fortitude, on_save: half, damage: 2d6, condition: staggered, per_level: {rounds: 1}}]
    - {name: two, target: {count: 2}, effects: [{save: fortitude, on_save: half, damage: 2d6}]}
- name: soul reap
  school: necromancy
  mystic: 4
  range: medium
  resisted: no
  summary: Undead in a 20-ft. radius take 10d8 and are staggered for a round (Will half, and not staggered). The mindless get no save.
  ruling: Even the mindless get a save.
  actions: [{target: {area: burst, radius: 20}, effects: [{only: undead, save: will, on_save: half, damage: 10d8, condition: staggered, rounds: 1}]}]
- name: star storm
  school: evocation
  mystic: 6
  witchwarper: 6
  range: medium
  summary: Plasma deals 6d8 electricity and 6d8 fire in a 40-ft. radius (Reflex half).
  actions:
    - target: {area: burst, radius: 40}
      effects: [{save: reflex, on_save: half, damage: 6d8, tags: electricity}, {on_save: half, damage: 6d8, tags: fire}]
- name: uncanny eruption
  school: evocation
  witchwarper: 4
  range: medium
  resisted: no
  summary: Lava in a 20-ft. radius deals 2d6 fire each round (Fortitude half), and 1d6 for 1d3 rounds after. Every 1d4 rounds all within 30 ft. of it take 5d6 fire (Reflex negates).
  ruling: Those caught walk out of it before it erupts.
  actions:
    - target: {area: burst, radius: 20}
      effects: [{save: fortitude, on_save: half, damage: 2d6, tags: fire}, {condition: {name: splashed with lava, ongoing: 1d6, damage_tags: [fire, energy]}, rounds: 1d3}]
- name: unspeakable presences
  school: transmutation
  witchwarper: 6
  range: long
  resisted: no
  summary: For a round per CL foes in a 60-ft. radius are held and take 4d6 a round, until a Reflex save at a turn's end. One that is held 3 rounds dies (Fortitude negates).
  ruling: It holds for 3 rounds at most, and kills nobody outright.
  actions:
    - target: {area: burst, radius: 60, spares_allies: yes}
      effects: [{save: reflex, condition: {name: gnawed, forbids: moving, ongoing: 4d6, ends_on: save}, rounds: 3}]
- name: usher apocalypse
  school: illusion
  witchwarper: 6
  range: long
  summary: Foes in a 60-ft. radius take 6d6 fire (Will half). For a round per CL the ground is difficult, and one that starts its turn there cannot move (Reflex negates).
  ruling: Its hands grasp only once.
  actions:
    - target: {area: burst, radius: 60, spares_allies: yes}
      effects: [{save: will, on_save: half, damage: 6d6, tags: fire}, {save: reflex, condition: {name: grasped, forbids: moving}, rounds: 1}]
- name: warp reality
  school: universal
  witchwarper: 6
  summary: It copies a witchwarper spell of up to 6th level or any other of up to 5th, with a 7th-level DC, or undoes a spell such as feeblemind.
  ruling: It is used as a star storm.
  actions:
    - target: {area: burst, radius: 40, range: 260}
      effects: [{save: reflex, save_bonus: -1, on_save: half, damage: 6d8, tags: electricity}, {on_save: half, damage: 6d8, tags: fire}]

# Control
- name: daegoxian spore cloud
  school: conjuration
  mystic: 3
  range: medium
  resisted: no
  summary: For a round per CL a living creature in a 20-ft. radius is fascinated for 1d4 rounds (Will negates, and it is then safe for a day).
  actions: [{target: {area: burst, radius: 20}, effects: [{only: living, save: will, condition: fascinated, rounds: 1d4}]}]
- name: directed denial of strength attack
  school: enchantment
  technomancer: 2
  range: medium
  target_every: 1
  summary: One creature per CL is encumbered for a round per CL, or overburdened if it was encumbered (Will negates).
  actions: [{tags: mind-affecting, effects: [{save: will, condition: encumbered, per_level: {rounds: 1}}]}]
- name: gravity well
  school: conjuration
  mystic: 4
  technomancer: 4
  witchwarper: 4
  range: medium
  resisted: no
  summary: All in a 20-ft. radius fall prone, and one that starts its turn there is drawn 15 ft. inward (Reflex negates each).
  ruling: Those caught walk out of it.
  actions: [{target: {area: burst, radius: 20}, effects: [{save: reflex, condition: prone}]}]
- name: greater song of the cosmos
  school: enchantment
  mystic: 4
  witchwarper: 4
  range: personal
  summary: All within 20 ft. are fascinated and dazzled for 1d4+1 rounds (Will negates).
  actions:
    - target: {area: around, radius: 20}
      tags: [mind-affecting, compulsion]
      effects: [{save: will, condition: fascinated, rounds: 1d4+1}, {on_save: none, condition: dazzled, rounds: 1d4+1}]
- name: haunted armor
  school: necromancy
  mystic: 2
  range: close
  summary: For a round per CL one who wears armor has -1 AC, speed -10 ft. and -4 Stealth (Will negates).
  ruling: Humanoids are taken to wear armor.
  actions: [{effects: [{only: humanoid, save: will, condition: {name: in haunted armor, ac: -1, speed: 67}, per_level: {rounds: 1}}]}]
- name: haunted combatant
  school: necromancy
  mystic: 2
  range: close
  summary: For a round per CL a creature has -1 to attacks with manufactured weapons (Will negates).
  ruling: Humanoids are taken to use such weapons.
  actions: [{effects: [{only: humanoid, save: will, condition: {name: haunted, attack: -1}, per_level: {rounds: 1}}]}]
- name: incompetence
  school: enchantment
  technomancer: 1
  range: close
  resisted: no
  target_every: 1
  summary: For a round per CL one creature per CL loses its proficiency with one kind of weapon, for -4 to attacks (Will negates).
  ruling: It counts for every attack of theirs.
  actions: [{tags: mind-affecting, effects: [{save: will, condition: {name: incompetent, attack: -4}, per_level: {rounds: 1}}]}]
- name: junk restraints
  school: transmutation
  technomancer: 4
  range: 25
  resisted: no
  summary: 1 bulk of junk entangles a Large or smaller creature for a round for every 2 CL (Reflex negates), or until it escapes with Acrobatics.
  actions: [{effects: [{save: reflex, unless: [huge, gargantuan, colossal], condition: {name: entangled, ends_on: save}, per_level: {rounds: 1, every: 2}}]}]
- name: miasma
  school: conjuration
  mystic: 4
  witchwarper: 4
  range: medium
  resisted: no
  summary: For a round per CL a haze in a 30-ft. radius conceals, and nauseates those who breathe, even in armor, and then sickens them for a round per CL. A Fortitude save leaves one only sickened while there.
  ruling: Those in it take two rounds to get out.
  actions:
    - target: {area: burst, radius: 30}
      effects:
        - {only: living, save: fortitude, condition: nauseated, rounds: 2}
        - {on_save: none, condition: sickened, per_level: {rounds: 1}}
        - {when: saved, condition: sickened, rounds: 2}
- name: planned obsolescence
  school: transmutation
  witchwarper: 3
  range: close
  summary: For a round per CL a weapon or a suit of armor is analog and archaic (Fortitude negates).
  ruling: It is cast on a humanoid's weapon.
  actions: [{effects: [{only: humanoid, save: fortitude, condition: {name: holding an antique, damage: -5}, per_level: {rounds: 1}}]}]
- name: reject augmentation
  school: transmutation
  mystic: 2
  range: medium
  summary: For a round per CL a creature with augmentations is sickened and cannot activate them (Fortitude negates).
  ruling: Humanoids are taken to have augmentations.
  actions: [{effects: [{only: humanoid, save: fortitude, condition: sickened, per_level: {rounds: 1}}]}]
- name: smog bank
  school: conjuration
  technomancer: 3
  range: medium
  resisted: no
  summary: A fog cloud in a 20-ft. radius also sickens the living who have no environmental protection, until 1d4+1 rounds after they leave (Fortitude negates).
  other_save: fortitude
  ruling: Armor is sealed, so it is played as a fog cloud.
  actions: [{target: {area: burst, radius: 20}, effects: [{condition: {name: in fog, misses: 50, concealed: 50}, rounds: 2}]}]
- name: tectonic shift
  school: enchantment
  mystic: [1, 2, 3]
  technomancer: [1, 2, 3]
  witchwarper: [1, 2, 3]
  range: medium
  summary: The ground seems to quake, and a creature is shaken (Will negates).
  by_level:
    - {level: 1, range: close, summary: A creature is shaken for a round (Will negates)., actions: [{tags: mind-affecting, effects: [{save: will, condition: shaken, rounds: 1}]}]}
    - level: 2
      summary: A creature is shaken for 1d4 rounds (Will negates), and prone too if it fails by 5.
      ruling: Half of all failures are by 5 or more.
      actions: [{tags: mind-affecting, effects: [{save: will, condition: shaken, rounds: 1d4}, {on_save: none, chance: 50, condition: prone}]}]
    - level: 3
      summary: Five creatures are shaken for 1d4 rounds (Will negates). One that fails by 5 is also prone, and stunned for a round.
      ruling: Half of all failures are by 5 or more, and those only stun.
      actions: [{target: {count: 5}, tags: mind-affecting, effects: [{save: will, condition: shaken, rounds: 1d4}, {on_save: none, chance: 50, condition: stunned, rounds: 1}]}]
- name: void whispers
  school: enchantment
  mystic: 3
  witchwarper: 3
  range: close
  summary: For a round for every 3 CL, or until attacked, a living creature only wanders and whispers (Will negates). Those within 20 ft. of it are confused for a round (Will negates).
  ruling: Nobody overhears the whispers.
  actions: [{tags: mind-affecting, effects: [{only: living, save: will, condition: {name: whispering, loses_turn: 100, ends_on: damage}, per_level: {rounds: 1, every: 3}}]}]
- name: warpwave
  school: transmutation
  mystic: 3
  witchwarper: 3
  range: close
  summary: "Unless it makes a Fortitude save, a creature rolls d12: 1 severe wound, 2 paralyzed, 3 wound, 4 baleful polymorph 3, 5 burning 3d6, 6 nauseated, 7 blinded, 8 staggered, 9 shaken, 10 sickened, 11 off-target, 12 dazzled. A save each turn ends 2 and 6 to 8."
  ruling: It always staggers, which is about the middle of its table.
  actions: [{effects: [{save: fortitude, condition: {name: staggered, ends_on: save}, per_level: {rounds: 10}}]}]

# Help and protection
- name: cairn form
  school: transmutation
  mystic: 2
  witchwarper: 2
  save: no
  range: personal
  summary: For a round per CL it has DR 2/—, AC +2 against being moved or tripped, and unarmed strikes that add 1-1/2 × its level.
  ruling: It gives its DR alone.
  actions: [{effects: [{condition: {name: clad in rock, protections: [{against: kinetic, less: 2}]}, per_level: {rounds: 1}}]}]
- name: death affinity
  school: necromancy
  mystic: 3
  technomancer: 3
  save: no
  range: touch
  summary: For 10 minutes per CL a living creature counts as undead, is immune to bleeding, death effects, disease, fatigue, negative levels and poison, and has +4 to Fortitude saves and against mind-affecting effects.
  actions:
    - target: ally
      effects:
        - only: living
          condition:
            name: half undead
            saves: 4
            only_saves: fortitude
            protections: [{against: [bleed, death, disease, fatigue, negative level, nonlethal, poison]}, {against: mind-affecting, save: 4}]
- name: defrex hardiness
  school: abjuration
  mystic: 1
  save: no
  range: touch
  summary: For a minute per CL a creature has DR/— of half the CL, and an adjacent one that hits it in melee takes as much piercing.
  unmodelled: its spines, and its DR above 2
  actions: [{target: ally, effects: [{condition: {name: bristling, protections: [{against: kinetic, less: 2}]}, per_level: {rounds: 10}}]}]
- name: digital shield
  school: abjuration
  technomancer: 2
  save: no
  range: personal
  provokes: no
  summary: As a reaction to damage, a device that it carries takes 1d6 per CL, and it takes half that much less, up to 3 × the device's level.
  ruling: It is cast on its own turn, for 10 temporary HP.
  actions: [{timing: extra, effects: [{temporary_hp: 10}]}]
- name: divine aspect
  school: enchantment
  mystic: 3
  range: personal
  summary: For a round per CL it is immune to fear, and has a frightful presence of 30 ft. (Will negates).
  actions:
    - target: {area: around, radius: 30, spares_allies: yes}
      tags: [fear, mind-affecting]
      effects: [{save: will, condition: shaken, rounds: 5d6}]
- name: groundling
  school: transmutation
  technomancer: 3
  save: no
  range: touch
  summary: A willing creature gains DR 5/bludgeoning, and burrows at its land speed.
  actions: [{target: ally, effects: [{condition: {name: shelled, protections: [{against: kinetic, unless: bludgeoning, less: 5}]}, per_level: {rounds: 10}}]}]
- name: junk armor
  school: conjuration
  technomancer: 1
  save: no
  range: touch
  summary: For a day 1 bulk of junk is light armor with EAC + CL and KAC + CL + 2, or makes light armor heavy, for EAC +1 and KAC +2.
  ruling: It adds 1 to the AC of armor that is already worn.
  actions: [{target: ally, effects: [{condition: {name: in junk armor, ac: 1}}]}]
- name: necromantic revitalization
  school: necromancy
  mystic: [1, 2, 3, 4, 5, 6]
  technomancer: [1, 2, 3, 4, 5, 6]
  save: no
  range: touch
  summary: An undead creature regains 1d8, 3d8, 5d8, 12d8, 16d8 or 20d8 HP by the spell's level, + the caster's modifier.
  by_level:
    - {level: 1, adds_modifier: yes, provokes: no, actions: [{target: ally, effects: [{only: undead, heal: 1d8}]}]}
    - {level: 2, adds_modifier: yes, provokes: no, actions: [{target: ally, effects: [{only: undead, heal: 3d8}]}]}
    - {level: 3, adds_modifier: yes, provokes: no, actions: [{target: ally, effects: [{only: undead, heal: 5d8}]}]}
    - {level: 4, adds_modifier: yes, provokes: no, actions: [{target: ally, effects: [{only: undead, heal: 12d8}]}]}
    - {level: 5, adds_modifier: yes, provokes: no, actions: [{target: ally, effects: [{only: undead, heal: 16d8}]}]}
    - {level: 6, adds_modifier: yes, provokes: no, actions: [{target: ally, effects: [{only: undead, heal: 20d8}]}]}
- name: predict foe
  school: divination
  mystic: 2
  save: no
  range: close
  summary: While it concentrates, it can warn whomever one creature attacks, for a 20% miss chance.
  ruling: It concentrates for 2 rounds, and that takes none of its actions.
  actions: [{effects: [{condition: {name: foreseen, misses: 20}, rounds: 2}]}]
- name: resist radiation
  school: abjuration
  mystic: 2
  save: no
  range: medium
  target_every: 1
  summary: For an hour per CL one creature per CL is safe from low radiation, and has +2 to saves against stronger.
  actions: [{target: ally, effects: [{condition: {name: shielded from radiation, protections: [{against: radiation, save: 2}]}}]}]
- name: seeking shot
  school: divination
  mystic: 1
  save: no
  range: touch
  resisted: no
  summary: Within a minute, a weapon's next attack on one creature that the caster perceives ignores cover and concealment.
  actions: [{target: {range: 120}, effects: [{condition: marked, rounds: 2}]}]
- name: shifting surge
  school: transmutation
  witchwarper: 1
  save: no
  range: touch
  summary: Until its next turn ends, one energy attack of a willing creature may deal another energy, and its next hit deals 2d6 more, or 1d6 in an area.
  ruling: It adds the mean of 2d6 to any attack.
  actions: [{target: ally, effects: [{condition: {name: surging, damage: 7, ends_on: attacking}, rounds: 2}]}]
- name: spirit-bound armor
  school: necromancy
  mystic: 1
  save: no
  range: close
  summary: For a round per CL one who wears armor loses no AC for being flat-footed, and ignores being off-kilter.
  actions: [{target: ally, effects: [{condition: {name: steadied, protections: [flat-footed, off-kilter]}, per_level: {rounds: 1}}]}]
- name: supercharge armor
  school: abjuration
  technomancer: 2
  save: no
  range: touch
  summary: For a round per CL armor glows and has twice its hardness, and its wearer has 5 + CL temporary HP.
  ruling: It gives 10 temporary HP.
  actions: [{target: ally, effects: [{temporary_hp: 10}]}]
- name: vigilant junkbot
  school: transmutation
  technomancer: 2
  save: no
  range: touch
  summary: After a round's casting, for a round per CL, a robot gives it KAC +1 for every 4 CL or concealment from shots, and takes the first 3 damage of such an attack.
  ruling: It gives AC +1, and takes 3 of all damage.
  actions: [{timing: full, target: self, effects: [{condition: {name: guarded by a junkbot, ac: 1, protections: [{against: damage, less: 3}]}, per_level: {rounds: 1}}]}]
- name: reality leap
  school: conjuration
  witchwarper: 2
  save: no
  range: long
  summary: It teleports to a square within range, and half the time lands 1d6 squares off.
  ruling: It is used to escape a hold.
  actions: [{target: self, effects: [{remove: [grappled, pinned, entangled, swallowed]}]}]

# These could change a fight, and are not played.
- {name: alter enhancement, school: transmutation, witchwarper: 2, range: close, summary: For a round per CL one fusion or armor upgrade is another of no higher level (Fortitude negates).}
- {name: animate armor, school: transmutation, technomancer: 5, save: no, range: touch, summary: "After a round's casting, while it concentrates, an empty suit of armor moves or attacks each round, for 4d8 + CL bludgeoning or with its own weapons."}
- {name: antiradiation, school: abjuration, witchwarper: 3, save: no, range: medium, summary: "It clears low radiation from a 10-ft. radius; medium from CL 7, high from 10 and severe from 17."}
- {name: blast door, school: conjuration, technomancer: 3, save: no, range: 25, summary: "After a round's casting an airtight door, as strong as a starship's inner wall, seals a hallway up to 20 ft. wide for a round per CL."}
- {name: control winds, school: transmutation, mystic: [1, 2, 3, 4], witchwarper: [1, 2, 3, 4], summary: For 10 minutes per CL the wind around it is stronger or weaker by as many steps as the spell's level.}
- {name: dampening field, school: abjuration, mystic: 2, technomancer: 2, witchwarper: 2, save: no, range: touch, summary: For a minute per CL a creature has total concealment from those who sense it only by sound or vibration.}
- {name: digital doorway, school: conjuration, technomancer: 4, save: no, range: personal, summary: "Once within an hour per CL it steps into a networked device and out of another within 3,000 ft."}
- {name: electroplating, school: transmutation, technomancer: 2, save: no, range: close, summary: "One kinetic weapon per CL counts as silver and magic against DR, or as adamantine from CL 8."}
- {name: enduring worlds, school: transmutation, witchwarper: 1, save: no, range: personal, summary: Its infinite worlds last a round per CL longer.}
- {name: extra sense, school: transmutation, mystic: [1, 2, 3], technomancer: [1, 2, 3], witchwarper: [1, 2, 3], save: no, range: touch, summary: "A creature gains blindsense 30 ft. for an hour per CL, or from 2nd level blindsight 20 ft. by echoes."}
- {name: hateful visage, school: illusion, witchwarper: 4, save: no, range: medium, summary: "For a minute per CL a willing creature has Intimidate +10, and those whom it demoralizes are frightened."}
- {name: instant upgrade, school: conjuration, technomancer: 2, save: no, range: touch, summary: For 10 minutes per CL a willing creature has one cybernetic augmentation of a level up to the CL.}
- {name: invisibility to technology, school: illusion, technomancer: 2, save: no, range: touch, summary: "For a minute per CL a creature is invisible to cameras, sensors and technological constructs."}
- {name: laser net, school: conjuration, technomancer: 2, range: 100, summary: For a minute per CL lasers between two walls deal 1d6+1 fire for each 5 ft. moved through them (Reflex negates).}
- {name: manipulate tech, school: transmutation, technomancer: 2, save: no, range: close, summary: "An unattended device of up to level CL + 3 goes off. A weapon makes one attack, with the caster's bonus + Int."}
- {name: mass baleful polymorph, school: transmutation, mystic: [4, 5, 6], technomancer: [4, 5, 6], witchwarper: [4, 5, 6], range: close, summary: "After a round's casting four creatures suffer a baleful polymorph of 3 levels lower (Will negates)."}
- {name: mass polymorph, school: transmutation, mystic: [4, 5, 6], technomancer: [4, 5, 6], witchwarper: [4, 5, 6], save: no, range: close, summary: "After a round's casting four willing creatures take one shape, as a polymorph of 3 levels lower."}
- {name: modify outcome, school: divination, witchwarper: 4, save: no, range: close, summary: "As a reaction, for 1 RP, an ally rerolls a failed attack, save or check; once a rest for each."}
- {name: nanite form, school: transmutation, technomancer: 3, save: no, range: touch, summary: "For a minute per CL a willing creature is a cloud that flies 20 ft., cannot attack or cast, has a construct's immunities, and takes half from single-target effects."}
- {name: phase blade, school: transmutation, mystic: 1, technomancer: 1, witchwarper: 1, save: no, range: touch, summary: "As a swift action, a melee weapon targets EAC for a round."}
- {name: prescience, school: divination, witchwarper: 3, range: close, summary: "While it concentrates it can spoil three of a creature's actions as reactions, as with a trip or -4 to a shot (Reflex negates each)."}
- {name: reality bend, school: transmutation, witchwarper: 5, save: no, range: medium, summary: "While it concentrates it moves a willing creature 10 ft. once a round, at any time."}
- {name: reanimate construct, school: transmutation, mystic: 4, technomancer: 4, save: no, range: touch, summary: "A destroyed construct rises with half its HP and obeys, within the limits of animate dead."}
- {name: transfer consciousness, school: divination, technomancer: 5, save: no, range: touch, summary: "After a round's casting its mind runs a computer or a willing construct for 10 minutes per CL, and its body lies helpless."}
- {name: venomous weapon, school: conjuration, mystic: 2, witchwarper: 2, range: touch, summary: A kinetic weapon's next five attacks within a minute per CL sicken those they damage for 2d4 rounds (Fortitude negates).}
- {name: verdant code, school: conjuration, technomancer: 1, witchwarper: 1, range: close, summary: "Plants burst from a computer, now or when it is used: all within 20 ft. take 5d6 slashing and are entangled (Reflex half, and not entangled)."}
- {name: wonder warp, school: evocation, mystic: 4, technomancer: 4, witchwarper: 4, summary: "For a round per CL a random magical effect fills a 60-ft. radius each round. With a Will save the caster picks whom it affects."}

# These take too long to cast in a fight, or do nothing in one.
- {name: awaken computer, school: transmutation, technomancer: 4, save: no, range: touch, for_fights: no, summary: After 10 minutes' casting a computer to which it has access gains a personality.}
- {name: charming veneer, school: illusion, witchwarper: 0, save: no, range: medium, for_fights: no, summary: For 10 minutes a creature has +1 to Charisma checks and skills.}
- {name: churn fluid, school: conjuration, witchwarper: 0, range: close, for_fights: no, summary: "For a day a small body of fluid is water, blood or another harmless liquid (Will negates)."}
- {name: commune with planet, school: divination, mystic: 5, save: no, range: personal, for_fights: no, summary: After 10 minutes' casting it learns three facts about the planet that it is on or orbits.}
- {name: comprehend customs, school: divination, mystic: 1, save: no, range: personal, for_fights: no, summary: "For an hour per CL it has Culture +2, and the DC to change an attitude is 5 lower."}
- {name: create ammunition, school: conjuration, technomancer: 1, save: no, range: close, for_fights: no, summary: It makes one load of plain ammunition of level 1 or 2 for a round per CL.}
- {name: dazzling flares, school: evocation, witchwarper: 0, save: no, range: close, for_fights: no, summary: For a round popping flares give -2 to Perception in a 10-ft. radius.}
- {name: delay countermeasures, school: enchantment, technomancer: 2, save: no, range: touch, for_fights: no, summary: A computer's countermeasures wait a round per CL before they act.}
- {name: detect augmentation, school: divination, mystic: 1, save: no, range: 60, for_fights: no, summary: While it concentrates it sees the kind and level of each augmentation in a cone.}
- {name: displace memory, school: transmutation, mystic: 4, save: no, range: touch, for_fights: no, summary: "It moves a memory of its own into an object, from which a command word recalls it."}
- {name: hoverdisk, school: evocation, technomancer: 2, save: no, range: close, for_fights: no, summary: For an hour per CL a disk carries 20 bulk per CL at 60 ft. a round.}
- {name: mass hoverdisk, school: evocation, technomancer: 5, save: no, range: medium, for_fights: no, summary: For an hour per CL several disks each carry 20 bulk per CL at 60 ft. a round.}
- {name: illusory star field, school: illusion, mystic: 1, range: close, for_fights: no, other_save: disbelief, summary: For an hour per CL three creatures per CL see a false sky (Will disbelieves).}
- {name: know coordinates, school: divination, mystic: 1, technomancer: 1, save: no, range: personal, for_fights: no, summary: It learns roughly where on the same planet one creature that it knows is.}
- {name: lifting frame, school: transmutation, technomancer: 1, save: no, range: touch, for_fights: no, summary: For a round per CL a creature carries and breaks things as if its Str were +5.}
- {name: megavitamin, school: conjuration, mystic: 1, save: no, range: touch, for_fights: no, summary: It makes 2d4 pills that last a day. Each is a day's food and restores 1 HP.}
- {name: mental silence, school: abjuration, technomancer: 1, witchwarper: 1, save: no, range: personal, for_fights: no, summary: For a minute per CL telepathy and mind reading within 30 ft. need a caster level check of 15 + CL.}
- {name: might of the ellicoth, school: transmutation, mystic: 1, save: no, range: touch, for_fights: no, summary: For a day a creature carries 3 more bulk.}
- {name: optimize technology, school: transmutation, technomancer: 2, save: no, range: medium, for_fights: no, summary: For 1 RP a device or a vehicle is safe from its surroundings for an hour per CL.}
- {name: parallel form, school: illusion, witchwarper: 2, range: close, for_fights: no, other_save: disbelief, summary: "For a minute per CL one willing creature per CL is disguised in look, sound and manner (Will disbelieves)."}
- {name: patch tech, school: divination, technomancer: 1, save: no, for_fights: no, summary: "For 10 minutes per CL it has Engineering +3 to arm, disable and repair."}
- {name: perfect recall, school: enchantment, mystic: 2, save: no, range: touch, for_fights: no, summary: "For a minute per CL a creature remembers everything clearly, and knows if its memory was altered."}
- {name: personal gravity, school: transmutation, technomancer: 2, witchwarper: 2, save: no, range: personal, for_fights: no, summary: "For an hour per CL gravity is a step higher or lower for it, and it ignores being off-kilter."}
- {name: phantom cycle, school: conjuration, technomancer: 3, save: no, range: touch, for_fights: no, summary: After a round's casting it has a motorcycle for an hour per CL.}
- {name: pinpoint navigation, school: divination, mystic: 3, technomancer: 3, save: no, for_fights: no, summary: For an hour per CL it has Piloting +10 to navigate.}
- {name: preserve specimen, school: transmutation, technomancer: 3, witchwarper: 3, save: no, range: close, for_fights: no, summary: A willing or unconscious creature is in stasis for a week per CL.}
- {name: reanimate, school: necromancy, mystic: 5, technomancer: 5, save: no, range: touch, for_fights: no, summary: "After a minute's casting and 7,500 credits a construct or undead destroyed within a day per CL is back, with 5 HP."}
- {name: recall, school: divination, technomancer: 1, save: no, range: personal, for_fights: no, summary: Once within a day it rerolls a failed check to recall knowledge.}
- {name: scan environment, school: divination, mystic: 1, technomancer: 1, witchwarper: 1, save: no, range: personal, for_fights: no, summary: "After a minute's casting it learns the air, biomes and gravity within a mile per CL."}
- {name: security protocol, school: abjuration, technomancer: 6, for_fights: no, other_save: will, summary: After 30 minutes' casting a building or a starship is locked and confusing for 2 hours per CL.}
- {name: share memory, school: divination, mystic: 1, save: no, range: touch, for_fights: no, summary: While it concentrates five willing creatures live through one memory of another.}
- {name: shrink object, school: transmutation, technomancer: [1, 2, 3, 4, 5, 6], witchwarper: [1, 2, 3, 4, 5, 6], range: touch, for_fights: no, other_save: fortitude, summary: "After a round's casting an object that nobody wears is small and useless for a day per CL; a larger one at each level."}
- {name: spirit-bound computer, school: necromancy, mystic: 1, save: no, range: touch, for_fights: no, summary: While it concentrates a spirit makes Computers checks for it at 3 + CL + its modifier.}
- {name: starwalk, school: evocation, mystic: 0, technomancer: 0, witchwarper: 0, save: no, range: personal, for_fights: no, summary: "In zero gravity it rights itself as a swift action, or moves half its speed."}
- {name: summon drift beacons, school: conjuration, mystic: 6, technomancer: 6, witchwarper: 6, save: no, for_fights: no, summary: After an hour's casting its star system is 2d6 days nearer through the Drift for a day per CL.}
- {name: transport passengers, school: transmutation, technomancer: 4, save: no, range: touch, for_fights: no, summary: After a minute's casting a vehicle holds one more passenger per CL for an hour per CL.}
