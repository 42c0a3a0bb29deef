# What class features and options do in a fight, under their own names. A blank such as {cr} is
# filled in for each creature (see combat/powers.py), and an item with 'from' waits for that level.

# Biohacker
- name: biohacks
  ruling: A biohacker's weapons inject, and it uses the inhibitor that lowers AC or the booster that raises it.
  resources: [{name: biohacks, most: "{biohacks}"}]
  attacks:
    - {named: inhibitor, timing: standard, costs: biohacks, riders: [{condition: {name: inhibited, ac: -2}, rounds: "3+{key}"}]}
    - {named: minor inhibitor, timing: standard, riders: [{condition: {name: hindered, attack: -1}, rounds: "3+{key}"}]}
  actions:
    - {name: booster, target: {who: ally, range: 5}, costs: biohacks, effects: [{condition: {name: boosted, ac: 1}, rounds: "{key}"}]}
- {name: genetics biohacks, attacks: [{timing: standard, costs: biohacks, riders: [{condition: {name: mutated, protections: [{against: fire, takes: 150}]}, rounds: "3+{key}"}]}]}
- {name: immunology biohacks, attacks: [{timing: standard, costs: biohacks, riders: [{condition: {name: sapped, saves: -2, only_saves: fortitude}, rounds: "3+{key}"}]}]}
- {name: neurochemistry biohacks, attacks: [{timing: standard, costs: biohacks, riders: [{condition: {name: addled, saves: -2, only_saves: will}, rounds: "3+{key}"}]}]}
- {name: pharmacology biohacks, attacks: [{timing: standard, costs: biohacks, riders: [{condition: encumbered, rounds: "3+{key}"}]}]}
- {name: toxicology biohacks, attacks: [{timing: standard, costs: biohacks, riders: [{condition: sickened, tags: poison, rounds: "3+{key}"}]}]}
- {name: field dressing, once_each: yes, by_level: {dice: {0: 0, 4: 1d6, 8: 2d8}}, actions: [{target: {who: ally, range: 5}, uses: "{key}", effects: [{heal: "{dice}+{key}"}]}]}
- {name: greater field dressing, once_each: yes, replaces: field dressing, by_level: {dice: {0: 4d8, 18: 6d8}}, actions: [{target: {who: ally, range: 5}, uses: "{key}", effects: [{heal: "{dice}+{key}"}]}]}
- {name: painful injection, attacks: [{damage: "{half_key}"}]}
- {name: treat condition, actions: [{target: {who: ally, range: 5}, uses: "{key}", effects: [{remove: [shaken, sickened, staggered]}]}]}
- {name: improved treat condition, actions: [{target: {who: ally, range: 5}, uses: "{key}", effects: [{remove: [frightened, nauseated]}]}]}
- {name: liquid bravery, protections: [shaken, frightened, panicked], ruling: Liquid bravery takes away the penalties of fear too.}

# Envoy
- name: clever feint
  ruling: An envoy's Bluff or Intimidate check succeeds three times in four, as it does against a foe of its own level.
  actions: [{target: {range: 60}, effects: [{chance: 75, condition: flat-footed, rounds: 1}]}]
- name: clever attack
  attacks: [{timing: standard, before: [{chance: 75, condition: flat-footed, rounds: 1}]}]
- name: dispiriting taunt
  actions:
    - target: {range: 60}
      tags: mind-affecting
      effects: [{chance: 75, condition: shaken, rounds: 1}, {unless: shaken, condition: off-target, rounds: 1}]
- name: quick dispiriting taunt
  replaces: dispiriting taunt
  actions:
    - timing: move
      target: {range: 60}
      tags: mind-affecting
      effects: [{chance: 75, condition: shaken, rounds: 1}, {unless: shaken, condition: off-target, rounds: 1}]
- {name: don't quit, actions: [{target: {who: ally, range: 60}, recharge: 2, effects: [{remove: [confused, fascinated, fatigued, shaken, sickened, staggered]}]}], ruling: Don't quit ends a condition and can be used every other round.}
- {name: focus, actions: [{target: {who: ally, range: 60}, effects: [{remove: [flat-footed, off-target]}]}]}
- name: get 'em
  actions: [{timing: move, target: {range: 60}, effects: [{condition: {name: singled out, ac: -1}, rounds: 1}]}]
- name: improved get 'em
  replaces: get 'em
  actions: [{name: get 'em, timing: move, target: {range: 60}, effects: [{condition: {name: singled out, ac: -2}, rounds: 1}]}]
  attacks: [{timing: standard, before: [{condition: {name: singled out, ac: -2}, rounds: 1}]}]
- name: inspiring boost
  once_each: yes
  by_level: {extra: {0: 0, 15: "{cr}"}}
  actions: [{target: {who: ally, range: 30}, effects: [{heal: "{double_cr}+{extra}+{key}", heals_reserve: yes}]}]
- name: quick inspiring boost
  once_each: yes
  replaces: inspiring boost
  by_level: {extra: {0: 0, 15: "{cr}"}}
  actions:
    - {name: inspiring boost, target: {who: ally, range: 30}, effects: [{heal: "{double_cr}+{extra}+{key}", heals_reserve: yes}]}
    - {timing: move, target: {who: ally, range: 30}, effects: [{heal: "{cr}+{extra}+{key}", heals_reserve: yes}]}
- name: not in the face
  ruling: A penalty to attack one creature is played as half that penalty on all the foe's attacks.
  actions: [{timing: move, target: {range: 60}, tags: mind-affecting, effects: [{save: will, condition: {name: reluctant, attack: -2}, rounds: 1}]}]
- {name: draw fire, actions: [{target: {area: around, radius: 100, spares_allies: yes}, costs: Resolve Points, effects: [{condition: {name: drawn, attack: -2, melee_attack: 2}, rounds: 1}]}]}
- name: watch out
  ruling: Watch out is called on the envoy's own turn, every other round, and costs the ally nothing.
  actions: [{timing: extra, target: {who: ally, range: 60}, recharge: 2, effects: [{condition: {name: warned, ranged_ac: 4, ends_on: damage}, rounds: 1}]}]
- name: expert attack
  by_level: {die: {0: 4, 9: 5, 13: 7, 17: 8}}
  actions: [{timing: move, target: self, costs: {Resolve Points: 2}, effects: [{condition: {name: expert aim, attack: "{die}", ends_on: attacking}, rounds: 1}]}]
- {name: hurry, actions: [{target: {who: ally, range: 60}, effects: [{condition: {name: hurried, speed: 200}, rounds: 1}]}], ruling: The move that hurry gives is played as double speed.}
- name: watch your step
  ruling: Watch your step is called on the envoy's own turn, and lasts a round.
  actions: [{timing: extra, target: {who: ally, range: 60}, effects: [{condition: {name: sure-footed, saves: 2, only_saves: reflex}, rounds: 1}]}]
- name: improved hurry
  replaces: hurry
  ruling: The move that improved hurry gives is played as double speed, and the standard action as one more attack.
  actions:
    - {timing: move, target: {who: ally, range: 60}, effects: [{condition: {name: hurried, speed: 200}, rounds: 1}]}
    - {from: 12, name: hurry an attack, target: {who: ally, range: 60}, costs: Resolve Points, effects: [{condition: {name: spurred, extra_attacks: 1}, rounds: 1}]}

# Evolutionist
- name: evolution track
  ruling: An evolutionist gains its Mutation Points and holds them all, and has their AC and damage from its fourth turn, or its second from 11th level.
  by_level: {ac: {0: 1, 20: 2}, saves: {0: 0, 7: 1}}
  actions:
    - timing: automatic
      trigger: turn start
      target: self
      effects:
        - {only: evolving 3, remove: evolving 3, condition: {name: evolved, tags: evolution track, ac: "{ac}", saves: "{saves}", damage: "{half_cr}"}}
        - {only: evolving 2, remove: evolving 2, condition: {name: evolving 3, tags: evolution track}}
        - {until: 11, only: evolving, remove: evolving, condition: {name: evolving 2, tags: evolution track}}
        - {until: 11, unless: evolution track, condition: {name: evolving, tags: evolution track}}
        - {from: 11, unless: evolution track, condition: {name: evolving 3, tags: evolution track}}
- {name: combat focus, attacks: [{changes: full attack, bonus: 1}, {from: 13, named: triple strike, timing: full, times: 3, bonus: -5}]}
- {name: distant strikes, attacks: [{with: adaptive strike, timing: standard, range: 10}]}
- {name: resistant form, actions: [{timing: move, target: self, effects: [{condition: {name: resistant, protections: [{against: [cold, electricity, fire], less: "{half_cr}"}]}, rounds: 3}]}]}
- {name: versatile strike, attacks: [{with: adaptive strike, tags: [bludgeoning, piercing]}]}
- {name: area strike, attacks: [{with: adaptive strike, timing: standard, recharge: 2, bonus: -2, range: 20, targets: 2}], ruling: An area strike catches two foes.}
- {name: fearsome outburst, actions: [{timing: extra, target: {range: 30}, uses: 1, tags: [fear, mind-affecting], effects: [{chance: 75, condition: shaken, rounds: 1}]}]}

# Mechanic
- name: target tracking
  ruling: Tracking lasts 3 rounds for each foe that it can track, and counts against any foe.
  by_level: {rounds: {0: 3, 10: 6, 20: 12}}
  actions: [{timing: move, target: self, effects: [{condition: {name: tracking, attack: "{tracking}"}, rounds: "{rounds}"}]}]
- {name: twin tracking}
- {name: quad tracking}
- name: drone
  ruling: A drone makes one attack a round, and its mechanic makes no full attack.
- name: overload
  ruling: Overload stops the attacks of a humanoid or a technological construct for a round, once for each foe.
  once_each: yes
  actions: [{target: {range: 5}, effects: [{only: [humanoid, technological], save: reflex, condition: {name: overloaded, forbids: attacks}, rounds: 1}]}]
- {name: override, once_each: yes, actions: [{target: {range: 20}, effects: [{only: [android, technological], save: reflex, condition: dazed, rounds: 1}]}]}
- {name: ghost in the machine, actions: [{target: {range: 20}, costs: Resolve Points, effects: [{only: technological, save: will, condition: {name: overridden, betrays: 100}, rounds: 1}]}]}
- {name: miracle worker, actions: [{timing: move, target: {who: ally, range: 5}, uses: "{uses}", effects: [{condition: {name: tuned weapon, attack: 2, damage: 2}, rounds: 10}]}]}
- {name: energy shield, actions: [{target: self, uses: 1, effects: [{temporary_hp: "{cr}+{key}"}]}]}
- {name: boost shield, replaces: energy shield, actions: [{name: energy shield, target: self, uses: 1, effects: [{temporary_hp: "{double_cr}+{key}"}]}]}
- {name: neural shunt, actions: [{timing: automatic, trigger: turn start, target: self, uses: 1, requires: mind-affecting, effects: [{remove: mind-affecting}]}], ruling: Neural shunt ends a mind-affecting condition as the mechanic's next turn starts.}
- {name: distracting hack, actions: [{target: {range: 30}, effects: [{chance: 75, condition: flat-footed, rounds: 1}]}], ruling: A distracting hack works three times in four.}
- {name: overcharge, attacks: [{with: [energy], timing: standard, damage: 1d6}]}
- {name: improved overcharge, replaces: overcharge, attacks: [{with: [energy], timing: standard, damage: 2d6}]}
- {name: superior overcharge, replaces: [overcharge, improved overcharge], attacks: [{with: [energy], timing: standard, damage: 4d6}]}
- {name: ultraclocking, actions: [{timing: move, target: self, uses: 1, effects: [{condition: {name: hasted, speed: 200, mobile: yes}, rounds: 10}]}]}
- {name: invisibility-hampering projector, actions: [{timing: move, target: {range: 60}, effects: [{only: invisible, condition: marked, rounds: 10}]}]}
- {name: invisibility bypass processor, actions: [{timing: automatic, trigger: enemy turn, effects: [{only: invisible, condition: marked, rounds: 1}]}], ruling: "It points out what it sees, so that its whole side can aim at it."}

# Mystic
- {name: peer into the future, initiative: 4, ruling: Peer into the future is spent on initiative.}
- {name: stargazer, fight_rules: {second rolls: 2}, ruling: A stargazer can see the stars.}
- name: animal adaptation
  ruling: Animal adaptation is spent on flight from 12th level. Its other traits do nothing on open, lit ground.
  by_level: {feet: {0: 0, 12: 30}}
  fight_rules: {flight: "{feet}"}
- {name: enlightenment, actions: [{timing: move, target: self, uses: 1, effects: [{temporary_hp: 20, condition: {name: enlightened, attack: 4, saves: 4}, rounds: 10}]}]}
- {name: empathic mastery, actions: [{timing: automatic, trigger: turn start, target: self, requires: mind-affecting, costs: Resolve Points, effects: [{remove: mind-affecting}]}]}
- name: healing channel
  by_level: {dice: {0: 2d8, 3: 4d8, 6: 6d8, 9: 8d8, 12: 10d8, 15: 12d8, 18: 14d8}}
  actions:
    - {timing: full, target: {who: ally, area: around, radius: 30}, costs: Resolve Points, effects: [{heal: "{dice}"}]}
    - {name: healing channel by touch, target: {who: ally, range: 5}, costs: Resolve Points, effects: [{heal: "{dice}"}]}
    - {name: healing channel on itself, timing: move, target: self, costs: Resolve Points, effects: [{heal: "{dice}"}]}
- name: lifelink
  ruling: A healer uses lifelink at most three times in a fight.
  conditions: [{name: has lifelink, summary: It can give an ally its own Hit Points}]
  actions: [{timing: extra, target: {who: ally, range: 30}, uses: 3, effects: [{unless: has lifelink, heal: "{cr}"}, {on_self: yes, damage: "{cr}"}]}]
- {name: steal life, actions: [{costs: Resolve Points, effects: [{attack: melee, against: EAC, damage: "{half_cr}d6"}, {on_self: yes, heal: "{cr}"}]}], ruling: "Steal life heals its user, by its level."}
- name: share pain
  ruling: A reaction that lessens a hit gives that many temporary HP, which lessen the next hit instead.
  actions:
    - timing: reaction
      trigger: hit
      costs: Resolve Points
      tags: mind-affecting
      effects: [{save: will, damage: "{cr}"}, {on_save: none, on_self: yes, temporary_hp: "{cr}"}]
- {name: backlash, spells: {negated_by: will, riders: [{when: saved, damage: "{cr}", tags: nonlethal}]}}
- name: sow doubt
  actions:
    - target: {range: 30}
      costs: Resolve Points
      tags: mind-affecting
      effects: [{save: will, condition: off-target, rounds: "{half_cr}"}, {when: saved, condition: off-target, rounds: 1}]
- {name: mental anguish, once_each: yes, actions: [{target: {range: 60}, tags: mind-affecting, effects: [{save: will, condition: nauseated, rounds: 1}]}]}
- {name: forced amity, actions: [{target: {range: 30}, costs: Resolve Points, tags: [mind-affecting, charm], effects: [{save: will, save_bonus: 5, only: humanoid, condition: {name: charmed, forbids: attacks, ends_on: [damage, source]}}]}]}
- {name: greater forced amity, replaces: forced amity, actions: [{name: forced amity, target: {range: 30}, costs: Resolve Points, tags: [mind-affecting, charm], effects: [{save: will, save_bonus: 5, only: living, condition: {name: charmed, forbids: attacks, ends_on: [damage, source]}}]}]}
- {name: echoes of obedience, spells: {negated_by: will, riders: [{when: saved, tags: mind-affecting, condition: {name: unsettled, ac: -1, attack: -1}, rounds: 1}]}, ruling: Echoes of obedience follow every spell that Will negates.}
- name: starlight form
  actions:
    - {target: self, effects: [{condition: {name: starlit, concealed: 20}}]}
    - {from: 7, name: blinding starlight, timing: automatic, trigger: enemy turn, requires: starlit, target: {range: 5}, effects: [{save: fortitude, condition: blinded, rounds: 1}]}
- {name: meteor shower, actions: [{timing: full, target: {area: burst, radius: 10, range: 250}, costs: Resolve Points, effects: [{save: reflex, damage: 12d6, tags: [bludgeoning, fire], on_save: half}]}]}
- name: grasping vines
  ruling: A creature leaves an area that hinders it, such as grasping vines, after 2 rounds.
  actions:
    - target: {area: burst, radius: 20, range: 100}
      costs: Resolve Points
      effects: [{save: reflex, condition: entangled, rounds: 2}, {from: 11, damage: 2d6, tags: piercing}]
- name: reactive resistance
  by_level: {amount: {0: 10, 15: 20}}
  actions: [{timing: reaction, trigger: hit, target: self, uses: 1, costs: Resolve Points, effects: [{condition: {name: resistant, protections: [{against: [acid, cold, electricity, fire, sonic], less: "{amount}"}]}, rounds: 10}]}]
  ruling: Resistance that a reaction gives is to every energy, and is gained once, at the first hit.
- {name: greater emotionsense, fight_rules: {blindsight: 60}}
- {name: mindbreaking link, attacks: [{riders: [{when: critical, save: will, condition: confused, rounds: 1, tags: mind-affecting}, {when: critical, condition: off-target, rounds: 1, tags: mind-affecting}]}], ruling: "Mindbreaking link follows its own critical hits, and costs nothing."}
- {name: mindkiller, once_each: yes, actions: [{target: {range: 60}, tags: [mind-affecting, fear], effects: [{save: will, damage: 3d6, condition: {name: facing its fear, summary: It must save again or die.}, rounds: 1}, {only: facing its fear, save: fortitude, kills: yes}]}]}
- {name: explode head, actions: [{target: {range: 60}, costs: Resolve Points, effects: [{save: fortitude, on_save: half, damage: "{cr}d6"}]}], ruling: Explode head deals its damage alone.}
- {name: jealous overlord, actions: [{timing: extra, target: {who: ally, range: 60}, effects: [{only: controlled, chance: 50, remove: controlled}]}], ruling: "A jealous overlord countermands on its own turn, and wins half the time."}
- {name: starflight, fight_rules: {flight: 60}, ruling: One with starflight is already flying.}
- {name: starry bond, fight_rules: [resolve rolls], ruling: Starry bond's second rolls go to its own failures.}
- {name: share resistance, actions: [{target: {who: ally, area: around, radius: 60}, requires: resistant, costs: Resolve Points, effects: [{unless: resistant, condition: {name: sharing resistance, protections: [{against: [acid, cold, electricity, fire, sonic], less: 5}]}, rounds: 10}]}]}

# Nanocyte
- name: nanite surge
  resources: [{name: nanite surges, most: "{surges}"}]
- name: nanite array
  ruling: A nanocyte's gear array is its weapon. It also has its sheath from 7th level, and its cloud from 15th.
  by_level: {reflex: {0: 1, 7: 2, 11: 3, 15: 4, 19: 5}}
  conditions: [{from: 7, name: sheath array, saves: "{reflex}", only_saves: reflex}]
  actions:
    - {from: 7, name: sheath surge, timing: extra, target: self, uses: 1, costs: nanite surges, effects: [{temporary_hp: "{cr}-4"}]}
    - {from: 15, name: cloud surge, timing: extra, target: self, costs: nanite surges, effects: [{condition: {name: clouded, concealed: 20}, rounds: 10}]}
- {name: defensive dispersal, actions: [{timing: reaction, trigger: hit, target: self, costs: nanite surges, effects: [{temporary_hp: "{cr}+{key}"}]}]}
- {name: agile host, initiative: 1}

# Operative
- name: trick attack
  attacks: [{with: [small arm, operative], timing: standard, trick: "{extra}"}]
- {name: debilitating trick, attacks: [{like: trick attack, riders: [{only: tricked, condition: flat-footed, rounds: 1}]}]}
- {name: double debilitation, attacks: [{changes: debilitating trick, riders: [{only: tricked, condition: off-target, rounds: 1}]}]}
- {name: triple attack, attacks: [{with: [small arm, operative], timing: full, times: 3, bonus: -4}]}
- {name: quad attack, attacks: [{with: [small arm, operative], timing: full, times: 4, bonus: -4}]}
- {name: uncanny agility, protections: [flat-footed]}
- {name: improved evasion, protections: [{against: area, takes: 50}], ruling: Improved evasion halves the damage of every area effect.}
- {name: holographic clone, actions: [{target: self, uses: 1, effects: [{condition: {name: cloned, concealed: 50}, rounds: 1d4}]}], ruling: Holographic clones make half of all attacks miss for 1d4 rounds.}
- {name: inoculation, by_level: {edge: {0: 1, 3: 2, 7: 3, 11: 4, 15: 5, 19: 6}}, protections: [{against: [poison, disease], save: "{edge}"}]}
- {name: bleeding shot, attacks: [{like: trick attack, riders: [{only: tricked, condition: bleeding, ongoing: "{cr}"}]}]}
- {name: debilitating sniper, attacks: [{with: sniper, timing: standard, trick: 0, riders: [{only: tricked, condition: flat-footed, rounds: 1}]}]}
- {name: hampering shot, attacks: [{like: trick attack, riders: [{only: tricked, condition: {name: hampered, speed: 50}, rounds: 1}]}]}
- {name: interfering shot, attacks: [{like: trick attack, riders: [{only: tricked, condition: {name: harassed, forbids: reactions}, rounds: 1}]}]}
- {name: staggering shot, once_each: yes, attacks: [{like: trick attack, riders: [{only: tricked, save: fortitude, condition: staggered, rounds: 1}]}]}
- {name: stunning shot, once_each: yes, attacks: [{like: trick attack, riders: [{only: tricked, save: fortitude, condition: stunned, rounds: 1}]}]}
- {name: knockout shot, once_each: yes, attacks: [{like: trick attack, riders: [{only: tricked, save: fortitude, condition: asleep, rounds: 10}]}]}
- {name: uncanny mobility, fight_rules: {moving ac: 30}, ruling: Only a natural 20 hits an operative with uncanny mobility for moving.}
- {name: ever vigilant, ruling: "A fight has no surprise round, so all act in the first."}
- {name: mentalist's bane, fight_rules: [will rerolls], ruling: "Mentalist's bane rolls one failed Will save again, at once."}
- {name: uncanny shooter, attacks: [{with: small arm, provokes: no}]}
- {name: cloaking field, conditions: [{name: cloaked, concealed: 50, ends_on: attacking}], ruling: "An operative with a cloaking field starts a fight hidden, and does not hide again."}
- {name: phase shift escape, actions: [{timing: full, target: self, uses: 1, costs: Resolve Points, effects: [{remove: [grappled, pinned, entangled]}]}]}
- {name: improved uncanny mobility, replaces: uncanny mobility, fight_rules: {moving ac: 30}}
- {name: deactivating shot, attacks: [{like: trick attack, riders: [{only: tricked, chance: 55, condition: {name: restarting a weapon, forbids: full actions}, rounds: 1}]}], ruling: "A deactivating shot hits a weapon of its own level, which takes a move action to restart."}
- {name: multiattack mastery, attacks: [{changes: quad attack, riders: [{chance: 50, condition: flat-footed, rounds: 1}]}], ruling: Half the hits of a quad attack are taken to be a second hit.}

# Precog
- name: paradoxes
  ruling: From 5th level a precog spends a paradox in place of an attack roll, which is worth +5.
  resources: [{name: paradoxes, most: "{paradoxes}"}]
  attacks: [{from: 5, named: foreseen attack, timing: standard, bonus: 5, costs: paradoxes}]
- name: chronomatic defense
  by_level: {ac: {0: 2, 7: 3, 13: 4, 18: 5}}
  actions: [{timing: extra, target: {who: ally, range: 60}, costs: paradoxes, effects: [{condition: {name: forewarned, ac: "{ac}"}, rounds: 1}]}]
- {name: temporal aggression, attacks: [{changes: foreseen attack, damage: 3}]}
- {name: chronomatic flow, by_level: {more: {0: 1, 16: 2, 19: 3}}, actions: [{timing: extra, target: {range: 100}, costs: paradoxes, effects: [{condition: {name: fated, saves: "-{more}"}, rounds: 1}]}]}
- {name: timely avoidance, spells: {spares_allies: yes}, ruling: "Timely avoidance keeps all allies out of a spell's area, and costs nothing."}
- {name: impeccable timing, fight_rules: [evasion]}
- {name: hasten ally, actions: [{target: {who: ally, range: 30, count: "{key}"}, uses: 1, costs: paradoxes, effects: [{condition: {name: hasted, speed: 200, mobile: yes}, rounds: "{cr}"}]}]}
- {name: slow foe, actions: [{target: {range: 30, count: "{key}"}, uses: 1, costs: paradoxes, effects: [{save: will, condition: staggered, rounds: "{cr}"}]}]}
- {name: frightful future, actions: [{target: {range: 60}, costs: paradoxes, tags: [fear, mind-affecting], effects: [{save: will, condition: shaken, rounds: 1d10}]}]}
- {name: moment's pause, actions: [{timing: full, target: {range: 60}, uses: 1, effects: [{save: will, condition: {name: paralyzed, ends_on: save, ongoing: 10}, rounds: "{key}"}]}]}

# Solarian
- name: stellar mode
  ruling: A solarian is fully attuned on its third turn, has photon mode's damage, and counts as being in whichever mode a revelation needs.
  by_level: {more: {0: 1, 6: 2, 12: 3, 18: 4}}
  actions:
    - timing: automatic
      trigger: turn start
      target: self
      effects:
        - {only: attuned 2, remove: attuned 2, condition: {name: fully attuned, tags: stellar mode, damage: "{more}"}}
        - {only: attuned, remove: attuned, condition: {name: attuned 2, tags: stellar mode, damage: "{more}"}}
        - {unless: stellar mode, condition: {name: attuned, tags: stellar mode, damage: "{more}"}}
- {name: stellar apotheosis, conditions: [{name: fully attuned, tags: stellar mode, damage: 4}]}
- name: supernova
  actions:
    - target: {area: around, radius: "{range}"}
      requires: fully attuned
      effects: [{save: reflex, damage: "{damage}", tags: "{type}", on_save: half}, {on_self: yes, remove: stellar mode}]
- name: black hole
  actions:
    - target: {area: around, radius: "{range}", spares_allies: yes}
      requires: fully attuned
      effects: [{save: fortitude, push: "-{pull}"}, {on_self: yes, remove: stellar mode}]
- {name: flashing strikes, attacks: [{with: melee, changes: full attack, bonus: 1}, {with: melee, changes: onslaught, bonus: 1}]}
- {name: onslaught, attacks: [{timing: full, times: 3, bonus: -6}]}
- {name: dark matter, actions: [{timing: move, target: self, effects: [{condition: {name: dense, protections: [{against: [bludgeoning, piercing, slashing], less: "{half_cr}"}]}}]}]}
- {name: gravity hold, actions: [{target: {range: 30}, effects: [{save: fortitude, condition: {name: held in place, forbids: moving}, rounds: 1}]}]}
- name: crush
  actions:
    - {target: {range: 30}, effects: [{save: fortitude, condition: staggered, rounds: 1}]}
    - {name: stunning crush, target: {range: 30}, costs: Resolve Points, effects: [{save: fortitude, condition: stunned, rounds: 1}]}
- {name: gravity surge, actions: [{timing: full, target: {range: 30}, effects: [{chance: 50, condition: prone, rounds: 1}]}], ruling: Gravity surge trips half the time.}
- {name: gravity shield, actions: [{timing: move, target: self, effects: [{condition: {name: shielded by gravity, ac: 1}}]}]}
- {name: flare, once_each: yes, actions: [{target: {range: 30}, effects: [{save: reflex, condition: blinded, rounds: 1}]}]}
- {name: plasma sheath, actions: [{timing: move, target: self, effects: [{condition: {name: sheathed in plasma, damage: "{half_cr}"}}]}]}
- name: radiation
  actions:
    - {target: self, effects: [{condition: {name: radiant, summary: Those near it are sickened}, worth: "{cr}"}], uses: 1}
    - {name: radiation sickness, timing: automatic, trigger: enemy turn, requires: radiant, target: {range: 10}, tags: poison, effects: [{save: fortitude, condition: sickened, rounds: 1}]}
- {name: blazing orbit, actions: [{timing: move, target: self, effects: [{condition: concealed, rounds: 1}]}], ruling: "Blazing orbit conceals for a round, and nobody walks into its flames."}
- {name: stellar rush, attacks: [{with: melee, timing: standard, charge: yes}]}
- name: corona
  actions:
    - {target: self, effects: [{condition: {name: wreathed, protections: [{against: cold, less: 10}]}}]}
    - {name: corona's flames, timing: automatic, trigger: hit in melee, requires: wreathed, target: {range: 5}, effects: [{damage: 2d6, tags: fire}]}
- {name: glow of life, actions: [{timing: move, target: self, uses: 1, costs: Resolve Points, effects: [{heal: "{double_cr}+{cr}"}]}]}
- {name: hypnotic glow, once_each: yes, actions: [{target: {range: 30}, tags: mind-affecting, effects: [{save: will, condition: fascinated, rounds: "{cr}"}]}]}
- {name: soul furnace, actions: [{timing: move, target: self, costs: Resolve Points, effects: [{chance: 50, remove: [poison, disease]}]}]}
- {name: sunbolt, actions: [{target: {range: 400}, uses: 1, effects: [{attack: ranged, against: EAC, damage: 9d6, tags: fire}]}]}
- {name: starquake, by_level: {dice: {0: 1d8, 10: 2d8, 13: 3d8, 16: 4d8, 19: 5d8}}, actions: [{timing: move, target: {range: 30, count: 2}, requires: fully attuned, effects: [{damage: "{dice}", tags: bludgeoning}, {save: reflex, condition: prone}, {on_self: yes, remove: stellar mode}]}], ruling: A starquake passes two foes.}
- name: time dilation
  actions: [{target: {area: cone, range: 30}, requires: fully attuned, effects: [{save: fortitude, condition: {name: staggered, speed: 50}, rounds: "{cr}"}, {on_self: yes, remove: stellar mode}]}]
- {name: miniature star, actions: [{target: {area: around, radius: 10}, requires: fully attuned, effects: [{damage: "{half_cr}d6", tags: fire}, {on_self: yes, remove: stellar mode}]}], ruling: "Those in a miniature star take one round of its damage, and step out."}
- name: solar acceleration
  actions: [{timing: extra, target: {who: ally, area: around, radius: 30, count: 7}, requires: fully attuned, uses: 1, effects: [{condition: {name: accelerated, speed: 200}, rounds: 10}, {on_self: yes, remove: stellar mode}]}]
- {name: gravity anchor, fight_rules: {maneuver ac: 4}, ruling: "Gravity anchor is always on, against every maneuver."}
- name: ray of light
  ruling: Ray of light is used to escape a hold.
  actions: [{timing: move, target: self, requires: fully attuned, effects: [{remove: [grappled, pinned, entangled, swallowed]}, {remove: stellar mode}]}]
- {name: defy gravity, by_level: {feet: {0: 0, 12: 40}}, fight_rules: {flight: "{feet}"}, actions: [{timing: extra, target: self, uses: 1, effects: [{condition: {name: gliding, speed: 133}}]}], ruling: "Defy gravity adds 10 ft. to a solarian's speed, and from 12th level it flies."}

# Soldier
- {name: kill shot, attacks: [{timing: standard, costs: Resolve Points, riders: [{save: fortitude, kills: yes}]}], ruling: "Kill shot spends its RP on the attack, and not only on a hit."}
- {name: brutal blast, attacks: [{with: scattergun, damage: "2+{quarter_cr}"}]}
- {name: bullet barrage, attacks: [{with: projectile, damage: "1+{quarter_cr}"}]}
- {name: laser accuracy, attacks: [{with: [laser rifle, laser pistol, artillery laser], bonus: 1}]}
- {name: electric arc, attacks: [{with: electricity, damage: "{half_cr}"}], ruling: "Electric arc adds half its damage to the hit itself, since a second foe is near about half the time."}
- {name: heavy onslaught, attacks: [{with: heavy weapon, tags: penetrating}]}
- {name: flash freeze, attacks: [{with: cold, riders: [{condition: {name: chilled, speed: 67}, rounds: 1}]}]}
- {name: plasma immolation, attacks: [{with: plasma rifle, riders: [{chance: 10, condition: burning, ongoing: 1d8}]}]}
- {name: powerful explosive, attacks: [{with: grenade, radius: 5}]}
- {name: sonic resonance, attacks: [{with: sonic, riders: [{condition: flat-footed, rounds: 1}]}]}
- {name: rune of the eldritch knight, attacks: [{tags: magic}]}
- {name: power of legend, actions: [{timing: move, target: self, costs: Resolve Points, effects: [{remove: [bleeding, burning, confused, exhausted, fatigued, off-target, shaken, sickened]}]}]}
- {name: mobile army, attacks: [{with: ranged, damage: 1d6}], fight_rules: {maneuver ac: 2}}
- {name: on the bounce, attacks: [{changes: full attack, mobile: yes}, {changes: onslaught, mobile: yes}]}
- name: charge attack
  attacks:
    - {until: 11, with: melee, timing: standard, charge: yes}
    - {from: 11, with: melee, timing: full, charge: yes, times: 2, bonus: -4}
- name: keep fighting
  by_level: {dice: {0: 2d6, 10: 3d6, 15: 4d6, 20: 5d6}}
  actions: [{timing: move, target: self, uses: 1, costs: Resolve Points, effects: [{heal: "{dice}+{cr}", heals_reserve: "{has_stamina}"}]}]
- {name: grenade expert, attacks: [{with: grenade, more_uses: 1}]}
- {name: heavy fire, attacks: [{with: ranged, timing: full, damage: "{str}"}]}
- {name: debilitating attack, attacks: [{with: ranged, timing: standard, costs: Resolve Points, riders: [{save: fortitude, condition: off-target, rounds: "{str}"}]}]}
- {name: explosives acumen, attacks: [{with: grenade, dc: 1}], protections: [{against: area, less: "{str}"}]}
- {name: impactful attack, attacks: [{with: ranged, timing: full, riders: [{push: 5}, {when: critical, condition: prone}]}]}
- {name: rapid recovery, actions: [{timing: move, target: self, costs: Resolve Points, effects: [{remove: [exhausted, fatigued, frightened, nauseated, shaken, sickened, staggered]}]}]}
- {name: impenetrable defense, actions: [{target: {who: ally, range: 5}, effects: [{condition: {name: guarded, ac: 4}, rounds: 1}, {on_self: yes, condition: {name: guarded, ac: 4, protections: [{against: kinetic, less: 10}]}, rounds: 1}]}]}
- {name: opening volley, fight_rules: [opening volley]}
- {name: nimble fusillade, attacks: [{with: ranged, changes: full attack, mobile: yes}, {with: ranged, changes: onslaught, mobile: yes}]}
- {name: duck and weave, attacks: [{with: ranged, provokes: no}], ruling: "Duck and weave is for its shots, and costs nothing."}
- {name: harrying shot, attacks: [{with: ranged, timing: full, riders: [{condition: {name: harried, ac: -2, ends_on: damage}, rounds: 1}]}]}
- {name: focus fire, attacks: [{with: ranged, changes: full attack, bonus: 1}]}
- {name: prepared shot, attacks: [{with: ranged, timing: full, uses: 1, bonus: 2, riders: [{only: flat-footed, condition: staggered, rounds: 1}]}], ruling: "A prepared shot takes one full action, once in a fight."}
- {name: perfect opportunity, fight_rules: [step up and strike]}
- {name: intense focus, attacks: [{with: ranged, timing: standard, costs: Resolve Points, before: [{condition: marked, rounds: 1}]}]}
- {name: arcane attack, attacks: [{timing: standard, costs: Resolve Points, before: [{condition: marked, rounds: 1}]}]}
- {name: secret of the magi, attacks: [{tags: fire}], ruling: The fusion of the magi is flaming.}
- {name: elusive target, conditions: [{name: elusive, ac: 1}], ruling: An elusive target is taken to move on every turn.}
- {name: focused damage, attacks: [{with: ranged, changes: full attack, damage: 2d6}, {with: ranged, changes: onslaught, damage: 2d6}]}
- {name: secret of the archmagi, replaces: secret of the magi, attacks: [{tags: [fire, good]}], ruling: The fusions of the archmagi are flaming and holy.}
- {name: smash through, actions: [{tags: combat maneuvers, effects: [{attack: melee, against: KAC}, {margin: 4, push: 5}, {margin: 9, push: 5, damage: "{cr}+{str}", tags: bludgeoning}]}], ruling: Smash through deals its level + Str.}
- {name: against the odds, attacks: [{with: melee, damage: 2}], ruling: Against the odds counts only the foe that it attacks.}

# Technomancer
- {name: spell cache, spells: {more_slots: 1}}
- {name: energize spell, spells: {more_slots: 1}}
- {name: harmful spells, spells: {damage: "{half_cr}"}}
- {name: selective targeting, spells: {spares_allies: yes}, ruling: Selective targeting keeps all allies out of a spell's area.}
- {name: spell countermeasures, protections: [{against: spell, save: 2}]}
- {name: mental mark, spells: {negated_by: will, riders: [{on_save: none, condition: {name: marked, ac: -2, saves: -2}, rounds: 1}]}}
- name: countertech
  ruling: A hack or a shift that spends a spell slot has three uses of its own. Countertech works half the time.
  actions: [{timing: reaction, trigger: hit, target: self, uses: 3, effects: [{chance: 50, temporary_hp: "{cr}+2"}]}]
- {name: flash teleport, actions: [{timing: move, target: self, costs: Resolve Points, effects: [{remove: [grappled, pinned, entangled, swallowed]}]}], ruling: A short teleport is used to escape a hold.}
- name: empowered weapon
  by_level: {slot: {0: 1, 7: 2, 10: 3, 13: 4, 16: 5}}
  attacks: [{timing: full, uses: 3, bonus: "{slot}", damage: "{slot}d6"}]
- {name: tech countermeasures, actions: [{timing: move, target: self, costs: Resolve Points, effects: [{condition: {name: screened, ac: 4, ends_on: damage}, rounds: 1}]}], ruling: The worse of two rolls is played as +4 AC until it is hurt.}
- {name: rain of fire, attacks: [{with: ranged, timing: full, uses: 1, costs: {Resolve Points: 2}, targets: "{half_cr}"}]}
- {name: distant spell, spells: {named: distant, costs: Resolve Points, range: 200}}
- {name: widened spell, spells: {named: widened, costs: {Resolve Points: 2}, radius: 200}}
- {name: debug spell, by_level: {more: {0: 2, 11: 4, 17: 6}}, spells: {named: debugged, costs: Resolve Points, damage: "{more}"}, ruling: Each die that is debugged adds 2.}
- {name: seeking shot, attacks: [{with: ranged, timing: standard, costs: Resolve Points, before: [{condition: marked, rounds: 1}]}]}
- {name: magic negation, actions: [{target: {range: 30}, costs: Resolve Points, effects: [{only: helpful spell, chance: 50, remove: helpful spell, worth: 20}]}], ruling: Magic negation is played as dispel magic.}
- {name: reboot mind, actions: [{target: {who: ally, range: 5}, uses: 1, costs: Resolve Points, effects: [{only: mind-affecting, remove: mind-affecting, condition: stunned, rounds: 1}]}]}

# Vanguard
- name: entropic pool
  ruling: A vanguard always holds an Entropy Point, and earns one to spend every other round.
  conditions: [{name: holding entropy, ac: 1}]
- {name: mitigate, actions: [{timing: reaction, trigger: hit, target: self, recharge: 2, effects: [{temporary_hp: "{cr}"}]}]}
- {name: antagonize, once_each: yes, actions: [{target: {range: 60}, effects: [{chance: 75, condition: off-target, rounds: 1}]}]}
- {name: dampen, protections: [{against: area, takes: 75}], ruling: "Dampen is for the vanguard alone, and takes a quarter off every area effect."}
- {name: entropic explosion, actions: [{target: {area: around, radius: 30}, costs: Resolve Points, effects: [{save: reflex, damage: 12d6, tags: acid, on_save: half}]}]}

# Witchwarper
- name: infinite worlds
  ruling: Infinite worlds has three uses of its own.
  resources: [{name: infinite worlds, most: 3}]
  by_level: {slot: {0: 1, 4: 2, 7: 3, 10: 4, 13: 5, 16: 6}}
  actions:
    - {name: dazzling world, target: {area: burst, radius: 10, range: 100}, costs: infinite worlds, effects: [{save: fortitude, condition: dazzled, rounds: "{cr}"}]}
    - {from: 4, name: heaving world, target: {area: burst, radius: 10, range: 100}, costs: infinite worlds, effects: [{save: reflex, condition: prone, rounds: 1}]}
    - {from: 7, name: bewildering world, target: {area: burst, radius: 10, range: 100}, costs: infinite worlds, effects: [{save: will, condition: off-target, rounds: "{slot}"}]}
- name: alternate outcome
  ruling: Alternate outcome rerolls an attack that is about to be made, which is worth +5.
  attacks: [{timing: standard, uses: "{uses}", bonus: 5}]
- {name: disrupt attack, actions: [{timing: reaction, trigger: hit, target: {range: 100}, costs: Resolve Points, effects: [{save: will, condition: {name: disrupted, attack: -2}, rounds: 1}]}]}
- {name: disrupt creature, actions: [{target: {range: 100}, uses: 3, effects: [{condition: shaken, rounds: "{third_cr}"}]}]}
- {name: overlapping forms, actions: [{target: self, effects: [{condition: {name: overlapped, ac: 1}, rounds: "{cr}"}]}]}
- {name: prevent wounds, actions: [{timing: reaction, trigger: hit, target: self, costs: Resolve Points, effects: [{temporary_hp: "{half_cr}d4"}]}]}
- {name: flash teleport shift, actions: [{timing: move, target: self, costs: Resolve Points, effects: [{remove: [grappled, pinned, entangled, swallowed]}]}]}
- {name: inhibit, once_each: yes, actions: [{target: {range: 100}, effects: [{save: will, condition: staggered, rounds: 1}]}]}
- name: resist elements
  by_level: {amount: {0: 5, 8: 10, 11: 15, 14: 20}}
  actions: [{timing: reaction, trigger: hit, target: self, uses: 1, costs: Resolve Points, effects: [{condition: {name: resistant, protections: [{against: [acid, cold, electricity, fire, sonic], less: "{amount}"}]}, rounds: 1}]}]
- {name: hobble creature, actions: [{target: {range: 100}, uses: 3, effects: [{save: fortitude, condition: staggered, rounds: "{third_cr}"}]}]}
- {name: phantom colossus, once_each: yes, actions: [{timing: extra, target: {range: 100}, tags: [fear, mind-affecting], effects: [{save: will, condition: {name: frozen with fear, forbids: moving}, rounds: 1}]}], ruling: Phantom colossus is called on the witchwarper's own turn.}
- {name: dart aside, actions: [{timing: reaction, trigger: hit in melee, target: self, costs: {Resolve Points: 2}, effects: [{temporary_hp: "{double_cr}"}]}]}
- {name: unveil reality, once_each: yes, actions: [{target: {range: 100}, tags: mind-affecting, effects: [{save: will, condition: stunned, rounds: 3}]}]}
- {name: thwart ability, fight_rules: {save rerolls: 2}, ruling: Thwart ability is for its own first two failed saves.}
- {name: optimize, actions: [{target: {who: ally, range: 5}, effects: [{condition: {name: optimized, speed: 133}, rounds: "{cr}"}]}]}
- {name: substitute mind, actions: [{target: {who: ally, range: 5}, uses: 1, effects: [{only: mind-affecting, remove: mind-affecting, condition: stunned, rounds: 1}]}]}
- {name: push grenade, protections: [{against: area, save: 2}], ruling: "Push grenade gives only the witchwarper its +2, against every area."}

# Templates
- {name: always staggered, conditions: [staggered]}
- name: self-destruct
  actions: [{timing: automatic, trigger: falls, target: {area: around, radius: 10}, effects: [{save: reflex, damage: "1d6+{amount}", tags: electricity, on_save: half}]}]
- name: decompression gaze
  actions: [{timing: automatic, trigger: enemy turn, target: {range: 15}, tags: visual, effects: [{only: living, unless: android, save: fortitude, damage: "{damage}", tags: bludgeoning}]}]
- name: fatigue aura
  actions: [{timing: automatic, trigger: enemy turn, target: {range: 30}, effects: [{only: living, unless: fatigued, save: fortitude, condition: fatigued, rounds: 1}]}]
- {name: undead mastery, once_each: yes, actions: [{target: {range: 50}, effects: [{only: undead, save: will, condition: {name: controlled, betrays: 100, ends_on: source}}]}]}
- {name: ghoul fever, attacks: [{with: bite, riders: [{unless: disease, save: fortitude, condition: physical disease}]}]}
- {name: ghoul paralysis, attacks: [{with: [bite, claw], riders: [{unless: elf, save: fortitude, condition: {name: paralyzed, ends_on: save}, rounds: 1d4+1}]}]}
- {name: ghast paralysis, attacks: [{with: [bite, claw], riders: [{save: fortitude, condition: {name: paralyzed, ends_on: save}, rounds: 1d4+1}]}]}
- name: ghast stench
  once_each: yes
  actions: [{timing: automatic, trigger: enemy turn, target: {range: 10}, tags: poison, effects: [{only: living, save: fortitude, condition: sickened}]}]
- name: dominate
  once_each: yes
  actions: [{target: {range: 30}, tags: mind-affecting, effects: [{only: humanoid, save: will, condition: {name: controlled, betrays: 100, ends_on: source}}]}]
- {name: deft claws, attacks: [{with: claw, tags: magic}]}
- name: symbiend rage
  actions: [{timing: extra, target: self, uses: 1, effects: [{temporary_hp: "{cr}", condition: {name: raging, summary: It can make three attacks}, rounds: "{cr}"}]}]
  attacks: [{named: raging attack, with: melee, timing: full, requires: raging, times: 3, bonus: -5}]
