- name: aberration
  summary: Strange of body or of mind. Will +2.
  abilities: [darkvision]
  adjustments: {will: 2}
  attacks: [tentacle]
- name: animal
  summary: A beast without magic or speech. Fortitude and Reflex +2.
  abilities: [low-light vision]
  intelligence: [-4, -5]
  adjustments: {fort: 2, ref: 2}
  shape: long
  attacks: [bite]
- name: construct
  summary: Built or animated. Saves -2, attacks +1.
  abilities: [darkvision, low-light vision, construct immunities, unliving]
  needs_subtype: [magical, technological]
  adjustments: {saves: -2, attacks: 1}
  attacks: [slam]
- name: dragon
  summary: A reptile of unusual powers. Saves +2, attacks +1.
  abilities: [darkvision, low-light vision, {immunity: [paralysis, sleep]}]
  adjustments: {saves: 2, attacks: 1}
  shape: long
  languages: [Draconic]
  attacks: [bite, claw]
- name: fey
  summary: Bound to nature or to a place. Fortitude and Reflex +2, attacks -1.
  abilities: [low-light vision]
  adjustments: {fort: 2, ref: 2, attacks: -1}
  attacks: [claw]
- name: humanoid
  summary: One of the peoples. One save +2.
  needs_subtype: [any]
  adjustments: {one save: 2}
  uses_gear: yes
- name: magical beast
  summary: A beast with powers or with wits. Fortitude and Reflex +2, attacks +1.
  abilities: [darkvision, low-light vision]
  adjustments: {fort: 2, ref: 2, attacks: 1}
  needs_language: yes
  shape: long
  attacks: [bite]
- name: monstrous humanoid
  summary: Part person and part monster. Reflex and Will +2, attacks +1.
  abilities: [darkvision]
  adjustments: {ref: 2, will: 2, attacks: 1}
  attacks: [claw]
- name: ooze
  summary: Shapeless and mindless. Fortitude +2, Reflex and Will -2.
  abilities: [blindsight, mindless, ooze immunities, sightless]
  adjustments: {fort: 2, ref: -2, will: -2}
  shape: long
  attacks: [pseudopod]
- name: outsider
  summary: Made of another plane. One save +2, attacks +1.
  abilities: [darkvision]
  adjustments: {one save: 2, attacks: 1}
  attacks: [slam]
- name: plant
  summary: A plant that acts. Fortitude +2.
  abilities: [low-light vision, plant immunities]
  adjustments: {fort: 2}
  attacks: [vine]
- name: undead
  summary: Dead and still moving. Will +2.
  abilities: [darkvision, undead immunities, unliving]
  adjustments: {will: 2}
  attacks: [slam]
- name: vermin
  summary: An insect, a worm or the like. Fortitude +2.
  abilities: [darkvision, mindless]
  adjustments: {fort: 2}
  shape: long
  attacks: [bite]
