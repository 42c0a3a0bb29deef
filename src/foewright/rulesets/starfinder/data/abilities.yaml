# In `shows`, a part in square brackets is left out when one of its blanks is empty.

# Adjustment abilities
- name: brute
  kind: adjustment
  line: none
  summary: Its main attack takes the low bonus and the damage of CR + 2.
  parameters:
    - name: weapon dice
      kind: choice
      choices: [higher, own]
      default: higher
      help: A weapon rolls the dice of the model for CR + 2, or its own
  suits: [combatant]
  in_fights: played
- name: extra hit points
  aliases: [extra hp]
  kind: adjustment
  line: none
  summary: 20% more Hit Points.
  suits: [combatant, expert, spellcaster]
  in_fights: played
- name: save boost
  kind: adjustment
  line: none
  summary: All saves +1, or one save +3.
  parameters:
    - {name: to, kind: choice, choices: [all, fort, ref, will, fortitude, reflex], default: all, help: Which save}
  suits: [combatant, expert, spellcaster]
  in_fights: played
- name: secondary magic
  kind: adjustment
  line: none
  summary: A few spell-like abilities from Table 7.
  parameters:
    - name: spells
      kind: choice
      choices: [once per day, one of each]
      default: once per day
      help: The 1/day spells, or one spell of each frequency
  suits: [aberration, dragon, fey, outsider, undead, monstrous humanoid]
  in_fights: played
- name: skillful
  kind: adjustment
  line: none
  summary: Master and good skills +1.
  bonuses: {skills: 1}
  suits: [expert]
  in_fights: no effect

# Senses
- name: blindsense
  line: senses
  shows: "blindsense ({sense}) {range} ft."
  summary: It locates creatures without sight. Free by scent or vibration.
  repeatable: yes
  parameters:
    - {name: sense, default: vibration, choices: [vibration, scent, sound, life, thought, emotion, heat]}
    - {name: range, kind: whole, low: 0, default: 60, help: In feet}
  suits: [animal, vermin, magical beast]
- name: blindsight
  line: senses
  shows: "blindsight ({sense}) {range} ft."
  summary: Another sense serves it as well as sight.
  repeatable: yes
  parameters:
    - {name: sense, default: vibration, choices: [vibration, scent, sound, life, thought, emotion, heat]}
    - {name: range, kind: whole, low: 0, default: 60, help: In feet}
  suits: [aberration, plant]
  fight_rules: {blindsight: "{range}"}
  protections: [blinded]
- name: darkvision
  line: senses
  free: yes
  shows: "darkvision {range} ft."
  summary: It sees without light.
  parameters: [{name: range, kind: whole, low: 0, default: 60, help: In feet}]
- {name: low-light vision, line: senses, free: yes, summary: Dim light is as good as normal light.}
- {name: see in darkness, line: senses, summary: No darkness hinders its sight., suits: [outsider, undead]}
- name: sense through
  line: senses
  shows: "sense through ({sense}[, {material} only])[ {range} ft.]"
  summary: One sense passes through what would block it.
  repeatable: yes
  parameters:
    - {name: sense, default: vision}
    - {name: material, help: What alone it passes through}
    - {name: range, kind: whole, low: 0, help: In feet}
- {name: sightless, line: senses, free: yes, summary: It has no sight to blind or deceive., protections: [{against: [blinded, visual]}]}
- {name: detect alignment, line: senses, nature: Sp, summary: It can tell a creature's alignment.}

# Auras
- name: aura
  line: aura
  nature: Su
  shows: "{effect} ({range} ft.[, {damage}][, {condition} {duration}], [{save} ]DC {dc})"
  summary: An effect on those nearby, at most once a round.
  repeatable: yes
  parameters:
    - {name: effect, required: yes, help: What the aura is called}
    - {name: range, kind: whole, low: 0, default: 30, help: In feet}
    - {name: save, kind: choice, choices: [Fortitude, Reflex, Will]}
    - {name: dice, kind: dice, help: Its damage}
    - {name: damage, kind: choice, many: yes, choices: [acid, cold, electricity, fire, sonic, bludgeoning, piercing, slashing], help: The type of damage}
    - {name: condition, choices: [blinded, confused, dazzled, off-target, paralyzed, shaken, sickened, staggered], help: What it leaves its victim}
    - {name: duration, default: 1 round, help: How long that lasts}
  actions:
    - timing: automatic
      trigger: enemy turn
      target: {range: "{range}"}
      name: "{effect}"
      tags: [area]
      effects:
        - {damage: "{damage}", tags: "{type}", save: "{save}", on_save: half, condition: "{condition}", rounds: "{rounds}"}
- name: frightful presence
  means: fear
  line: aura
  shows: "frightful presence ({range} ft., DC {dc})"
  summary: Will save or shaken for 5d6 rounds; once in 24 hours for each target.
  parameters:
    - {name: range, kind: whole, low: 0, default: 30, help: In feet}
    - {name: growth, kind: whole, low: 0, default: 0, help: More feet for every 2 CR}
  suits: [dragon, undead, outsider]
  min_cr: 5
  actions:
    - timing: automatic
      trigger: enemy turn
      target: {range: "{range}"}
      tags: [fear, mind-affecting]
      effects:
        - {save: will, condition: shaken, rounds: 5d6, unless: [used to frightful presence]}
        - {condition: {name: used to frightful presence, summary: It need not save again today.}}
- name: alien presence
  line: aura
  shows: "alien presence ({range} ft., DC {dc}, {condition} {duration})"
  summary: As frightful presence, with another condition.
  parameters:
    - {name: condition, default: sickened, choices: [sickened, off-target, dazzled]}
    - {name: range, kind: whole, low: 0, default: 30, help: In feet}
    - {name: duration, default: 1d4 rounds}
  suits: [aberration]
  min_cr: 3
  actions:
    - timing: automatic
      trigger: enemy turn
      target: {range: "{range}"}
      tags: [mind-affecting]
      effects:
        - {save: will, condition: "{condition}", rounds: "{rounds}", unless: [used to alien presence]}
        - {condition: {name: used to alien presence, summary: It need not save again today.}}
- name: radioactive
  line: aura
  shows: "radiation ({level}, {range} ft., DC {dc})"
  summary: It gives off radiation.
  parameters:
    - {name: level, kind: choice, choices: [low, medium, high, severe], default: low}
    - {name: range, kind: whole, low: 0, default: 15, help: In feet}
  # House ruling: every target wears armor, for +4, and no level of radiation is wholly blocked.
  actions:
    - timing: automatic
      trigger: enemy turn
      target: {range: "{range}"}
      effects: [{save: fortitude, save_bonus: 4, condition: Constitution poison, tags: [radiation, poison], unless: [unliving, poison]}]

# Defenses. The rules give no amounts: these defaults are the medians of published creatures.
- {name: amorphous, line: defensive, summary: A critical hit does not double the damage., suits: [aberration, plant], fight_rules: [amorphous]}
- name: fast healing
  means: regeneration
  line: defensive
  shows: "fast healing {amount}"
  summary: It regains Hit Points at the start of its turn.
  parameters: [{name: amount, kind: whole, low: 0}]
  by_cr: {amount: {0: 3, 5: 5, 15: 10}}
  suits: [aberration, fey, ooze, plant, undead, construct]
  min_cr: 2
  in_fights: played
- name: regeneration
  means: regeneration
  line: defensive
  shows: "regeneration {amount} ({stopped_by})"
  summary: As fast healing, and it cannot die until something stops it for a round.
  parameters:
    - {name: amount, kind: whole, low: 0}
    - {name: stopped by, many: yes, default: "acid, fire", choices: [acid, cold, electricity, fire, sonic], help: What suppresses it}
  by_cr: {amount: {0: 5, 10: 10, 15: 15}}
  suits: [monstrous humanoid, plant, magical beast]
  min_cr: 5
  in_fights: played
- {name: ferocity, means: frenzy, line: defensive, summary: It fights one more turn at 0 HP., suits: [animal, magical beast, monstrous humanoid, vermin], fight_rules: [ferocity]}
- name: limited plant benefits
  line: defensive
  summary: A bonus to saves in place of plant immunities.
  save_note: +2 vs. mind-affecting effects, paralysis, poison, polymorph, sleep, and stunning
  protections: [{against: [mind-affecting, paralysis, poison, polymorph, sleep, stunning], save: 2}]
- name: swarm defenses
  means: swarm
  line: defensive
  summary: No damage from single-target attacks; half again from areas.
  protections:
    - {against: [damage, spell, melee, ranged], unless: [area, several targets]}
    - {against: area, takes: 150}
  fight_rules: [swarm]
- name: troop defenses
  line: defensive
  summary: Half damage from single-target attacks; half again from areas.
  protections:
    - {against: damage, unless: [area, several targets], takes: 50}
    - {against: area, takes: 150}
- {name: integrated weapons, line: defensive, summary: Its weapons are part of it and cannot be disarmed., in_fights: played}
- {name: unflankable, line: defensive, summary: It cannot be flanked., suits: [aberration, construct, vermin], in_fights: played}
# House ruling: others of the Swarm are near, and its second roll is worth +4.
- {name: Swarm mind, line: defensive, summary: Near others of its hive it rolls twice against mind-affecting effects., protections: [{against: mind-affecting, save: 4}]}
- {name: void adaptation, line: defensive, free: yes, summary: Vacuum and cosmic rays do not harm it., in_fights: no effect}
- {name: invisible, aliases: [natural invisibility], line: defensive, summary: "It cannot be seen, even when it attacks.", conditions: [invisible]}
- name: incorporeal
  means: incorporeal
  line: defensive
  summary: No damage from mundane kinetic attacks and half from most others; its attacks target EAC.
  immunities: [critical hits]
  protections:
    - {against: kinetic, unless: [magic, force]}
    - {against: damage, unless: force, takes: 50}
- name: damage reduction
  aliases: [dr]
  line: dr
  repeatable: yes
  summary: Each attack deals it less kinetic damage.
  parameters:
    - {name: amount, kind: whole, low: 0}
    - {name: bypass, default: "—", choices: [magic, adamantine, cold iron, silver], help: What gets through}
  by_cr: {amount: {0: 5, 10: 10, 15: 15}}
  suits: [construct, dragon, fey, outsider, undead, vermin]
  min_cr: 3
- name: immunity
  means: immunity
  aliases: [immunities, immune]
  line: immunities
  summary: One immunity, and another for every 5 CR.
  repeatable: yes
  parameters: [{name: to, many: yes, required: yes, choices: [acid, cold, electricity, fire, sonic, poison]}]
  suits: [aberration, magical beast, ooze, outsider]
- name: resistance
  means: resistance
  aliases: [resistances, energy resistance, resist, resistant]
  line: resistances
  summary: Each attack deals it less damage of one energy.
  repeatable: yes
  parameters:
    - {name: energy, kind: choice, many: yes, required: yes, choices: [acid, cold, electricity, fire, sonic]}
    - {name: amount, kind: whole, low: 0}
  by_cr: {amount: {0: 5, 10: 10}}
  suits: [aberration, animal, construct, dragon, fey, magical beast, monstrous humanoid, ooze, outsider, plant, undead, vermin]
- name: spell resistance
  means: magic resistance
  aliases: [sr]
  line: sr
  summary: A caster level check must reach it; CR + 11 by default.
  parameters: [{name: amount, kind: whole, low: 0}]
  by_cr: {amount: {0: 11}}
  plus_cr: yes
  suits: [aberration, dragon, fey, outsider]
  min_cr: 4
- name: undead immunities
  line: immunities
  summary: What does not touch the dead.
  immunities: [ability damage, ability drain, bleed, death effects, disease, energy drain, exhaustion, fatigue, mind-affecting effects, negative levels, nonlethal damage, paralysis, poison, sleep, stunning]
- name: construct immunities
  line: immunities
  summary: As undead immunities, and necromancy.
  immunities: [ability damage, ability drain, bleed, death effects, disease, energy drain, exhaustion, fatigue, mind-affecting effects, negative levels, nonlethal damage, paralysis, poison, sleep, stunning, necromancy]
- name: elemental immunities
  line: immunities
  summary: It has no organs to harm and no back to turn.
  immunities: [bleed, critical hits, flanking, paralysis, poison, sleep, stunning]
- name: ooze immunities
  line: immunities
  summary: It has no organs, fixed shape or sight.
  immunities: [critical hits, flanking, paralysis, poison, polymorph, sleep, stunning, visual effects]
- name: plant immunities
  line: immunities
  summary: What does not touch a plant.
  immunities: [mind-affecting effects, paralysis, poison, polymorph, sleep, stunning]
- name: swarm immunities
  line: immunities
  summary: What cannot be done to a thousand bodies at once.
  immunities: [bleed, combat maneuvers, critical hits, dying, flanking, flat-footed, off-target, pinned, prone, staggered, stunning]
- name: troop immunities
  line: immunities
  summary: What cannot be done to a whole unit at once.
  immunities: [combat maneuvers, dying, flanking, pinned, prone, staggered, stunning]

# Weaknesses
- name: vulnerability
  means: vulnerability
  aliases: [vulnerable, weakness]
  line: weaknesses
  free: yes
  repeatable: yes
  shows: "vulnerable to {to}"
  summary: Half again the damage, or -4 to saves where there is no damage.
  parameters: [{name: to, required: yes, choices: [acid, cold, electricity, fire, sonic]}]
  in_fights: played
- {name: light blindness, means: light sensitivity, line: weaknesses, free: yes, summary: Bright light blinds it for a round and then dazzles it., in_fights: no effect}
- name: dependency
  line: weaknesses
  free: yes
  repeatable: yes
  shows: "{on} dependency"
  summary: It lasts 5 minutes for each point of Con without something.
  parameters: [{name: "on", required: yes, help: What it needs}]
  in_fights: no effect

# Movement
- name: fly
  moves: fly
  line: none
  free: yes
  summary: A fly speed. Extraordinary flight fails in vacuum.
  parameters:
    - {name: speed, kind: whole, low: 0, help: In feet; by default its land speed}
    - {name: maneuverability, kind: choice, choices: [clumsy, average, perfect], default: average}
    - {name: fastest, kind: flag, help: It equals its fastest other speed}
- name: swim
  moves: swim
  line: none
  free: yes
  summary: A swim speed.
  parameters:
    - {name: speed, kind: whole, low: 0, help: In feet; by default its land speed}
    - {name: fastest, kind: flag, help: It equals its fastest other speed}
- name: climb
  moves: climb
  line: none
  free: yes
  summary: A climb speed.
  parameters: [{name: speed, kind: whole, low: 0, help: In feet; by default its land speed}]
- name: burrow
  moves: burrow
  line: none
  free: yes
  summary: A burrow speed.
  parameters: [{name: speed, kind: whole, low: 0, help: In feet; by default its land speed}]
- {name: spider climb, means: spider climb, line: speed, summary: It walks on walls and ceilings., suits: [vermin]}

# Attacks
- name: multiattack
  line: none
  summary: A full attack of three or more attacks, each at -6.
  parameters: [{name: attacks, kind: whole, low: 2, high: 100, default: 3, help: How many}]
  suits: [aberration, animal, dragon, magical beast, plant, ooze, construct, vermin]
  min_cr: 7
  in_fights: played
- name: attach
  means: blood drain
  line: none
  rider: yes
  summary: It latches on against KAC, for +4 AC and +2 to melee; Strength DC 10 + 1-1/2 × CR removes it.
  parameters: [{name: attack, help: "The attack that has it, or all its natural ones; by default the first melee attack"}]
  text: It latches on by hitting KAC, and then has +4 AC and +2 to melee attacks on its host. A move action and a DC {escape_dc} Strength check pull it off.
  on_hit: [{on_self: yes, condition: {name: attached, ac: 4, melee_attack: 2}, rounds: 1, special: until its turn ends}]
- name: grab
  means: grab
  line: none
  rider: yes
  summary: A hit that reaches KAC + 4 grapples, and KAC + 13 pins.
  parameters: [{name: attack, help: "The attack that has it, or all its natural ones; by default the first melee attack"}]
  suits: [aberration, animal, magical beast, ooze, plant, vermin]
  on_hit:
    - {margin: 4, condition: grappled, rounds: 1, special: until its turn ends, tags: [combat maneuvers]}
    - {margin: 13, condition: pinned, rounds: 1, special: until its turn ends, tags: [combat maneuvers]}
- name: swarm attack
  line: none
  summary: It damages all in its space without a roll.
  in_fights: played
  text: It damages all in its space as its turn ends, and provokes attacks of opportunity by entering it. Casting in that space takes a caster level check (DC 20 + the spell's level), and a skill that needs patience a DC 20 Will save.
  on_hit: [{condition: in a swarm, rounds: 1}]
- {name: troop attack, line: none, summary: It damages all in its reach without a roll., in_fights: played}
- name: breath weapon
  means: breath weapon
  line: offensive
  nature: Su
  shows: "breath weapon ({range}-ft. {shape}, {damage}, {save} DC {dc} half, usable {recharge})"
  summary: CR + 1 dice in a cone or a line, every 1d4 rounds.
  repeatable: yes
  deals: breath
  parameters:
    - {name: damage, kind: choice, many: yes, choices: [acid, cold, electricity, fire, sonic, bludgeoning, piercing, slashing], default: fire, help: The type of damage}
    - {name: shape, kind: choice, choices: [cone, line], default: cone}
    - {name: range, kind: whole, low: 0, help: In feet; by default by its size}
    - {name: growth, kind: whole, low: 0, default: 0, help: More feet for every 2 CR}
    - {name: die, kind: whole, low: 2, high: 20, default: 6, help: The sides of each die}
    - {name: dice, kind: dice, help: Its damage whatever the CR}
    - {name: save, kind: choice, choices: [Fortitude, Reflex, Will], default: Reflex}
    - {name: recharge, default: every 1d4 rounds, help: How often it is usable}
  suits: [dragon, magical beast]
  actions:
    - target: {area: "{shape}", range: "{range}"}
      recharge: "{recharge_rounds}"
      uses: "{daily_uses}"
      effects: [{damage: "{damage}", tags: "{type}", save: "{save}", on_save: half}]
- name: crush
  line: offensive
  shows: "crush ({damage})"
  summary: It lands on creatures three sizes smaller and pins them.
  deals: standard
  parameters:
    - {name: damage, kind: choice, many: yes, choices: [acid, cold, electricity, fire, sonic, bludgeoning, piercing, slashing], default: bludgeoning, help: The type of damage}
    - {name: dice, kind: dice, help: Its damage whatever the CR}
  suits: [dragon]
  text: It lands on creatures three or more sizes smaller, which take the damage and are prone and pinned. A DC {landing_dc} Reflex save halves the damage and gets clear.
  actions:
    - target: {area: around, radius: "{reach}", spares_allies: yes}
      effects:
        - {damage: "{damage}", tags: "{type}", save: reflex, dc: "{landing_dc}", on_save: half, condition: prone, unless: "{not_three_smaller}"}
        - {on_save: none, condition: pinned, rounds: 1}
- name: trample
  means: trample
  line: offensive
  shows: "trample ({damage}, DC {dc})"
  summary: It runs over smaller creatures; Reflex half.
  deals: standard
  parameters:
    - {name: damage, kind: choice, many: yes, choices: [acid, cold, electricity, fire, sonic, bludgeoning, piercing, slashing], default: bludgeoning, help: The type of damage}
    - {name: dice, kind: dice, help: Its damage whatever the CR}
  suits: [animal, construct, magical beast, plant]
  actions:
    - timing: full
      target: {area: line, range: "{speed}"}
      effects: [{damage: "{damage}", tags: "{type}", save: reflex, on_save: half, unless: [flying, "{not_smaller}"]}]
- name: swallow whole
  means: swallow
  line: offensive
  rider: yes
  shows: "swallow whole ({damage}, EAC {inner_eac}, KAC {inner_kac}, {inner_hp} HP)"
  summary: It swallows a grappled foe, who can cut a way out or climb at DC 10 + 1-1/2 × CR.
  deals: standard
  parameters:
    - {name: damage, kind: choice, many: yes, choices: [acid, cold, electricity, fire, sonic, bludgeoning, piercing, slashing], default: acid, help: The type of damage}
    - {name: dice, kind: dice, help: Its damage whatever the CR}
    - {name: attack, help: "The attack that has it, or all its natural ones; by default the first melee attack"}
  suits: [animal, dragon, magical beast, vermin]
  on_hit:
    - {margin: 4, condition: grappled, rounds: 1, special: until its turn ends, tags: [combat maneuvers], unless: "{not_smaller}"}
    - {margin: 13, condition: pinned, rounds: 1, special: until its turn ends, tags: [combat maneuvers], unless: "{not_smaller}"}
  actions:
    - target: {range: "{reach}"}
      effects:
        - {attack: automatic, name: bite, damage: "{melee_damage}", tags: "{melee_type}", only: [grappled], unless: [swallowed, "{not_smaller}"]}
        - {attack: melee, name: swallow, against: KAC, only: [grappled], unless: [swallowed, "{not_smaller}"]}
        - {margin: 4, condition: {name: swallowed, damage_tags: "{type}"}, ongoing: "{damage}", special: swallow}
- name: engulf
  means: swallow
  line: offensive
  shows: "engulf ({damage}, DC {dc})"
  summary: It flows over smaller creatures and holds them.
  deals: standard
  parameters:
    - {name: damage, kind: choice, many: yes, choices: [acid, cold, electricity, fire, sonic, bludgeoning, piercing, slashing], default: acid, help: The type of damage}
    - {name: dice, kind: dice, help: Its damage whatever the CR}
  suits: [ooze]
  # House ruling: a victim works free in 2 rounds.
  actions:
    - target: {range: "{reach}"}
      effects: [{save: reflex, condition: {name: pinned, damage_tags: "{type}"}, ongoing: "{damage}", rounds: 2, unless: "{not_smaller}"}]
- name: whirlwind
  line: offensive
  nature: Su
  shows: "whirlwind ({damage}, DC {dc}, {uses}/day)"
  summary: It becomes a whirlwind for a round for every 2 CR.
  deals: standard
  parameters:
    - {name: damage, kind: choice, many: yes, choices: [acid, cold, electricity, fire, sonic, bludgeoning, piercing, slashing], default: bludgeoning, help: The type of damage}
    - {name: dice, kind: dice, help: Its damage whatever the CR}
    - {name: uses, kind: whole, low: 1, help: Times a day}
  by_cr: {uses: {0: 1, 5: 2, 10: 3, 15: 4, 20: 5, 25: 6}}
  # House ruling: each use is one sweep, and carries its victims for 2 rounds.
  actions:
    - uses: "{uses}"
      target: {area: around, radius: 10, spares_allies: yes}
      effects:
        - {damage: "{damage}", tags: "{type}", save: fortitude, unless: "{not_smaller}"}
        - {save: reflex, condition: {name: grappled, attack: -4, ac: -4, damage_tags: "{type}"}, ongoing: "{damage}", rounds: 2}
- name: vortex
  line: offensive
  nature: Su
  shows: "vortex ({damage}, DC {dc}, {uses}/day)"
  summary: As whirlwind, under water.
  deals: standard
  parameters:
    - {name: damage, kind: choice, many: yes, choices: [acid, cold, electricity, fire, sonic, bludgeoning, piercing, slashing], default: bludgeoning, help: The type of damage}
    - {name: dice, kind: dice, help: Its damage whatever the CR}
    - {name: uses, kind: whole, low: 1, help: Times a day}
  by_cr: {uses: {0: 1, 5: 2, 10: 3, 15: 4, 20: 5, 25: 6}}
  # House ruling: each use is one sweep, and carries its victims for 2 rounds.
  actions:
    - uses: "{uses}"
      target: {area: around, radius: 10, spares_allies: yes}
      effects:
        - {damage: "{damage}", tags: "{type}", save: fortitude, unless: "{not_smaller}"}
        - {save: reflex, condition: {name: grappled, attack: -4, ac: -4, damage_tags: "{type}"}, ongoing: "{damage}", rounds: 2}
- name: energy drain
  means: energy drain
  line: offensive
  nature: Su
  rider: yes
  shows: "energy drain ({levels}-level, DC {dc})"
  summary: A hit gives negative levels, and it gains 5 temporary HP for each.
  parameters:
    - {name: levels, kind: whole, low: 1, high: 20, default: 1}
    - {name: attack, help: "The attack that has it, or all its natural ones; by default the first melee attack"}
  suits: [undead]
  min_cr: 5
  on_hit:
    - {special: negative levels, amount: "{levels}", worth: 10, tags: [negative level]}
    - {when: critical, special: negative levels, amount: "{levels}", tags: [negative level]}
- name: gaze
  line: offensive
  nature: Su
  shows: "[{effect} ]gaze ({range} ft.[, {damage}][, {condition} {duration}], {save} DC {dc})"
  summary: An effect on those who look at it; +4 to the save for looking indirectly.
  repeatable: yes
  parameters:
    - {name: effect, help: "What it does, as in 'paralyzing'"}
    - {name: range, kind: whole, low: 0, default: 30, help: In feet}
    - {name: save, kind: choice, choices: [Fortitude, Reflex, Will], default: Will}
    - {name: condition, choices: [blinded, confused, dazzled, off-target, paralyzed, shaken, sickened, staggered], help: What it leaves its victim}
    - {name: duration, default: 1 round, help: How long that lasts}
    - {name: dice, kind: dice, help: Its damage}
    - {name: damage, kind: choice, many: yes, choices: [acid, cold, electricity, fire, sonic, bludgeoning, piercing, slashing], help: The type of damage}
  actions:
    - timing: automatic
      trigger: enemy turn
      target: {range: "{range}"}
      name: "{effect} gaze"
      tags: [visual]
      effects:
        - {damage: "{damage}", tags: "{type}", save: "{save}", on_save: half, condition: "{condition}", rounds: "{rounds}"}
- name: distraction
  line: offensive
  shows: "distraction (DC {dc})"
  summary: Those it damages are nauseated for a round, Fortitude negates.
  on_hit: [{when: wound, unless: [unliving], save: fortitude, condition: nauseated, rounds: 1}]
- name: create darkness
  line: offensive
  nature: Su
  summary: Darkness in a 20-foot radius for a minute for each CR.
  suits: [fey, undead]
  actions: [{target: self, effects: [{condition: in darkness, rounds: "{cr}0", only: [darkvision]}]}]
- {name: pounce, means: pounce, line: offensive, summary: It can make a full attack when it charges., suits: [animal, magical beast], min_cr: 3, fight_rules: [pounce]}
- {name: ferocious charge, means: charge, line: offensive, summary: It charges without penalty and may trip., suits: [animal, monstrous humanoid], fight_rules: [ferocious charge]}
- {name: natural weapons, line: offensive, free: yes, summary: They need no ammunition and cannot be disarmed., in_fights: played}
- name: summon allies
  means: summoning
  line: spell-like
  nature: Sp
  shows: "summon allies ({creature} {chance}%)"
  summary: One of its own CR comes 35% of the time, or those 5 CRs lower 60%, for an hour.
  parameters:
    - {name: creature, default: 1 of its kind, help: What comes}
    - {name: chance, kind: whole, low: 1, high: 100, default: 35, help: In percent}
    - {name: uses, default: 1/day, help: How often}
  actions:
    - timing: full
      target: self
      uses: "{daily_uses}"
      effects: [{summon: "{own_kind}", chance: "{chance}"}]

# Languages
- name: telepathy
  means: telepathy
  line: languages
  nature: Su
  shows: "telepathy {range} ft.[ ({limit})]"
  summary: It speaks mind to mind with any creature that has a language.
  parameters:
    - {name: range, kind: whole, low: 0, default: 100, help: In feet}
    - {name: limit}
  suits: [aberration]
- name: limited telepathy
  means: telepathy
  line: languages
  free: yes
  shows: "limited telepathy {range} ft."
  summary: Telepathy with those who share a language with it.
  parameters: [{name: range, kind: whole, low: 0, default: 30, help: In feet}]
- {name: truespeech, line: languages, nature: Su, summary: It can speak with any creature that has a language.}

# Other abilities
- name: change shape
  means: shapechange
  nature: Su
  shows: "change shape[ ({forms})]"
  summary: It takes another form within one size of its own; Disguise +10.
  parameters: [{name: forms}]
  suits: [fey]
  in_fights: no effect
- name: stellar alignment
  in_fights: played
  nature: Su
  shows: "stellar alignment[ ({mode})]"
  summary: It is fully attuned after 1d3 rounds.
  parameters: [{name: mode, kind: choice, choices: [graviton, photon]}]
- {name: mindless, means: mindless, free: yes, lacks: [int], immunities: [mind-affecting effects], summary: It has no Intelligence and no mind to affect.}
- {name: unliving, free: yes, lacks: [con], summary: It has no Constitution and is destroyed at 0 HP., in_fights: played}
- name: plantlike
  summary: It also counts as a plant.
  save_note: +2 vs. mind-affecting effects, paralysis, poison, polymorph, sleep, and stunning
  protections: [{against: [mind-affecting, paralysis, poison, polymorph, sleep, stunning], save: 2}]
- {name: compression, summary: It moves freely through a quarter of its space., suits: [aberration, ooze, vermin], in_fights: no effect}
- name: multiarmed
  shows: "multiarmed ({arms})"
  summary: More arms to hold things, with no more attacks.
  parameters: [{name: arms, kind: whole, low: 3, high: 100, default: 4}]
  in_fights: no effect
- name: tracking
  means: keen senses
  shows: "tracking ({sense})"
  summary: It follows tracks with Perception.
  parameters: [{name: sense, default: scent}]
  suits: [animal, magical beast, monstrous humanoid]
  in_fights: no effect
- name: spaceflight
  free: yes
  nature: Su
  shows: "spaceflight ({skill})"
  summary: It crosses space as a starship does.
  parameters: [{name: skill, default: Piloting, help: The skill it navigates with}]
  in_fights: no effect
- {name: amphibious, means: amphibious, free: yes, summary: It breathes both water and air., in_fights: no effect}
- {name: water breathing, means: water breathing, free: yes, summary: It breathes water., in_fights: no effect}
- {name: no breath, free: yes, summary: It does not breathe., in_fights: no effect}
- {name: earth glide, summary: It burrows through stone and leaves no tunnel., in_fights: no effect}
- {name: solar adaptation, free: yes, summary: It can live within a star., in_fights: no effect}
