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
