# The spells that have several levels, with a line for each. See also spell_effects.yaml.
- name: baleful polymorph
  by_level:
    - level: 1
      summary: After a round's casting a creature has -1 to AC, attacks, melee damage and Reflex for a minute per CL (Will negates).
      actions:
        - timing: full
          tags: [polymorph]
          effects:
            - {save: will, condition: {name: warped, attack: -1, ac: -1, saves: -1, only_saves: [reflex]}, per_level: {rounds: 10}}
    - level: 2
      summary: After a round's casting a creature has -2 to AC, attacks, melee damage and Reflex for a minute per CL (Will negates). It saves each round, and a failure makes it -3.
      ruling: Its later saves are rolled at once, one for each step.
      actions:
        - timing: full
          tags: [polymorph]
          effects:
            - {save: will, condition: {name: warped, attack: -2, ac: -2, saves: -2, only_saves: [reflex]}, per_level: {rounds: 10}}
            - {only: [warped], save: will, condition: {name: warped further, attack: -1, ac: -1, saves: -1, only_saves: [reflex], again: stacks}, per_level: {rounds: 10}}
    - level: 3
      summary: After a round's casting a creature has -2 to AC, attacks, melee damage and Reflex for a minute per CL (Will negates). It shrinks a size, and each round a failed save adds 1, to -4; one more makes this permanent.
      ruling: Its later saves are rolled at once, one for each step.
      actions:
        - timing: full
          tags: [polymorph]
          effects:
            - {save: will, condition: {name: warped, attack: -2, ac: -2, saves: -2, only_saves: [reflex]}, per_level: {rounds: 10}}
            - {only: [warped], save: will, condition: {name: warped further, attack: -1, ac: -1, saves: -1, only_saves: [reflex], again: stacks}, per_level: {rounds: 10}}
            - {only: [warped], save: will, condition: {name: warped further, attack: -1, ac: -1, saves: -1, only_saves: [reflex], again: stacks}, per_level: {rounds: 10}}
    - level: 4
      summary: After a round's casting a creature has -3 to AC, attacks, melee damage and Reflex for a minute per CL (Will negates). It shrinks a size, and each round a failed save adds 1, to -5; one more makes this permanent.
      ruling: Its later saves are rolled at once, one for each step.
      actions:
        - timing: full
          tags: [polymorph]
          effects:
            - {save: will, condition: {name: warped, attack: -3, ac: -3, saves: -3, only_saves: [reflex]}, per_level: {rounds: 10}}
            - {only: [warped], save: will, condition: {name: warped further, attack: -1, ac: -1, saves: -1, only_saves: [reflex], again: stacks}, per_level: {rounds: 10}}
            - {only: [warped], save: will, condition: {name: warped further, attack: -1, ac: -1, saves: -1, only_saves: [reflex], again: stacks}, per_level: {rounds: 10}}
    - level: 5
      summary: After a round's casting a creature has -3 to AC, attacks, melee damage and Reflex for a minute per CL (Will negates). Each round a failed save adds 1, to -5; one more makes it a harmless Small animal (EAC 10, KAC 12).
      ruling: Its later saves are rolled at once, one for each step.
      actions:
        - timing: full
          tags: [polymorph]
          effects:
            - {save: will, condition: {name: warped, attack: -3, ac: -3, saves: -3, only_saves: [reflex]}, per_level: {rounds: 10}}
            - {only: [warped], save: will, condition: {name: warped further, attack: -1, ac: -1, saves: -1, only_saves: [reflex], again: stacks}, per_level: {rounds: 10}}
            - {only: [warped further], save: will, condition: {name: wholly warped, attack: -1, ac: -1, saves: -1, only_saves: [reflex]}, per_level: {rounds: 10}}
            - {only: [wholly warped], save: will, condition: {name: a harmless animal, loses_turn: 100, defeats: yes}, per_level: {rounds: 10}}
    - level: 6
      summary: After a round's casting a creature has -3 to AC, attacks, melee damage and Reflex for a minute per CL (Will negates). Each round a failed save adds 1, to -5; one more makes it a harmless Small animal (EAC 10, KAC 12), for good if the caster likes.
      ruling: Its later saves are rolled at once, one for each step.
      actions:
        - timing: full
          tags: [polymorph]
          effects:
            - {save: will, condition: {name: warped, attack: -3, ac: -3, saves: -3, only_saves: [reflex]}, per_level: {rounds: 10}}
            - {only: [warped], save: will, condition: {name: warped further, attack: -1, ac: -1, saves: -1, only_saves: [reflex], again: stacks}, per_level: {rounds: 10}}
            - {only: [warped further], save: will, condition: {name: wholly warped, attack: -1, ac: -1, saves: -1, only_saves: [reflex]}, per_level: {rounds: 10}}
            - {only: [wholly warped], save: will, condition: {name: a harmless animal, loses_turn: 100, defeats: yes}, per_level: {rounds: 10}}
- name: creation
  for_fights: no
  by_level:
    - level: 4
      summary: A minute's casting makes a simple thing of wood, cloth or the like, of 1 bulk per CL and a third of its CL in item level, for an hour per CL.
      for_fights: no
    - level: 5
      summary: A minute's casting makes a simple thing, even of stone or metal, of 1 bulk per CL and half its CL in item level. It lasts from 2 hours per CL down to a round per CL for the rarest stuff.
      for_fights: no
- name: dismissal
  by_level:
    - level: 4
      actions:
        - effects: [{save: will, only: [extraplanar], condition: {name: banished, loses_turn: 100, defeats: yes}}]
    - level: 5
      summary: Extraplanar creatures of up to CL + 2 in total CR are banished to their own planes (Will negates). The DC is 2 higher if they are shown what they loathe.
      total_cr_per_level: 1
      ruling: It banishes its CL in total CR, without the 2 more.
      actions:
        - target: {count: 20}
          effects: [{save: will, only: [extraplanar], condition: {name: banished, loses_turn: 100, defeats: yes}}]
- name: fear
  by_level:
    - level: 1
      summary: A living creature of CR 4 or less is frightened for 1d4 rounds (Will leaves it shaken for a round).
      actions:
        - tags: [mind-affecting, fear, emotion]
          effects:
            - {save: will, only: [living], up_to_level: 4, condition: frightened, rounds: 1d4}
            - {when: saved, condition: shaken, rounds: 1}
    - level: 2
      summary: One living creature of CR 4 or less for every 3 CL is frightened for a minute (Will leaves it shaken for a round).
      range: medium
      target_every: 3
      actions:
        - tags: [mind-affecting, fear, emotion]
          effects:
            - {save: will, only: [living], up_to_level: 4, condition: frightened, rounds: 10}
            - {when: saved, condition: shaken, rounds: 1}
    - level: 3
      summary: Living creatures of CR 8 or less in a cone are panicked for a minute (Will leaves them shaken for a round).
      range: 30
      actions:
        - target: {area: cone}
          tags: [mind-affecting, fear, emotion]
          effects:
            - {save: will, only: [living], up_to_level: 8, condition: panicked, rounds: 10}
            - {when: saved, condition: shaken, rounds: 1}
    - level: 4
      summary: All living creatures in a cone are panicked for a minute (Will leaves them shaken for a round).
      range: 30
      actions:
        - target: {area: cone}
          tags: [mind-affecting, fear, emotion]
          effects:
            - {save: will, only: [living], condition: panicked, rounds: 10}
            - {when: saved, condition: shaken, rounds: 1}
- name: flight
  by_level:
    - level: 1
      summary: One falling creature per CL drifts down unhurt at 60 ft. a round. It may cast this as a reaction, giving up its next standard action.
      for_fights: no
    - level: 2
      summary: For a minute per CL it raises or lowers a willing creature or an object 20 ft. as a move action. Each attack made while floating takes a further -1, to -5.
      ruling: One who floats is out of reach of every melee attack, and its own attacks are at -3 throughout.
      actions:
        - target: ally
          effects: [{condition: {name: floating, attack: -3, forbids: [moving], protections: [melee]}, per_level: {rounds: 10}}]
    - level: 3
      summary: A willing creature flies at 60 ft. (average) for a minute per CL.
      range: touch
      ruling: Its caster is already flying as a fight starts.
      actions:
        - target: ally
          effects: [{condition: {name: flying, summary: It has a fly speed.}, per_level: {rounds: 10}}]
    - level: 4
      summary: A willing creature flies at 70 ft. (average) for 10 minutes per CL.
      range: touch
      ruling: Its caster is already flying as a fight starts.
      actions:
        - target: ally
          effects: [{condition: {name: flying, summary: It has a fly speed.}, per_level: {rounds: 100}}]
    - level: 5
      summary: It flies at 70 ft. (average) for an hour per CL.
      range: personal
      ruling: Its caster is already flying as a fight starts.
      actions:
        - target: self
          effects: [{condition: {name: flying, summary: It has a fly speed.}, per_level: {rounds: 100}}]
    - level: 6
      summary: One willing creature per CL flies at 60 ft. (average) for 10 minutes per CL.
      target_every: 1
      ruling: Its caster is already flying as a fight starts.
      actions:
        - target: ally
          effects: [{condition: {name: flying, summary: It has a fly speed.}, per_level: {rounds: 100}}]
- name: holographic image
  by_level:
    - level: 1
      summary: While it concentrates, a moving picture with no sound fills up to CL + 4 10-ft. cubes (Will disbelieves).
      for_fights: no
      other_save: disbelief
    - level: 2
      summary: While it concentrates and for 2 rounds more, a moving picture with faint sounds fills up to CL + 4 10-ft. cubes (Will disbelieves).
      for_fights: no
      other_save: disbelief
    - level: 3
      summary: While it concentrates and for 3 rounds more, an illusion that can be heard, smelled and felt as warm, but cannot talk, fills up to CL + 4 10-ft. cubes (Will disbelieves).
      for_fights: no
      other_save: disbelief
    - level: 4
      summary: For a minute per CL a talking illusion in up to CL + 4 10-ft. cubes acts out a scene by itself (Will disbelieves).
      for_fights: no
      other_save: disbelief
    - level: 5
      summary: A talking illusion in a 20-ft. cube and one 10-ft. cube per CL acts out a scene for a minute per CL, for good, or when something sets it off (Will disbelieves).
      for_fights: no
      other_save: disbelief
    - level: 6
      summary: For a round per CL it can see, hear and cast from a copy of itself that nothing can touch (Will disbelieves).
      range: medium
      other_save: disbelief
      ruling: Half of the attacks on it go to its copy, until one of them hurts it.
      actions:
        - target: self
          effects: [{condition: {name: doubled, concealed: 50, ends_on: [damage]}, per_level: {rounds: 1}}]
- name: mass mystic cure
  by_level:
    - level: 5
      summary: One creature per CL regains 3d8 HP plus the caster's Wis.
      target_every: 1
      adds_modifier: yes
      actions:
        - target: ally
          effects: [{heal: 3d8, only: [living]}]
    - level: 6
      summary: One creature per CL regains 5d8 HP plus the caster's Wis.
      target_every: 1
      adds_modifier: yes
      actions:
        - target: ally
          effects: [{heal: 5d8, only: [living]}]
- name: mind thrust
  by_level:
    - level: 1
      summary: A creature with a mind takes 2d10 (Will half).
      actions:
        - tags: [mind-affecting]
          effects: [{save: will, on_save: half, damage: 2d10, unless: [mindless]}]
    - level: 2
      summary: A creature with a mind takes 4d10 (Will half).
      actions:
        - tags: [mind-affecting]
          effects: [{save: will, on_save: half, damage: 4d10, unless: [mindless]}]
    - level: 3
      summary: A creature with a mind takes 7d10 (Will half).
      actions:
        - tags: [mind-affecting]
          effects: [{save: will, on_save: half, damage: 7d10, unless: [mindless]}]
    - level: 4
      summary: A creature with a mind takes 10d10 and is fatigued for a round (Will half, and not fatigued).
      actions:
        - tags: [mind-affecting]
          effects:
            - {save: will, on_save: half, damage: 10d10, unless: [mindless]}
            - {on_save: none, condition: fatigued, rounds: 1}
    - level: 5
      summary: A creature with a mind takes 15d10 and is exhausted for a round (Will half, and only fatigued).
      actions:
        - tags: [mind-affecting]
          effects:
            - {save: will, on_save: half, damage: 15d10, unless: [mindless]}
            - {on_save: none, condition: exhausted, rounds: 1}
            - {when: saved, condition: fatigued, rounds: 1}
    - level: 6
      summary: A creature with a mind takes 17d10 and is stunned and exhausted for a round (Will half, and only fatigued).
      actions:
        - tags: [mind-affecting]
          effects:
            - {save: will, on_save: half, damage: 17d10, unless: [mindless]}
            - {on_save: none, condition: stunned, rounds: 1}
            - {on_save: none, condition: exhausted, rounds: 1}
            - {when: saved, condition: fatigued, rounds: 1}
- name: mystic cure
  by_level:
    - level: 1
      summary: A living creature regains 1d8 HP plus the caster's Wis. The caster may keep any excess. It does not provoke.
      adds_modifier: yes
      provokes: no
      actions:
        - target: ally
          effects: [{heal: 1d8, only: [living]}]
    - level: 2
      summary: A living creature regains 3d8 HP plus the caster's Wis. The caster may keep any excess. It does not provoke.
      adds_modifier: yes
      provokes: no
      actions:
        - target: ally
          effects: [{heal: 3d8, only: [living]}]
    - level: 3
      summary: A living creature regains 5d8 HP plus the caster's Wis. The caster may keep any excess. It does not provoke.
      adds_modifier: yes
      provokes: no
      actions:
        - target: ally
          effects: [{heal: 5d8, only: [living]}]
    - level: 4
      summary: A living creature regains 12d8 HP plus the caster's Wis, or 7d8 plus Wis and its life if it died in the last 2 rounds. The caster may keep any excess. It does not provoke.
      adds_modifier: yes
      provokes: no
      ruling: It is not used to raise the dead.
      actions:
        - target: ally
          effects: [{heal: 12d8, only: [living]}]
    - level: 5
      summary: A living creature regains 16d8 HP plus the caster's Wis, or 9d8 plus Wis and its life if it died in the last 2 rounds. The caster may keep any excess. It does not provoke.
      adds_modifier: yes
      provokes: no
      ruling: It is not used to raise the dead.
      actions:
        - target: ally
          effects: [{heal: 16d8, only: [living]}]
    - level: 6
      summary: A living creature regains 20d8 HP plus the caster's Wis, or 11d8 plus Wis and its life if it died in the last 2 rounds. The caster may keep any excess. It does not provoke.
      adds_modifier: yes
      provokes: no
      ruling: It is not used to raise the dead.
      actions:
        - target: ally
          effects: [{heal: 20d8, only: [living]}]
- name: planar binding
  for_fights: no
  by_level:
    - level: 4
      summary: Ten minutes' casting calls and cages an outsider of up to CR 4 to bargain with (Will negates). Each day it may break out with Charisma against 15 + half the CL + the caster's Cha.
      for_fights: no
      other_save: will
    - level: 5
      summary: Ten minutes' casting calls and cages an outsider of up to CR 7 to bargain with (Will negates). Each day it may break out with Charisma against 15 + half the CL + the caster's Cha.
      for_fights: no
      other_save: will
    - level: 6
      summary: Ten minutes' casting calls and cages an outsider of up to CR 10 to bargain with (Will negates). Each day it may break out with Charisma against 15 + half the CL + the caster's Cha.
      for_fights: no
      other_save: will
- name: polymorph
  by_level:
    - level: 1
      summary: After a round's casting a willing creature takes a shape of up to CR 1 for a minute per CL, with up to DR 1/magic or resistance 2, and a swim speed of 20 ft.
      ruling: The shape gives its DR alone.
      actions:
        - timing: full
          target: ally
          effects:
            - {condition: {name: polymorphed, protections: [{against: [kinetic], unless: [magic], less: 1}]}, per_level: {rounds: 10}}
    - level: 2
      summary: After a round's casting a willing creature takes a shape of up to CR 3 for a minute per CL, with up to DR 2/magic or resistance 5, and a racial trait and a climb or swim speed.
      ruling: The shape gives its DR alone.
      actions:
        - timing: full
          target: ally
          effects:
            - {condition: {name: polymorphed, protections: [{against: [kinetic], unless: [magic], less: 2}]}, per_level: {rounds: 10}}
    - level: 3
      summary: After a round's casting a willing creature takes a shape of up to CR 6 for a minute per CL, with up to DR 3/magic or resistance 10, and two racial traits and flight at 20 ft.
      ruling: The shape gives its DR alone.
      actions:
        - timing: full
          target: ally
          effects:
            - {condition: {name: polymorphed, protections: [{against: [kinetic], unless: [magic], less: 3}]}, per_level: {rounds: 10}}
    - level: 4
      summary: After a round's casting a willing creature takes a shape of up to CR 9 for a minute per CL, with up to DR 5/magic or resistance 15, and two racial traits, Large size and flight at 30 ft.
      ruling: The shape gives its DR alone.
      actions:
        - timing: full
          target: ally
          effects:
            - {condition: {name: polymorphed, protections: [{against: [kinetic], unless: [magic], less: 5}]}, per_level: {rounds: 10}}
    - level: 5
      summary: After a round's casting a willing creature takes a shape of up to CR 12 for a minute per CL, with up to DR 5/- or resistance 20, and three racial traits, Tiny to Large size and flight at 40 ft.
      ruling: The shape gives its DR alone.
      actions:
        - timing: full
          target: ally
          effects: [{condition: {name: polymorphed, protections: [{against: [kinetic], less: 5}]}, per_level: {rounds: 10}}]
    - level: 6
      summary: After a round's casting a willing creature takes a shape of up to CR 15 for a minute per CL, with up to DR 5/- or resistance 20, and four racial traits, Diminutive to Huge size and flight at 60 ft.
      ruling: The shape gives its DR alone.
      actions:
        - timing: full
          target: ally
          effects: [{condition: {name: polymorphed, protections: [{against: [kinetic], less: 5}]}, per_level: {rounds: 10}}]
- name: summon creature
  by_level:
    - level: 1
      summary: A round's casting brings a Tiny elemental or another creature of CR 1/3 to fight for a round per CL.
      ruling: It summons plain elementals.
      actions:
        - timing: full
          target: self
          effects: [{summon: {name: Tiny elemental}, per_level: {rounds: 1}}]
    - level: 2
      summary: A round's casting brings a Small elemental or another creature of CR 1, or three of CR 1/3, to fight for a round per CL.
      ruling: It summons plain elementals.
      actions:
        - timing: full
          target: self
          effects: [{summon: {name: Small elemental}, per_level: {rounds: 1}}]
        - name: three
          timing: full
          target: self
          effects: [{summon: {name: Tiny elemental, count: 3}, per_level: {rounds: 1}}]
    - level: 3
      summary: A round's casting brings a Medium elemental or another creature of CR 3, or three of CR 1, to fight for a round per CL.
      ruling: It summons plain elementals.
      actions:
        - timing: full
          target: self
          effects: [{summon: {name: Medium elemental}, per_level: {rounds: 1}}]
        - name: three
          timing: full
          target: self
          effects: [{summon: {name: Small elemental, count: 3}, per_level: {rounds: 1}}]
    - level: 4
      summary: A round's casting brings a Large elemental or another creature of CR 5, or three of CR 3, to fight for a round per CL.
      ruling: It summons plain elementals.
      actions:
        - timing: full
          target: self
          effects: [{summon: {name: Large elemental}, per_level: {rounds: 1}}]
        - name: three
          timing: full
          target: self
          effects: [{summon: {name: Medium elemental, count: 3}, per_level: {rounds: 1}}]
    - level: 5
      summary: A round's casting brings a Huge elemental or another creature of CR 7, or three of CR 5, to fight for a round per CL.
      ruling: It summons plain elementals.
      actions:
        - timing: full
          target: self
          effects: [{summon: {name: Huge elemental}, per_level: {rounds: 1}}]
        - name: three
          timing: full
          target: self
          effects: [{summon: {name: Large elemental, count: 3}, per_level: {rounds: 1}}]
    - level: 6
      summary: A round's casting brings an elder elemental or another creature of CR 11, or three of CR 7, to fight for a round per CL.
      ruling: It summons plain elementals.
      actions:
        - timing: full
          target: self
          effects: [{summon: {name: elder elemental}, per_level: {rounds: 1}}]
        - name: three
          timing: full
          target: self
          effects: [{summon: {name: Huge elemental, count: 3}, per_level: {rounds: 1}}]
