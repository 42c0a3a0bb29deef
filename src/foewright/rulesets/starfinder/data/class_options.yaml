# The class options that change printed numbers.
- {name: rapid response, class: soldier, kind: style technique, bonuses: {init: 4, speed: 10}, summary: Initiative +4 and speed +10 feet.}
- name: kinetic resistance
  class: soldier
  kind: style technique
  level: 13
  line: none
  summary: DR 3/—, and 5/— from CR 17.
  abilities: [{damage reduction: 3}, {damage reduction: {amount: 5, from: 17}}]
- {name: armored advantage, class: soldier, kind: gear boost, bonuses: {kac: 1}, summary: KAC +1 in armor.}
- {name: melee striker, class: soldier, kind: gear boost, adds_to: melee damage, summary: Half its Strength more to melee damage.}
- name: overclocking
  class: mechanic
  kind: trick
  level: 2
  bonuses: {init: 2, ref: 2}
  needs_specialty: {ref: exocortex}
  summary: Initiative +2, and Reflex +2 with an exocortex.
- {name: hyperclocking, class: mechanic, kind: trick, level: 8, bonuses: {ac: 1}, needs_specialty: {ac: exocortex}, summary: AC +1 with an exocortex.}
- name: resistant energy
  class: mechanic
  kind: trick
  level: 8
  summary: Resistance 5 to one energy.
  parameters: [{name: energy, kind: choice, many: yes, choices: [acid, cold, electricity, fire, sonic]}]
  abilities: [{resistance: {energy: fire, amount: 5}}]
- name: improved resistant energy
  class: mechanic
  kind: trick
  level: 14
  summary: Resistance 15 to two energies.
  parameters: [{name: energy, kind: choice, many: yes, choices: [acid, cold, electricity, fire, sonic]}]
  abilities: [{resistance: {energy: [electricity, fire], amount: 15}}]
- {name: nightvision processor, class: mechanic, kind: trick, level: 2, abilities: [darkvision, low-light vision], summary: It sees in the dark.}
- {name: nightvision, class: operative, kind: exploit, level: 2, abilities: [darkvision, low-light vision], summary: It sees in the dark.}
- {name: enhanced senses, class: operative, kind: exploit, level: 6, abilities: [blindsense], summary: Blindsense 60 feet.}
- {name: uncanny senses, class: operative, kind: exploit, level: 14, abilities: [blindsight, {darkvision: 90}], summary: Blindsight 60 feet and longer darkvision.}
- {name: versatile movement, class: operative, kind: exploit, level: 10, abilities: [climb, swim], summary: It climbs and swims at its base land speed.}
- name: improved quick movement
  class: operative
  kind: exploit
  level: 6
  summary: Quick movement doubles, by at most 20 feet.
  adds_to: speed
  parameters: [{name: amount, kind: whole}]
  by_cr: {amount: {0: 10, 9: 20}}

# The technomancer has a hack of the same name.
- {name: flash teleport shift, shows: flash teleport, class: witchwarper, kind: paradigm shift, level: 8, spends_rp: yes, summary: "Move action, 1 RP: it teleports up to 30 ft. to a place in sight."}
