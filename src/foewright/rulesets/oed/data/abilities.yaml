# `{n}` is the number in brackets after an ability's name. `{damage}` and `{range}` are its action's.
# A house ruling follows the game's author's simulator, unless its summary says that it is ours.

# On a hit
- name: poison
  means: poison
  summary: >-
    Its last attack poisons: save against death at {+n}, or be helpless and die in 1d6 rounds.
  n_is: save bonus
  hits: last
  on_hit:
    - {save: death, condition: poisoned, tags: [poison]}
  found_in: [animal, beast, plant]
- name: paralysis
  means: paralysis
  summary: >-
    Whoever it hits saves against stone or is paralyzed.
  house_ruling: yes
  on_hit:
    - {save: stone, condition: paralyzed, tags: [paralysis]}
  found_in: [undead, slime, beast]
  found_from: 2
- name: petrification
  means: petrification
  summary: >-
    Whoever it hits saves against stone or is turned to stone.
  house_ruling: yes
  on_hit:
    - {save: stone, condition: petrified}
  found_in: [beast]
  found_from: 5
- name: stunning
  means: stun
  summary: >-
    Whoever it hits saves against stone or is stunned.
  house_ruling: yes
  on_hit:
    - {save: stone, condition: stunned}
  found_in: [golem]
  found_from: 6
- name: flesh eating
  summary: >-
    Whoever it hits saves against death or is eaten away.
  house_ruling: yes
  on_hit:
    - {save: death, kills: yes}
  found_in: [slime]
  found_from: 4
- name: charm touch
  summary: >-
    Whoever it hits saves against spells at {+n} or is charmed.
  house_ruling: yes
  n_is: save bonus
  on_hit:
    - {save: spells, condition: charmed, tags: [mental]}
  found_in: [faerie]
  found_from: 3
- name: death touch
  means: death
  summary: >-
    Each attack but its last kills, barring a save against death.
  house_ruling: yes
  hits: all but last
  on_hit:
    - {save: death, kills: yes, tags: [death]}
- name: fear touch
  summary: >-
    Each attack but its last puts the victim to flight, barring a save against spells.
  house_ruling: yes
  hits: all but last
  on_hit:
    - {save: spells, condition: frightened, tags: [fear, mental]}
  found_in: [undead]
  found_from: 3
- name: energy drain
  means: energy drain
  summary: >-
    A hit drains levels ({n}), barring a save against death. Hit points shrink in proportion.
  aliases: [level drain]
  n: 1
  n_is: amount
  on_hit:
    - {save: death, special: level drain, worth: 6, tags: [death]}
  found_in: [undead]
  found_from: 3
- name: strength drain
  means: weakness
  summary: >-
    A character that it hits loses 1 Strength, with no save, and dies at 0.
  house_ruling: yes
  on_hit:
    - {special: strength drain, amount: 1, worth: 1, only: [character]}
  found_in: [undead]
  found_from: 2
- name: immolation
  means: extra damage
  summary: >-
    Its last attack, on 2d6 of 7 or more, adds 3d6 fire; a save against breath halves that.
  house_ruling: yes
  hits: last
  on_hit:
    - {chance: 58, save: breath, damage: 3d6, on_save: half, tags: [fire]}
  found_in: [extraplanar]
  found_from: 8
- name: swallowing
  means: swallow
  summary: >-
    A total of 25 to hit swallows the victim, who takes 1d6 a turn and strikes at -4 until the
    monster falls. Of several attacks, the last does not swallow.
  house_ruling: yes
  hits: all but last
  on_hit:
    - {margin: 5, condition: swallowed, unless: [swallowed]}
  found_in: [animal, beast]
  found_from: 9
- name: blood drain
  means: blood drain
  summary: >-
    On a hit it fastens on, and drains 1d{n} each turn until it or its victim falls.
  house_ruling: yes
  n: 4
  n_is: sides
  on_hit:
    - {special: attach}
    - {on_self: yes, condition: attached, ongoing: 1d4}
  found_in: [animal]
- name: constriction
  means: constrict
  summary: >-
    On a hit it fastens on, and half of its attacks, rounded up, then hit each turn until it or its
    victim falls.
  house_ruling: yes
  grip: 50
  on_hit:
    - {special: attach}
    - {on_self: yes, condition: attached}
  found_in: [animal, plant, slime]
  found_from: 2
- name: brain consumption
  summary: >-
    On a hit it fastens on, and then kills 2 times in 6 each turn.
  house_ruling: yes
  on_hit:
    - {special: attach, amount: 4}
    - {on_self: yes, condition: attached}
- name: rending
  means: rend
  summary: >-
    On a total of 25 to hit it fastens on, and all of its attacks then hit each turn.
  house_ruling: yes
  grip: 100
  on_hit:
    - {margin: 5, special: attach}
    - {margin: 5, on_self: yes, condition: attached}
  found_in: [animal, beast]
  found_from: 4
- name: smothering
  summary: >-
    On a total of 25 to hit it fastens on. Each turn it then deals 1d6, and kills 1 time in 4.
  house_ruling: yes
  on_hit:
    - {margin: 5, special: attach, amount: 3}
    - {margin: 5, on_self: yes, condition: attached, ongoing: 1d6}
  found_in: [slime]
  found_from: 6
- name: grappling
  means: grab
  unrated: yes
  summary: >-
    After a hit, each side rolls d6 + its Strength modifier, which for a monster is half its Hit
    Dice. A victim who loses is pinned until it wins on its own turn.
  on_hit:
    - {special: grapple, worth: 2}
  found_in: [humanoid, faerie, plant]
- name: metal eating
  summary: >-
    A hit ruins a shield, else metal armor, else a weapon. A metal weapon that hits it is ruined
    too. Unless it is a slime, an item survives on a d6 of 1 + its plus or less.
  traits: [eats metal]
  on_hit:
    - {special: ruin metal, worth: 1}
  found_in: [slime]
  found_from: 2
- name: slowing
  means: slow
  unrated: yes
  summary: >-
    Whoever it hits saves against stone or moves at half speed.
  house_ruling: yes
  on_hit:
    - {save: stone, condition: slowed}
  found_in: [golem]
  found_from: 4
- name: heat
  means: extra damage
  unrated: yes
  summary: >-
    A hit adds 1 fire damage (house ruling).
  house_ruling: yes
  on_hit:
    - {damage: 1, tags: [fire]}
  found_in: [extraplanar]

# Once a fight
- name: fear
  means: fear
  summary: >-
    Each foe of up to {n} Hit Dice within 75 ft. saves once against spells or flees.
  house_ruling: yes
  n: 2
  n_is: level limit
  actions:
    - timing: automatic
      trigger: enemy turn
      target: {range: 75}
      effects:
        - {save: spells, condition: frightened, tags: [fear, mental], unless: [steeled]}
        - {when: saved, condition: {name: steeled, summary: It has faced the fear.}}
  found_in: [undead, extraplanar]
  found_from: 5
- name: dread
  means: fear
  summary: >-
    Each NPC within 75 ft. checks morale once. Every dragon has this.
  actions:
    - timing: automatic
      trigger: enemy turn
      tags: [morale]
      target: {range: 75}
      effects:
        - {special: morale check, only: [npc], unless: [unshaken]}
        - {condition: {name: unshaken, summary: It has checked morale.}}
- name: charm
  means: charm
  summary: >-
    Once, a foe within 60 ft. saves against spells at {+n} or is charmed.
  house_ruling: yes
  n_is: save bonus
  actions:
    - uses: 1
      target: {range: 60}
      effects:
        - {save: spells, condition: charmed, tags: [mental]}
  found_in: [faerie, extraplanar]
- name: charm per ten
  summary: >-
    Ten of them can charm one foe: each does so 1 time in 10, barring a save against spells.
  house_ruling: yes
  actions:
    - uses: 1
      timing: automatic
      trigger: turn start
      target: {range: 120}
      effects:
        - {chance: 10, save: spells, condition: charmed, tags: [mental]}
- name: hypnosis
  means: charm
  summary: >-
    Once, a foe within 60 ft. saves against spells at {+n} or is hypnotized. Foes look away, and
    attack it at -4.
  house_ruling: yes
  n_is: save bonus
  actions:
    - uses: 1
      target: {range: 60}
      effects:
        - {save: spells, condition: hypnotized, tags: [mental]}
  conditions: [{name: hard to look at, ac: 4, tags: [gaze]}]
  found_in: [beast]
  found_from: 3
- name: confusion
  means: confusion
  summary: >-
    Once, a foe within 60 ft. saves against spells at {+n} or is confused. Foes look away, and
    attack it at -4.
  house_ruling: yes
  n_is: save bonus
  actions:
    - uses: 1
      target: {range: 60}
      effects:
        - {save: spells, condition: confused, tags: [mental]}
  conditions: [{name: hard to look at, ac: 4, tags: [gaze]}]
  found_in: [faerie]
  found_from: 4
- name: alluring song
  means: charm
  unrated: yes
  summary: >-
    Once, those within 60 ft. save against spells or are charmed (house ruling).
  house_ruling: yes
  actions:
    - uses: 1
      target: {area: around, radius: 60, spares_allies: yes}
      effects:
        - {save: spells, condition: charmed, tags: [mental]}
- name: beguiling
  means: charm
  unrated: yes
  summary: >-
    Once, a foe within 60 ft. saves against spells or is charmed (house ruling).
  house_ruling: yes
  actions:
    - uses: 1
      target: {range: 60}
      effects:
        - {save: spells, condition: charmed, tags: [mental]}
- name: mass hypnosis
  unrated: yes
  summary: >-
    Once, those within 30 ft. save against spells or are hypnotized (house ruling).
  house_ruling: yes
  actions:
    - uses: 1
      target: {area: around, radius: 30, spares_allies: yes}
      effects:
        - {save: spells, condition: hypnotized, tags: [mental]}
- name: insanity gaze
  means: confusion
  unrated: yes
  summary: >-
    Once, a foe within 60 ft. saves against spells or is confused (house ruling).
  house_ruling: yes
  actions:
    - uses: 1
      target: {range: 60}
      effects:
        - {save: spells, condition: confused, tags: [mental]}
- name: darkness
  unrated: yes
  summary: >-
    Once, a foe within 60 ft. saves against spells or is blinded (house ruling).
  house_ruling: yes
  actions:
    - uses: 1
      target: {range: 60}
      effects:
        - {save: spells, condition: blinded}
- name: illusion
  unrated: yes
  summary: >-
    Once, a foe within 60 ft. saves against spells or loses 1d4 rounds to a mirage (house ruling).
  house_ruling: yes
  actions:
    - uses: 1
      target: {range: 60}
      effects:
        - {save: spells, condition: {name: deceived, loses_turn: 100}, rounds: 1d4, tags: [mental]}
  found_in: [faerie]
  found_from: 2
- name: charge
  means: charge
  unrated: yes
  summary: >-
    Once a fight, it moves up to twice its speed and attacks at +2 for {damage} (house ruling).
  house_ruling: yes
  uses_its_attack: yes
  actions:
    - uses: 1
      timing: full
      charge: yes
      effects:
        - {attack: melee, bonus: 2}
  found_in: [animal]
  found_from: 3
- name: petrifying gaze
  means: petrifying gaze
  summary: >-
    Each round, a foe within 60 ft. saves against stone or is turned to stone. One who looks away
    is safe, and attacks it at -4.
  actions:
    - timing: automatic
      trigger: enemy turn
      target: {range: 60}
      effects:
        - {save: stone, condition: petrified, unless: [eyes averted, blinded]}
        - {when: saved, condition: eyes averted}
  conditions: [{name: hard to look at, ac: 4, tags: [gaze]}]
  found_in: [beast]
  found_from: 5
- name: death gaze
  means: death gaze
  summary: >-
    Each round, a foe within 60 ft. saves against death or dies. One who looks away is safe, and
    attacks it at -4.
  actions:
    - timing: automatic
      trigger: enemy turn
      target: {range: 60}
      effects:
        - {save: death, kills: yes, tags: [death], unless: [eyes averted, blinded]}
        - {when: saved, condition: eyes averted}
  conditions: [{name: hard to look at, ac: 4, tags: [gaze]}]
  found_in: [undead]
  found_from: 9
- name: poison spit
  summary: >-
    Once, a foe within 30 ft. saves against death or is poisoned.
  house_ruling: yes
  actions:
    - uses: 1
      target: {range: 30}
      effects:
        - {save: death, condition: poisoned, tags: [poison]}
  found_in: [animal]
  found_from: 3
- name: rock hurling
  summary: >-
    Every second round it throws a stone up to 120 ft. for 2d6, at -1 for each 10 ft.
  actions:
    - timing: full
      recharge: 2
      tags: [missile]
      target: {range: 120}
      effects:
        - {attack: ranged, damage: 2d6}
- name: acid spit
  summary: >-
    Once, it attacks a foe within 60 ft. for 2d6 acid.
  house_ruling: yes
  actions:
    - uses: 1
      target: {range: 60}
      effects:
        - {attack: ranged, damage: 2d6, tags: [acid]}
  found_in: [animal, slime]
  found_from: 3
- name: tail spikes
  summary: >-
    Once, it makes six attacks for 1d6 each, at up to 180 ft.
  house_ruling: yes
  actions:
    - uses: 1
      target: {range: 180}
      effects:
        - {attack: ranged, damage: 1d6, times: 6}
  found_in: [beast]
  found_from: 5
- name: drop attack
  summary: >-
    Once, it drops on a foe: one attack for {damage}.
  house_ruling: yes
  uses_its_attack: yes
  actions:
    - uses: 1
      target: {range: 100}
      effects:
        - {attack: ranged}
- name: sapping strands
  summary: >-
    Once, it makes six attacks at up to 50 ft. Each victim saves against stone or loses half its
    Strength.
  house_ruling: yes
  actions:
    - uses: 1
      target: {range: 50}
      effects:
        - {attack: ranged, times: 6}
        - {save: stone, special: sapping, worth: 6}
  found_in: [plant]
  found_from: 6
- name: wall of fire
  summary: >-
    Once, its foes take 1d6 fire; a save against spells halves that.
  house_ruling: yes
  actions:
    - uses: 1
      target: {range: 60, count: 100}
      effects:
        - {save: spells, damage: 1d6, on_save: half, tags: [fire]}
  found_in: [extraplanar]
  found_from: 5
- name: cone of cold
  summary: >-
    Once, up to 10 foes take 8d6 cold; a save against spells halves that.
  house_ruling: yes
  actions:
    - uses: 1
      target: {area: cone, range: 60, count: 10}
      effects:
        - {save: spells, damage: 8d6, on_save: half, tags: [cold]}
  found_in: [giant, extraplanar]
  found_from: 10
- name: whirlwind
  summary: >-
    Once, it sweeps a path {n} creatures wide and four long. Those of 1 Hit Die save against death
    or die.
  house_ruling: yes
  n: 3
  n_is: targets
  actions:
    - uses: 1
      target: {range: 120, count: 4}
      effects:
        - {save: death, kills: yes, up_to_level: 1}
  found_in: [extraplanar]
  found_from: 7
- name: stench
  means: stench
  summary: >-
    Each foe within 30 ft. saves once against breath, or attacks at -2 for the rest of the fight.
  house_ruling: yes
  actions:
    - timing: automatic
      trigger: enemy turn
      target: {range: 30}
      effects:
        - {save: breath, condition: sickened, unless: [sickened, inured]}
        - {when: saved, condition: {name: inured, summary: It can bear the stench.}}
  found_in: [humanoid, undead, plant]
  found_from: 2
- name: mind blast
  summary: >-
    Once, up to 10 foes need 20 on d20 + Intelligence. One who fails is stunned, or confused with
    a score of 13-14, or berserk with 15-16.
  house_ruling: yes
  actions:
    - uses: 1
      target: {range: 60, count: 10}
      effects:
        - {special: mind blast, worth: 8, tags: [mental]}

# Breath
- name: fire breath
  means: breath weapon
  summary: >-
    Three times a day, in a round in which it rolls 7 or more on 2d6, it breathes a {range}-ft. cone
    of fire for {damage}; a save against breath halves that.
  actions:
    - tags: [breath]
      costs: breath
      target: {area: cone, range: 90, count: 14}
      effects:
        - {save: breath, damage: 1d6, on_save: half, tags: [fire]}
  n_is: dice
  with_n:
    - tags: [breath]
      costs: breath
      target: {area: cone, range: 60}
      effects:
        - {save: breath, damage: 1d6, on_save: half, tags: [fire]}
  found_in: [dragon]
- name: steam breath
  means: breath weapon
  summary: >-
    Three times a day, in a round in which it rolls 7 or more on 2d6, it breathes a {range}-ft. cone
    of steam for {damage}; a save against breath halves that.
  actions:
    - tags: [breath]
      costs: breath
      target: {area: cone, range: 90, count: 14}
      effects:
        - {save: breath, damage: 1d6, on_save: half, tags: [fire]}
  n_is: dice
  with_n:
    - tags: [breath]
      costs: breath
      target: {area: cone, range: 60}
      effects:
        - {save: breath, damage: 1d6, on_save: half, tags: [fire]}
  found_in: [dragon]
- name: cold breath
  means: breath weapon
  summary: >-
    Three times a day, in a round in which it rolls 7 or more on 2d6, it breathes a {range}-ft. cone
    of frost for {damage}; a save against breath halves that.
  actions:
    - tags: [breath]
      costs: breath
      target: {area: cone, range: 80, count: 13}
      effects:
        - {save: breath, damage: 1d6, on_save: half, tags: [cold]}
  found_in: [dragon]
- name: volt breath
  means: breath weapon
  summary: >-
    Three times a day, in a round in which it rolls 7 or more on 2d6, it breathes a {range}-ft. line
    of lightning for {damage}; a save against breath halves that.
  aliases: [lightning breath]
  actions:
    - tags: [breath]
      costs: breath
      target: {area: line, range: 100, count: 5}
      effects:
        - {save: breath, damage: 1d6, on_save: half, tags: [lightning]}
  n_is: dice
  with_n:
    - tags: [breath]
      costs: breath
      target: {area: line, range: 60, count: 6}
      effects:
        - {save: breath, damage: 1d6, on_save: half, tags: [lightning]}
  found_in: [dragon]
- name: acid breath
  means: breath weapon
  summary: >-
    Three times a day, in a round in which it rolls 7 or more on 2d6, it breathes a {range}-ft. line
    of acid for {damage}; a save against breath halves that.
  actions:
    - tags: [breath]
      costs: breath
      target: {area: line, range: 60, count: 3}
      effects:
        - {save: breath, damage: 1d6, on_save: half, tags: [acid]}
  n_is: dice
  with_n:
    - tags: [breath]
      costs: breath
      target: {area: line, range: 30, count: 1}
      effects:
        - {save: breath, damage: 1d6, on_save: half, tags: [acid]}
  found_in: [dragon]
- name: poison breath
  means: breath weapon
  summary: >-
    Three times a day, in a round in which it rolls 7 or more on 2d6, it breathes a {range}-ft. cone
    of poison for {damage}; a save against breath halves that.
  actions:
    - tags: [breath]
      costs: breath
      target: {area: cone, range: 50, count: 10}
      effects:
        - {save: breath, damage: 1d6, on_save: half, tags: [poison]}
  summary_with_n: >-
    Three times a day, in a round in which it rolls 7 or more on 2d6, one foe within 30 ft.
    saves against death or is poisoned.
  with_n:
    - tags: [breath]
      costs: breath
      target: {range: 30}
      effects:
        - {save: death, condition: poisoned, tags: [poison]}
  found_in: [dragon]
- name: petrifying breath
  means: breath weapon
  summary: >-
    Three times a day, in a round in which it rolls 7 or more on 2d6, up to 10 foes in a {range}-ft.
    cone save against stone or are turned to stone.
  actions:
    - tags: [breath]
      costs: breath
      target: {area: cone, range: 60, count: 10}
      effects:
        - {save: stone, condition: petrified}
  found_in: [beast]
  found_from: 8

# Defenses
- name: magic to hit
  means: magic to hit
  summary: >-
    Only a weapon of +{n} or better can hurt it. A monster counts as +1 for every 4 Hit Dice.
  house_ruling: yes
  n: 1
  n_is: plus
  protections: [{against: [melee, ranged]}]
  strikes_as_plus: yes
  found_in: [undead, extraplanar, golem]
  found_from: 4
- name: silver to hit
  means: silver to hit
  summary: >-
    Only silver or a magic weapon can hurt it.
  house_ruling: yes
  protections: [{against: [melee, ranged], unless: [silver, "+1"]}]
  strikes_as: [silver]
  found_in: [undead, beast]
  found_from: 3
- name: chop immunity
  means: immunity
  summary: >-
    Weapons do not hurt it. A torch or a spell does.
  house_ruling: yes
  protections: [{against: [melee, ranged], unless: [fire, cold, acid, lightning]}]
  found_in: [slime]
  found_from: 3
- name: chop resistance
  means: resistance
  summary: >-
    Weapons deal half damage to it.
  house_ruling: yes
  summary_with_n: Weapons below +{n} deal half damage to it.
  n_is: plus
  protections: [{against: [melee, ranged], unless: [fire, cold, acid, lightning], takes: 50}]
  found_in: [undead, golem, plant]
  found_from: 2
- name: magic resistance
  means: magic resistance
  summary: >-
    {n}% of a level 11 caster's spells fail against it: 5 points more for each level below, and 5
    fewer for each above.
  house_ruling: yes
  n: 50
  n_is: magic resistance
  found_in: [extraplanar, faerie]
  found_from: 5
- name: magic immunity
  means: magic resistance
  summary: >-
    It ignores every spell and power that allows a save.
  house_ruling: yes
  protections: [magic]
  found_in: [golem]
  found_from: 10
- name: spell reflection
  summary: >-
    It ignores every spell and power that allows a save. Nothing is turned back on the caster.
  house_ruling: yes
  protections: [magic]
- name: fire immunity
  means: immunity
  summary: >-
    Fire does not hurt it.
  house_ruling: yes
  protections: [fire]
  found_in: [giant, slime, extraplanar, golem]
- name: fire resistance
  means: resistance
  summary: >-
    It takes half damage from fire, and none if it saves.
  house_ruling: yes
  protections: [{against: fire, takes: 50}]
- name: fire vulnerability
  means: vulnerability
  summary: >-
    It takes half as much again from fire.
  house_ruling: yes
  protections: [{against: fire, takes: 150}]
  found_in: [plant]
- name: cold immunity
  means: immunity
  summary: >-
    Cold does not hurt it.
  house_ruling: yes
  protections: [cold]
  found_in: [giant, slime, extraplanar, golem]
- name: cold resistance
  means: resistance
  summary: >-
    It takes half damage from cold, and none if it saves.
  house_ruling: yes
  protections: [{against: cold, takes: 50}]
- name: cold vulnerability
  means: vulnerability
  summary: >-
    It takes half as much again from cold.
  house_ruling: yes
  protections: [{against: cold, takes: 150}]
- name: acid immunity
  means: immunity
  summary: >-
    Acid does not hurt it.
  house_ruling: yes
  protections: [acid]
  found_in: [giant, slime, extraplanar, golem]
- name: acid resistance
  means: resistance
  summary: >-
    It takes half damage from acid, and none if it saves.
  house_ruling: yes
  protections: [{against: acid, takes: 50}]
- name: acid vulnerability
  means: vulnerability
  summary: >-
    It takes half as much again from acid.
  house_ruling: yes
  protections: [{against: acid, takes: 150}]
- name: volt immunity
  means: immunity
  summary: >-
    Lightning does not hurt it.
  house_ruling: yes
  aliases: [lightning immunity]
  protections: [lightning]
  found_in: [giant, slime, extraplanar, golem]
- name: volt resistance
  means: resistance
  summary: >-
    It takes half damage from lightning, and none if it saves.
  house_ruling: yes
  aliases: [lightning resistance]
  protections: [{against: lightning, takes: 50}]
- name: volt vulnerability
  means: vulnerability
  summary: >-
    It takes half as much again from lightning.
  house_ruling: yes
  aliases: [lightning vulnerability]
  protections: [{against: lightning, takes: 150}]
- name: regeneration
  means: regeneration
  summary: >-
    It regains {n} hp at the start of its turn, until it is brought to 0.
  house_ruling: yes
  n: 3
  n_is: regeneration
  found_in: [humanoid, plant, giant]
  found_from: 5
- name: invisibility
  means: invisibility
  summary: >-
    It has +4 to hit and AC 4 better against foes without detection, and surprises 4 times in 6.
  traits: [unseen]
  adds: {stealth: 2}
  found_in: [faerie, extraplanar]
  found_from: 3
- name: detection
  summary: >-
    It finds the invisible.
  house_ruling: yes
  traits: [detects]
  found_in: [dragon, extraplanar]
- name: displacement
  means: displacement
  summary: >-
    Attacks on it are at -2, and it saves at +2.
  house_ruling: yes
  conditions: [{name: displaced, ac: 2}]
  adds: {saves: 2}
  found_in: [beast]
  found_from: 4
- name: protection from evil
  summary: >-
    Attacks on it are at -1, and it saves at +1.
  house_ruling: yes
  conditions: [{name: warded, ac: 1}]
  adds: {saves: 1}
  found_in: [faerie]
- name: dodge giants
  summary: >-
    Giants, and humanoids of 4 Hit Dice or more, attack it at -4.
  traits: [dodges giants]
  found_in: [faerie]
- name: phasing
  means: incorporeal
  summary: >-
    Half of the attacks on it fail, and half of its own are at +2.
  house_ruling: yes
  conditions: [{name: phasing, concealed: 50}]
  adds: {from behind: 3}
  found_in: [extraplanar]
  found_from: 4
- name: blinking
  summary: >-
    2 times in 6, its attack is at +2.
  house_ruling: yes
  adds: {from behind: 2}
  found_in: [faerie]
  found_from: 2
- name: hit bonus
  summary: >-
    It attacks at {+n}, which is in its numbers.
  house_ruling: yes
  n: 1
  n_is: attack
  found_in: [men, humanoid]
- name: save bonus
  summary: >-
    It saves at {+n}, which is in its numbers.
  house_ruling: yes
  n: 4
  n_is: saves
  found_in: [faerie]
- name: berserking
  means: frenzy
  summary: >-
    It attacks at +2, which is in its numbers.
  house_ruling: yes
  adds: {attack: 2}
  found_in: [men, humanoid]
- name: set attack bonus
  summary: >-
    Its attack bonus is {+n}, whatever its Hit Dice.
  house_ruling: yes
  n_is: fixed attack
- name: joint type
  summary: >-
    It attacks and saves as if it had half its Hit Dice.
  house_ruling: yes
  fights_at: 50
- name: slow attacking
  summary: >-
    It loses half of its turns.
  house_ruling: yes
  conditions: [{name: sluggish, loses_turn: 50}]
  found_in: [golem, undead]
- name: fearlessness
  means: fearless
  summary: >-
    It never checks morale, and is immune to fear.
  house_ruling: yes
  traits: [fearless]
  protections: [fear]
  found_in: [men, beast, humanoid]
- name: blank mind
  means: mindless
  summary: >-
    It ignores charm, hold, sleep, fear, confusion and other mental attacks.
  aliases: [mindless]
  traits: [fearless]
  protections: [mental]
- name: bravery
  summary: >-
    It checks morale at {+n}, which is in its numbers.
  house_ruling: yes
  n: 1
  n_is: morale
  found_in: [men, humanoid]
- name: cowardice
  summary: >-
    It checks morale at -1, which is in its numbers (house ruling).
  house_ruling: yes
  adds: {morale: -1}
  found_in: [men, humanoid]
- name: light sensitivity
  means: light sensitivity
  summary: >-
    In daylight it attacks at -4, and any morale check is at -1.
  traits: [shuns daylight]
  found_in: [humanoid]
- name: spore cloud
  summary: >-
    Whoever hits it in melee has a 50% chance to raise spores, and then saves against death or
    dies.
  house_ruling: yes
  actions:
    - timing: automatic
      trigger: hit in melee
      target: {range: 5}
      effects:
        - {chance: 50, save: death, kills: yes, tags: [poison]}
  found_in: [plant]
  found_from: 2
- name: exploding
  means: explosion
  summary: >-
    Whoever hits it in melee takes {damage}; a save against wands halves that.
  house_ruling: yes
  n: 6
  n_is: dice
  actions:
    - timing: automatic
      trigger: hit in melee
      target: {range: 5}
      effects:
        - {save: wands, damage: 1d6, on_save: half}
    - name: last explosion
      timing: automatic
      trigger: falls
      target: {range: 5}
      effects:
        - {save: wands, damage: 1d6, on_save: half}

# Other powers
- name: droning
  summary: >-
    2 turns in 6 it drones instead of attacking, and a foe within 30 ft. falls asleep if a d10
    beats its level.
  house_ruling: yes
  actions:
    - tags: [droning]
      target: {range: 30}
      effects:
        - {special: drone, worth: 5, tags: [sleep, mental]}
- name: many heads
  means: many heads
  summary: >-
    It has 6 hp for each Hit Die, and one attack for every 6 hp that it has left.
  house_ruling: yes
  traits: [many heads]
  found_in: [beast]
  found_from: 5
- name: many eye functions
  summary: >-
    Each turn five eyes cast Charm Person, Charm Monster, Sleep, Disintegrate and Fear, each of
    which works half the time. One caster also saves against spells or is cut off from magic.
  house_ruling: yes
  actions:
    - name: charm person ray
      timing: automatic
      trigger: turn start
      target: {range: 120}
      effects:
        - {chance: 50, save: spells, condition: charmed, tags: [mental], only: [person]}
    - name: charm monster ray
      timing: automatic
      trigger: turn start
      target: {range: 120}
      effects:
        - {chance: 50, save: spells, condition: charmed, tags: [mental]}
    - name: sleep ray
      timing: automatic
      trigger: turn start
      target: {range: 120, count: 12, levels: 2d6}
      effects:
        - {chance: 50, save: spells, condition: asleep, tags: [sleep, mental], up_to_level: 4}
    - name: disintegrate ray
      timing: automatic
      trigger: turn start
      target: {range: 120}
      effects:
        - {chance: 50, save: death, kills: yes}
    - name: fear ray
      timing: automatic
      trigger: turn start
      target: {range: 120, count: 12}
      effects:
        - {chance: 50, save: spells, condition: frightened, tags: [fear, mental]}
    - name: antimagic ray
      timing: automatic
      trigger: turn start
      target: {range: 120}
      effects:
        - {save: spells, only: [caster], condition: {name: unmagicked, forbids: spells, protections: [magic]}}
- name: summon vermin
  means: summoning
  summary: >-
    It calls 1d10 rats or 3d6 wolves. A fight brings ten wolves of 2 Hit Dice.
  actions:
    - uses: 1
      timing: automatic
      trigger: turn start
      target: self
      effects:
        - summon:
            name: wolf
            count: 10
            kind: animal
            level: 2
            ac: 7
            move: 18
            hp: 2d6
            attack: 2
            damage: 1d6
- name: summon trees
  means: summoning
  summary: >-
    It wakes two trees of 8 Hit Dice, each with two attacks for 2d6.
  house_ruling: yes
  actions:
    - uses: 1
      timing: automatic
      trigger: turn start
      target: self
      effects:
        - summon:
            name: tree
            count: 2
            kind: plant
            level: 8
            ac: 2
            move: 3
            hp: 8d6
            attack: 8
            attacks: 2
            damage: 2d6
- name: shrieking
  summary: >-
    Half the time its noise draws a wandering monster. A fight brings one of 4 Hit Dice.
  house_ruling: yes
  actions:
    - uses: 1
      timing: automatic
      trigger: turn start
      target: self
      effects:
        - chance: 50
          summon:
            name: wanderer
            kind: beast
            level: 4
            ac: 5
            hp: 4d6
            attack: 4
            damage: 1d6+2
- name: spells
  means: spells
  summary: >-
    It has the spells of a level {n} wizard, and casts them at its Hit Dice.
  house_ruling: yes
  n: 6
  n_is: wizard level
  found_in: [faerie, dragon, extraplanar]
  found_from: 6
- name: NPC
  summary: >-
    It is a character of the class and level whose title is in its name, or else a fighter of its
    Hit Dice. It keeps its listed numbers, and sweeps, backstabs or casts as that class does.
  house_ruling: yes
  traits: [character, person, classed]
- name: conjured
  summary: >-
    It turns on its conjurer's side if the conjurer stops concentrating. Dispel Magic removes it.
  house_ruling: yes
  traits: [conjured, dispellable]
- name: phantasm
  summary: >-
    It vanishes if its maker stops concentrating. Dispel Magic removes it.
  house_ruling: yes
  traits: [phantasm, dispellable]
- name: flight
  summary: >-
    It flies at a move of {n}.
  house_ruling: yes
  n: 24
  n_is: flight
  found_in: [animal, beast, faerie, dragon, extraplanar]
- name: swimming
  summary: >-
    It swims at a move of {n}. One with no other move fights in water.
  house_ruling: yes
  n: 12
  n_is: swimming
  found_in: [animal]
- name: stealth
  means: ambush
  summary: >-
    Its chance to surprise is {n} in 6 better.
  house_ruling: yes
  n: 2
  n_is: stealth
  found_in: [animal, men, humanoid]
- name: camouflage
  means: camouflage
  summary: >-
    It is unseen until it strikes, and so surprises 4 times in 6.
  adds: {stealth: 2}
  found_in: [animal, plant, slime]
- name: alertness
  means: keen senses
  summary: >-
    Its side is never surprised.
  house_ruling: yes
  traits: [alert]
  found_in: [animal, giant]

# Not for fights
- {name: wood eating, not_for_fights: yes, summary: "It rots wood that it touches, though a wooden item lasts out the fight."}
- {name: capsizing, not_for_fights: yes, house_ruling: yes, summary: "It can overturn a boat."}
- {name: creation, not_for_fights: yes, house_ruling: yes, summary: "It can make food, goods and metal out of nothing."}
- {name: deafening, not_for_fights: yes, house_ruling: yes, summary: "Its noise leaves those nearby deaf for a while."}
- {name: dimension door, not_for_fights: yes, house_ruling: yes, summary: "It can step through space to get away."}
- {name: disease, means: disease, not_for_fights: yes, house_ruling: yes, summary: "Its victims may sicken in the days that follow."}
- {name: gas form, not_for_fights: yes, house_ruling: yes, summary: "It can turn to mist, to slip through a crack or to get away."}
- {name: hopping, not_for_fights: yes, house_ruling: yes, summary: "It moves by hops."}
- {name: ink cloud, not_for_fights: yes, house_ruling: yes, summary: "It clouds the water to cover its escape."}
- {name: jet, not_for_fights: yes, house_ruling: yes, summary: "It can shoot away through water."}
- {name: keen ears, means: keen senses, not_for_fights: yes, house_ruling: yes, summary: "It hears the faintest sound."}
- {name: land weakness, not_for_fights: yes, house_ruling: yes, summary: "It is feeble out of water."}
- {name: leaping, not_for_fights: yes, house_ruling: yes, summary: "It can jump a gap or a wall."}
- {name: light, not_for_fights: yes, house_ruling: yes, summary: "It glows."}
- {name: lycanthropy, not_for_fights: yes, house_ruling: yes, summary: "One whom it wounds badly may become its kind, days later."}
- {name: mind reading, not_for_fights: yes, house_ruling: yes, summary: "It overhears thoughts."}
- {name: polymorph objects, not_for_fights: yes, house_ruling: yes, summary: "It can change one thing into another."}
- {name: polymorphism, means: shapechange, not_for_fights: yes, house_ruling: yes, summary: "It can take other shapes as a disguise."}
- {name: rotting, means: disease, not_for_fights: yes, house_ruling: yes, summary: "The wounds that it deals are slow to heal."}
- {name: spawn, not_for_fights: yes, house_ruling: yes, summary: "Those whom it slays later rise as its kind."}
- {name: splitting, not_for_fights: yes, house_ruling: yes, summary: "A blow cuts it in two, and the pieces fight on as one."}
- {name: telepathy, means: telepathy, not_for_fights: yes, house_ruling: yes, summary: "It speaks mind to mind."}
- {name: tracking, not_for_fights: yes, house_ruling: yes, summary: "It can follow a trail."}
- {name: undying, not_for_fights: yes, house_ruling: yes, summary: "Once slain it comes back in time, unless the remains are dealt with."}
- {name: ventriloquism, not_for_fights: yes, house_ruling: yes, summary: "It can throw its voice."}
- {name: weather control, not_for_fights: yes, house_ruling: yes, summary: "Given time, it can raise a storm."}
- {name: web move, not_for_fights: yes, house_ruling: yes, summary: "It walks freely on webs."}
- {name: whirlpool, not_for_fights: yes, house_ruling: yes, summary: "It can stir up water enough to drag down a boat."}
