- name: envoy
  summary: A leader and a talker. Reflex +2.
  array: expert
  adjustments: {ref: 2}
  master_skills: [Sense Motive]
  one_master_of: [Diplomacy, Bluff, Intimidate]
  top_modifiers: [cha, int, dex]
  kits: {ranged: {weapons: {small arm: 0, basic melee: -1}}}
  special_abilities: {1: 1}
  abilities: [{skillful: {from: 9}}, {true expertise: {from: 20}}]
  picks:
    - kind: improvisation
      heading: envoy improvisations
      levels: {1: [1], 2: [1, 1], 4: [4, 1], 6: [6, 4, 1], 8: [8, 6, 4], 10: [8, 8, 6, 4], 12: [8, 8, 8, 6], 16: [8, 8, 8, 8]}
- name: mechanic
  summary: A master of machines. Fortitude and Reflex +2, Will -2.
  array: expert
  adjustments: {fort: 2, ref: 2, will: -2}
  master_skills: [Computers, Engineering]
  top_modifiers: [int, dex, con]
  kits: {ranged: {weapons: {small arm: 0, basic melee: -1}}}
  special_abilities: {1: 1, 3: 0}
  specialty: exocortex
  specialty_shows: artificial intelligence
  abilities:
    - custom rig
    - overload: {from: 3}
    - remote hack: {from: 5}
    - miracle worker: {from: 7}
    - override: {from: 9}
    - ghost in the machine: {from: 19}
  picks:
    - kind: trick
      heading: mechanic tricks
      levels: {2: [2], 4: [2, 2], 8: [8, 2], 11: [8, 8], 14: [14, 8], 16: [14, 14], 18: [14, 14, 14], 20: [14, 14, 14, 14]}
- name: mystic
  summary: A caster by connection.
  array: spellcaster
  master_skills: [Mysticism]
  top_modifiers: [wis, con, cha]
  kits: {ranged: {weapons: {small arm: 0, basic melee: -1}}}
  special_abilities: {1: 1, 3: 0}
  specialty: akashic
  specialty_shows: connection
  specialty_line: none
  spell_list: mystic
  abilities:
    - mindlink: {line: spell-like, from: 2}
    - telepathic bond: {line: spell-like, from: 11}
    - transcendence: {from: 19}
    - enlightenment: {from: 20}
- name: operative
  summary: Quick and skilled. Reflex +3, skills +1, better initiative.
  array: expert
  adjustments: {ref: 3, skills: 1}
  top_modifiers: [dex, int, wis]
  kits: {ranged: {weapons: {small arm: 0, sniper: 0, operative melee: -1}}}
  special_abilities: {1: 1, 4: 0}
  specialty: ghost
  specialty_shows: specialization
  abilities:
    - operative's edge: {adjustment: yes}
    - trick attack
    - evasion: {from: 2}
    - quick movement: {from: 3}
    - debilitating trick: {from: 4}
    - uncanny agility: {from: 7}
    - triple attack: {from: 8, until: 13}
    - quad attack: {from: 13}
    - double debilitation: {from: 17}
    - supreme operative: {from: 20}
  picks:
    - kind: exploit
      heading: operative exploits
      levels: {2: [2], 4: [2, 2], 6: [6], 10: [10], 14: [14], 19: [14, 14]}
- name: solarian
  summary: A warrior of the stars. Reflex -2, Will +2.
  array: combatant
  adjustments: {ref: -2, will: 2}
  good_skills: [Mysticism]
  top_modifiers: [str, dex, cha]
  kits: {melee: {weapons: {advanced melee: 1, small arm: 0}}}
  special_abilities: {1: 0}
  specialty: solar weapon
  specialty_shows: solar manifestation
  abilities:
    - stellar alignment
    - stellar mode
    - black hole
    - supernova
    - flashing strikes: {from: 7}
    - onslaught: {from: 13}
    - stellar apotheosis: {from: 20}
  picks:
    - kind: revelation
      heading: stellar revelations
      line: offensive
      levels: {2: [2], 4: [2, 2], 6: [6, 2], 8: [6, 6], 10: [10, 6], 13: [10, 10], 14: [14, 10], 17: [14, 14]}
    - {kind: zenith revelation, heading: zenith revelations, line: offensive, levels: {9: [9], 17: [9, 9]}}
- name: soldier
  summary: A trained fighter. Reflex -2, Will +2.
  array: combatant
  adjustments: {ref: -2, will: 2}
  kits:
    melee: {armor: heavy, top_modifiers: [str, dex, con], weapons: {advanced melee: 1, longarm: 0, grenade: 0}}
    ranged: {armor: heavy, top_modifiers: [dex, str, con], weapons: {longarm: 1, advanced melee: 0, grenade: 0}}
  special_abilities: {1: 1}
  specialty: hit-and-run
  specialty_shows: fighting styles
  specialty_line: offensive
  second_specialty: 9
  abilities: [{onslaught: {from: 11}}, {kill shot: {from: 20}}]
  picks: [{kind: gear boost, heading: gear boosts, line: offensive, levels: {2: [1], 7: [7, 1]}}]
- name: technomancer
  summary: A caster by machine.
  array: spellcaster
  master_skills: [Computers, Mysticism]
  top_modifiers: [int, dex, wis]
  kits: {ranged: {weapons: {small arm: 0, basic melee: -1}}}
  special_abilities: {1: 1, 5: 0}
  spell_list: technomancer
  abilities: [spell cache, {cache capacitor: {from: 6}}]
  picks:
    - kind: magic hack
      heading: magic hacks
      levels: {2: [2], 5: [5, 2], 8: [8, 5], 11: [11, 8], 14: [14, 11], 17: [14, 14]}
- name: witchwarper
  summary: A caster who borrows from other realities. Reflex +2, Will -2.
  array: spellcaster
  adjustments: {ref: 2, will: -2}
  master_skills: [Mysticism]
  top_modifiers: [cha, dex, int]
  kits: {ranged: {weapons: {small arm: 0, basic melee: -1, grenade: -1}}}
  special_abilities: {1: 1, 2: 0}
  spell_list: witchwarper
  abilities: [infinite worlds, {alternate outcome: {from: 6}}, {reality stutter: {from: 20}}]
  picks:
    - kind: paradigm shift
      heading: paradigm shifts
      line: offensive
      levels: {2: [2], 5: [5, 2], 8: [8, 5], 11: [11, 8], 14: [14, 11], 17: [14, 14]}

# No printed graft of these five was at hand. Each is derived from its class as the others are: a
# good save that the array lacks is +2, features come at CR = level, and an NPC keeps two picks.
- name: biohacker
  summary: A scientist who fights with injections. Fortitude +2.
  house_ruling: yes
  array: expert
  adjustments: {fort: 2}
  master_skills: [Medicine]
  one_master_of: [Life Science, Physical Science]
  top_modifiers: [int, dex, con]
  kits: {ranged: {weapons: {small arm: 0, basic melee: -1}}}
  special_abilities: {1: 1}
  specialty: immunology
  specialty_shows: field of study
  abilities: [biohacks, custom microlab]
  picks:
    - kind: theorem
      heading: theorems
      levels: {2: [2], 4: [2, 2], 8: [8, 2], 11: [8, 8], 14: [14, 8], 17: [14, 14]}
- name: vanguard
  summary: A warrior who turns harm into entropy.
  house_ruling: yes
  array: combatant
  good_skills: [Athletics]
  top_modifiers: [con, dex, str]
  kits: {melee: {armor: heavy, weapons: {advanced melee: 0, small arm: 0}}}
  melee: entropic strike
  special_abilities: {1: 1}
  specialty_shows: aspect
  abilities: [entropic pool, {mitigate: {from: 2}}, {uncanny agility: {from: 7}}, {flashing strikes: {from: 11}}]
  picks:
    - kind: discipline
      heading: vanguard disciplines
      levels: {2: [2], 4: [2, 2], 6: [6, 2], 8: [6, 6], 10: [10, 6], 13: [10, 10], 14: [14, 10], 17: [14, 14], 18: [18, 14]}
- name: nanocyte
  summary: A host to a swarm of nanites. Reflex -2.
  house_ruling: yes
  array: combatant
  adjustments: {ref: -2}
  good_skills: [Engineering]
  top_modifiers: [con, str, dex]
  kits:
    melee: {weapons: {advanced melee: 0, small arm: 0}}
    ranged: {top_modifiers: [con, dex, str], weapons: {longarm: 0, advanced melee: 0}}
  special_abilities: {1: 1}
  specialty_shows: faculty
  abilities: [nanite array, nanite surge, {defensive dispersal: {from: 2}}]
  picks:
    - kind: knack
      heading: nanocyte knacks
      levels: {2: [2], 4: [2, 2], 6: [6, 2], 8: [6, 6], 10: [10, 6], 13: [10, 10], 14: [14, 10], 17: [14, 14], 18: [18, 14]}
- name: precog
  summary: A caster who has seen what comes next. Reflex +2, Will -2.
  house_ruling: yes
  array: spellcaster
  adjustments: {ref: 2, will: -2}
  master_skills: [Mysticism]
  top_modifiers: [int, dex, wis]
  kits: {ranged: {weapons: {small arm: 0, basic melee: -1}}}
  special_abilities: {1: 1, 2: 0}
  specialty_shows: anchor
  spell_list: precog
  abilities:
    - paradoxes
    - chronomatic defense: {from: 3}
    - temporal aggression: {from: 4}
    - chronomatic flow: {from: 12}
  picks:
    - kind: anomaly
      heading: temporal anomalies
      levels: {2: [2], 5: [5, 2], 8: [8, 5], 11: [11, 8], 14: [14, 11], 17: [14, 14]}
- name: evolutionist
  summary: A warrior whose body changes as it fights.
  house_ruling: yes
  array: combatant
  good_skills: [Athletics]
  top_modifiers: [str, dex, con]
  kits: {melee: {weapons: {basic melee: 0, small arm: -1}}}
  melee: adaptive strike
  special_abilities: {1: 1}
  specialty_shows: niche
  abilities: [evolution track, {combat focus: {from: 7}}]
  picks:
    - kind: adaptation
      heading: adaptations
      levels: {2: [2], 4: [2, 2], 6: [6, 2], 8: [6, 6]}
