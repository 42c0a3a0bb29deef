# Simple grafts
- name: aerial
  summary: It flies, and its natural attacks crackle.
  min_cr: 1
  subtypes: [air, extraplanar]
  abilities: [{fly: {fastest: yes, nature: Su, maneuverability: perfect}}]
  half_energy: electricity
- name: aqueous
  summary: It swims, and its natural attacks pierce or chill.
  min_cr: 1
  subtypes: [water, extraplanar]
  abilities: [amphibious, {swim: {fastest: yes}}]
  converts: {bludgeoning: piercing, slashing: piercing, electricity: cold, fire: cold}
- {name: astral, summary: DR that nothing bypasses., subtypes: [extraplanar], planar_dr: "—"}
- {name: celestial, summary: "Good, with DR/evil.", leans: [good], subtypes: [extraplanar], planar_dr: evil, planar_energy: electricity}
- name: cthonic
  aliases: [chthonic]
  summary: It burrows and feels vibrations.
  min_cr: 1
  subtypes: [earth, extraplanar]
  replaces: [blindsense]
  abilities: [{blindsense: {range: 30, until: 8}}, {blindsight: {range: 30, from: 8}}, cold iron strikes]
- name: cybernetic
  summary: A ranged weapon and armor upgrades are built into it.
  min_cr: 1/2
  built_in_weapon: yes
  abilities: [integrated weapons, {armor upgrades: {from: 3}}, {armor upgrades: {count: 2, from: 8}}]
- {name: entropic, summary: "Chaotic, with DR/lawful.", leans: [chaotic], subtypes: [extraplanar], planar_dr: lawful, planar_energy: acid}
- {name: fiendish, summary: "Evil, with DR/good.", leans: [evil], subtypes: [extraplanar], planar_dr: good, planar_energy: fire}
- {name: fiery, summary: Its natural attacks burn., min_cr: 1, subtypes: [fire, extraplanar], half_energy: fire}
- {name: giant, summary: One size larger., min_cr: 1, size_steps: 1}
- {name: miniature, summary: One size smaller., size_steps: -1}
- name: phrenic
  summary: Strong of will and faintly telepathic.
  bonuses: {will: 2}
  abilities: [limited telepathy, {blindsense: {sense: emotion, range: 5, from: 7}}]
- {name: resolute, summary: "Lawful, with DR/chaotic.", leans: [lawful], subtypes: [extraplanar], planar_dr: chaotic, planar_energy: cold}
- {name: synthetic, summary: Artificial; whatever targets androids affects it., abilities: [constructed]}
- {name: two-headed, summary: It misses nothing and bites twice., min_cr: 3, abilities: [unflankable, two heads], master_skills: [Perception]}
- {name: umbral, summary: At home in the dark., abilities: [darkvision, {blindsense: {range: 5, from: 7}}]}

# The base of every creature that `summon creature` brings. Its subtypes make it an angel, a devil
# or an elemental, and stand in for the thirteen published summoning grafts.
- name: summoned
  aliases: [summoning]
  summary: "The body that a spell summons: a slam, a slow walk and, from CR 5, DR. Give it a subtype and a size."
  house_ruling: yes
  needs_array: combatant
  subtypes: [extraplanar]
  attacks: [slam]
  top_modifiers: [str, dex, con]
  good_skills: [Acrobatics, Athletics]
  bonuses: {speed: -10}
  abilities:
    - damage reduction: {amount: 5, from: 5, until: 9}
    - damage reduction: {amount: 10, from: 9}
- name: shadow creature
  summary: A being of the Shadow Plane, with the senses of an umbral creature.
  house_ruling: yes
  subtypes: [extraplanar]
  abilities: [darkvision, {blindsense: {range: 5, from: 7}}]
  advice: It stands in for the published graft, whose own traits it lacks. Add 'summoned' for the body that a spell brings.

# Dragons
- name: black dragon
  summary: It breathes a line of acid.
  needs_type: dragon
  leans: [chaotic, evil]
  subtypes: [water]
  abilities:
    - blindsense
    - darkvision: 120
    - immunity: acid
    - breath weapon: {damage: acid, shape: line, range: 30, growth: 10, die: 6}
    - frightful presence: {range: 60, growth: 20, from: 11}
    - secondary magic: {from: 10}
    - spell resistance: {from: 10}
    - damage reduction: {amount: 5, bypass: magic, from: 10}
    - damage reduction: {amount: 10, bypass: magic, from: 12}
    - damage reduction: {amount: 15, bypass: magic, from: 15}
    - damage reduction: {amount: 20, bypass: magic, from: 17}
    - swim: 60
    - swamp stride
- name: blue dragon
  summary: It breathes a line of electricity.
  needs_type: dragon
  leans: [lawful, evil]
  subtypes: [earth]
  abilities:
    - blindsense
    - darkvision: 120
    - immunity: electricity
    - breath weapon: {damage: electricity, shape: line, range: 30, growth: 10, die: 8}
    - frightful presence: {range: 60, growth: 20, from: 9}
    - secondary magic: {from: 9}
    - spell resistance: {from: 12}
    - damage reduction: {amount: 5, bypass: magic, from: 11}
    - damage reduction: {amount: 10, bypass: magic, from: 13}
    - damage reduction: {amount: 15, bypass: magic, from: 15}
    - damage reduction: {amount: 20, bypass: magic, from: 17}
    - burrow: 60
    - sound imitation
- name: green dragon
  summary: It breathes a cone of acid.
  needs_type: dragon
  leans: [lawful, evil]
  subtypes: [air]
  abilities:
    - blindsense
    - darkvision: 120
    - immunity: acid
    - breath weapon: {damage: acid, shape: cone, range: 15, growth: 5, die: 6}
    - frightful presence: {range: 60, growth: 20, from: 9}
    - secondary magic: {from: 9}
    - spell resistance: {from: 11}
    - damage reduction: {amount: 5, bypass: magic, from: 11}
    - damage reduction: {amount: 10, bypass: magic, from: 13}
    - damage reduction: {amount: 15, bypass: magic, from: 15}
    - damage reduction: {amount: 20, bypass: magic, from: 17}
    - swim: 40
    - water breathing
    - woodland stride
- name: red dragon
  summary: It breathes a cone of fire.
  needs_type: dragon
  leans: [chaotic, evil]
  subtypes: [fire]
  abilities:
    - blindsense
    - darkvision: 120
    - immunity: fire
    - breath weapon: {damage: fire, shape: cone, range: 30, growth: 5, die: 10}
    - frightful presence: {range: 60, growth: 20, from: 10}
    - secondary magic: {from: 10}
    - spell resistance: {from: 12}
    - damage reduction: {amount: 5, bypass: magic, from: 10}
    - damage reduction: {amount: 10, bypass: magic, from: 12}
    - damage reduction: {amount: 15, bypass: magic, from: 14}
    - damage reduction: {amount: 20, bypass: magic, from: 16}
    - sense through: {material: smoke}
- name: white dragon
  summary: It breathes a cone of cold.
  needs_type: dragon
  leans: [chaotic, evil]
  subtypes: [cold]
  abilities:
    - blindsense
    - darkvision: 120
    - immunity: cold
    - breath weapon: {damage: cold, shape: cone, range: 15, growth: 10, die: 6}
    - frightful presence: {range: 60, growth: 20, from: 10}
    - secondary magic: {from: 10}
    - spell resistance: {from: 12}
    - damage reduction: {amount: 5, bypass: magic, from: 9}
    - damage reduction: {amount: 10, bypass: magic, from: 12}
    - damage reduction: {amount: 15, bypass: magic, from: 14}
    - damage reduction: {amount: 20, bypass: magic, from: 16}
    - burrow: 30
    - swim: 60
    - icewalking
    - sense through: {material: snow}

# Elementals
- name: air elemental
  summary: A living wind.
  needs_type: outsider
  subtypes: [air, elemental]
  languages: [Auran]
  abilities: [{fly: {speed: 100, nature: Su, maneuverability: perfect}}, whirlwind, air mastery, Flyby Attack]
- name: earth elemental
  summary: Living stone.
  needs_type: outsider
  subtypes: [earth, elemental]
  languages: [Terran]
  abilities: [{burrow: 20}, blindsense, earth glide, earth mastery]
- name: fire elemental
  summary: A living flame.
  needs_type: outsider
  subtypes: [elemental, fire]
  languages: [Ignan]
  bonuses: {init: 4, speed: 30}
  half_energy: fire
  abilities: [burning strikes, Mobility]
- name: water elemental
  summary: A living wave.
  needs_type: outsider
  subtypes: [elemental, water]
  languages: [Aquan]
  abilities: [{swim: 90}, vortex, drench, water mastery]

# Undead
- name: skeletal undead
  aliases: [skeleton]
  summary: Mindless bones.
  needs_type: undead
  needs_array: combatant
  top_modifiers: [str, dex]
  leans: [evil]
  attacks: [claw]
  abilities:
    - damage reduction: {amount: 5, bypass: magic}
    - damage reduction: {amount: 10, bypass: magic, from: 8}
    - damage reduction: {amount: 15, bypass: magic, from: 14}
    - immunity: cold
    - mindless
- name: bone trooper
  summary: A skeleton that keeps its wits, best as a combatant or a spellcaster.
  min_cr: 2
  needs_type: undead
  top_modifiers: [dex]
  leans: [evil]
  abilities: [{damage reduction: 5}, {immunity: cold}, Improved Initiative]
- name: occult zombie
  aliases: [zombie]
  summary: A corpse that magic keeps shambling.
  needs_type: undead
  needs_array: combatant
  top_modifiers: [str, dex]
  leans: [evil]
  abilities:
    - extra hit points
    - damage reduction: {amount: 5, bypass: magic}
    - damage reduction: {amount: 10, bypass: magic, from: 8}
    - damage reduction: {amount: 15, bypass: magic, from: 14}
    - mindless
    - always staggered
- name: cybernetic zombie
  summary: A corpse that its implants keep moving, until they burst.
  needs_type: undead
  needs_array: combatant
  top_modifiers: [str, dex]
  leans: [evil]
  abilities: [{vulnerability: electricity}, mindless, self-destruct]
- name: nihili
  summary: One who died in vacuum, and whose stare empties lungs.
  min_cr: 3
  needs_type: undead
  top_modifiers: [str, dex]
  leans: [evil]
  bonuses: {ability_dc: 2}
  abilities: [decompression gaze, gravity well, spider climb]
- name: marooned one
  summary: A castaway who strands others.
  min_cr: 3
  needs_type: undead
  needs_array: expert
  top_modifiers: [str, dex, int]
  leans: [evil]
  master_skills: [Computers, Engineering, Stealth]
  abilities: [{blindsight: life}, marooned fortitude, sabotage life support, strangle]
- name: necrovite
  summary: A caster who has stored its soul in a machine.
  min_cr: 7
  needs_type: undead
  needs_array: spellcaster
  top_modifiers: [int, wis, cha]
  leans: [evil]
  master_skills: [Bluff, Computers, Mysticism, Sense Motive]
  abilities: [fast healing, fatigue aura, {immunity: [cold, electricity]}, rejuvenation, undead mastery]
- name: ghoul
  summary: A corpse-eater whose touch paralyzes, best as a combatant or an expert.
  min_cr: 1/2
  needs_type: undead
  top_modifiers: [dex, str]
  leans: [evil]
  attacks: [bite, claw]
  abilities: [ghoul fever, ghoul paralysis]
- name: ghast
  summary: A reeking ghoul that paralyzes even elves.
  min_cr: 3
  needs_type: undead
  top_modifiers: [dex, str]
  leans: [evil]
  attacks: [bite, claw]
  abilities: [ghoul fever, ghast paralysis, ghast stench]
- name: lacedon
  summary: A ghoul of the water.
  min_cr: 1/2
  needs_type: undead
  subtypes: [aquatic]
  top_modifiers: [dex, str]
  leans: [evil]
  attacks: [bite, claw]
  abilities: [{swim: 30}, ghoul fever, ghoul paralysis]
- name: vampire
  aliases: [moroi]
  summary: A drinker of blood. Only the names of its powers were at hand, so their rules are rulings.
  needs_type: undead
  top_modifiers: [str, dex]
  leans: [evil]
  abilities:
    - fast healing: 5
    - damage reduction: {amount: 5, bypass: magic and silver}
    - resistance: {energy: [cold, electricity], amount: 10}
    - vampire weaknesses
    - blood drain
    - change shape
    - children of the night
    - coffin restoration
    - create spawn
    - dominate
    - mist form
- name: jiang-shi
  summary: A hopping drinker of breath. Only the names of its powers were at hand, so their rules are rulings.
  needs_type: undead
  top_modifiers: [dex, wis]
  leans: [evil]
  attacks: [claw]
  abilities:
    - blindsight: breath
    - damage reduction: {amount: 10, bypass: magic}
    - resistance: {energy: cold, amount: 10}
    - jiang-shi weaknesses
    - deft claws
    - drain chi
    - hopping gait
    - prayer scroll
- name: corpsefolk
  summary: A zombie that keeps its mind and its class.
  house_ruling: yes
  needs_type: undead
  abilities: [extra hit points, {damage reduction: {amount: 5, bypass: magic}}]

# Symbiends
- name: Damoritosh's arm host
  aliases: [smash-arm]
  summary: A symbiend makes it a brawler.
  needs_array: combatant
  top_modifiers: [str, con]
  bonuses: {ac: 1, athletics: 4, intimidate: 4, computers: -2, culture: -2, diplomacy: -2, engineering: -2, life science: -2, medicine: -2, physical science: -2}
  abilities: [natural weapons, symbiend rage]
  advice: It has -2 to Will saves against emotion effects.
- name: dream peddler host
  summary: A symbiend makes it a dreamer, best as an expert or a spellcaster.
  top_modifiers: [wis, cha]
  bonuses: {will: 2, mysticism: 2, perception: 2, sense motive: 2, survival: 2, init: -2, acrobatics: -2, athletics: -2, piloting: -2, sleight of hand: -2, stealth: -2}
  abilities: [limited telepathy]
  spells: [{name: lesser confusion, uses: 3/day}, {name: psychokinetic hand, uses: at will}, {name: telekinetic projectile, uses: at will}]
  advice: From CR 10 its lesser confusion is confusion; add that to 'innate_spells'.
- name: paragon host
  summary: A symbiend makes it brilliant, and feeds on it.
  top_modifiers: [int, cha]
  bonuses: {saves: 1, bluff: 2, diplomacy: 2, disguise: 2, intimidate: 2}
  abilities: [paragon's toll]
  advice: It has one more master skill than its array gives.

# A mechanic's drone, which is built 2 CRs below its mechanic
- {name: combat drone, summary: "A mechanic's drone, Medium and armored.", house_ruling: yes, needs_type: construct, needs_array: combatant, subtypes: [technological], top_modifiers: [str, dex, wis], built_in_weapon: yes, abilities: [integrated weapons]}
- {name: hover drone, summary: "A mechanic's drone, Tiny and flying.", house_ruling: yes, needs_type: construct, needs_array: expert, subtypes: [technological], top_modifiers: [dex, wis], size_steps: -2, built_in_weapon: yes, abilities: [integrated weapons, {fly: 30}]}
- {name: stealth drone, summary: "A mechanic's drone, Small and quick.", house_ruling: yes, needs_type: construct, needs_array: expert, subtypes: [technological], top_modifiers: [dex, wis, str], size_steps: -1, bonuses: {speed: 10}, master_skills: [Stealth], built_in_weapon: yes, abilities: [integrated weapons]}
