# What each spell does in a fight. Spells with several levels are in spell_levels.yaml.
# Range comes from spells.csv. Casting provokes unless the spell is a touch that says otherwise.
# What the first effect demands of its target ('only', 'unless') holds for the later effects too.

# Damage
- name: arcing surge
  actions:
    - target: {area: line}
      effects: [{save: reflex, on_save: half, damage: 10d6, tags: [electricity]}]
- name: call cosmos
  ruling: Those caught walk out of the sleet that it leaves.
  actions:
    - target: {area: burst, radius: 20}
      effects:
        - {damage: 4d6, tags: [fire]}
        - {damage: 3d6, tags: [cold]}
- name: caustic conversion
  actions:
    - effects:
        - {attack: ranged, against: EAC, damage: 4d4, tags: [acid]}
        - {condition: {name: caustic, ongoing: 5, damage_tags: [acid, energy]}, rounds: 1, per_level: {rounds: 1, every: 3}}
- name: chain surge
  ruling: Its first target is taken to carry electrical gear.
  actions:
    - target: {count: 11}
      effects: [{save: reflex, on_save: half, damage: 13d12, tags: [electricity]}]
- name: corrosive haze
  ruling: Its target steps out, so the cloud must be moved to strike again.
  actions:
    - effects:
        - {save: reflex, damage: 4d6, tags: [acid]}
        - {on_save: none, condition: {name: acid residue, ongoing: 10, damage_tags: [acid, energy]}, rounds: 1}
        - {on_self: yes, condition: {name: steering a haze, summary: Its spell is still at work.}, per_level: {rounds: 1}}
    - name: move it
      timing: move
      requires: [steering a haze]
      effects:
        - {save: reflex, damage: 4d6, tags: [acid]}
        - {on_save: none, condition: {name: acid residue, ongoing: 10, damage_tags: [acid, energy]}, rounds: 1}
- name: cosmic eddy
  ruling: Those caught walk out of it, and nobody enters.
  actions:
    - target: {area: burst, radius: 20}
      effects: [{save: reflex, on_save: half, damage: 4d6, tags: [bludgeoning], condition: prone}]
- name: crush skull
  actions:
    - tags: [death]
      effects:
        - {attack: ranged, against: EAC, damage: 4d8, only: [living]}
        - {save: fortitude, damage: 14d8}
        - {when: critical, on_save: none, damage: 14d8}
- name: disintegrate
  actions:
    - effects:
        - {attack: ranged, against: EAC, damage: 4d20}
        - {save: fortitude, damage: 10d20}
        - {when: critical, on_save: none, damage: 10d20}
- name: energy ray
  actions:
    - effects: [{attack: ranged, against: EAC, damage: 1d3, tags: [fire]}]
    - name: acid
      effects: [{attack: ranged, against: EAC, damage: 1d3, tags: [acid]}]
    - name: cold
      effects: [{attack: ranged, against: EAC, damage: 1d3, tags: [cold]}]
    - name: electricity
      effects: [{attack: ranged, against: EAC, damage: 1d3, tags: [electricity]}]
- name: entropic grasp
  provokes: no
  resisted: no
  instantaneous: yes
  ruling: The spell is lost if its first touch misses, and humanoids are taken to wear armor.
  actions:
    - effects:
        - {attack: melee, against: EAC, only: [humanoid]}
        - {save: fortitude, condition: {name: decayed armor, ac: -3}}
        - {on_self: yes, condition: {name: entropic touch, summary: Its spell is still at work.}, per_level: {rounds: 1}}
    - name: construct
      effects:
        - {attack: melee, against: EAC, only: [construct]}
        - {save: fortitude, damage: 6d12}
        - {when: critical, on_save: none, damage: 6d12}
        - {on_self: yes, condition: {name: entropic touch, summary: Its spell is still at work.}, per_level: {rounds: 1}}
    - name: again
      requires: [entropic touch]
      effects:
        - {attack: melee, against: EAC, only: [humanoid]}
        - {save: fortitude, condition: {name: decayed armor, ac: -3}}
    - name: construct, again
      requires: [entropic touch]
      effects:
        - {attack: melee, against: EAC, only: [construct]}
        - {save: fortitude, damage: 6d12}
        - {when: critical, on_save: none, damage: 6d12}
- name: explosive blast
  actions:
    - target: {area: burst, radius: 20}
      effects: [{save: reflex, on_save: half, damage: 9d6, tags: [fire]}]
- name: force blast
  maneuver: yes
  ruling: The bull rush is rolled for each target, and pushes 10 ft. at most.
  actions:
    - target: {area: cone}
      effects:
        - {save: reflex, on_save: half, damage: 2d6, tags: [force]}
        - {attack: ranged, against: KAC}
        - {margin: 8, push: 5}
        - {margin: 13, push: 5}
- name: gravitational singularity
  maneuver: yes
  resisted: no
  ruling: Each round it drags in those that it beats by 5, and they break free after a turn.
  actions:
    - timing: full
      target: {area: burst, radius: 10, count: 4}
      effects:
        - {on_self: yes, condition: {name: holding a singularity, summary: Its spell is still at work.}, per_level: {rounds: 1}}
        - {attack: ranged, against: KAC, bonus: 4, unless: [large, huge, gargantuan, colossal]}
        - {margin: 13, condition: {name: in a singularity, forbids: [moving], ongoing: 12d6}, rounds: 1}
    - name: pull
      timing: automatic
      trigger: turn start
      target: {area: burst, radius: 10, count: 4}
      requires: [holding a singularity]
      effects:
        - {attack: ranged, against: KAC, bonus: 4, unless: [large, huge, gargantuan, colossal]}
        - {margin: 13, condition: {name: in a singularity, forbids: [moving], ongoing: 12d6}, rounds: 1}
- name: hazard
  actions:
    - target: {area: burst, radius: 5}
      effects: [{save: reflex, damage: 1d3, tags: [fire]}]
    - name: acid
      target: {area: burst, radius: 5}
      effects: [{save: reflex, damage: 1d3, tags: [acid]}]
    - name: cold
      target: {area: burst, radius: 5}
      effects: [{save: reflex, damage: 1d3, tags: [cold]}]
    - name: electricity
      target: {area: burst, radius: 5}
      effects: [{save: reflex, damage: 1d3, tags: [electricity]}]
    - name: sonic
      target: {area: burst, radius: 5}
      effects: [{save: reflex, damage: 1d3, tags: [sonic]}]
- name: heat leech
  actions:
    - target: {area: cone}
      effects: [{save: reflex, on_save: half, damage: 13d8, tags: [cold]}]
- name: hurl forcedisk
  ruling: A disk that bounces deals 2d6 to its first target too.
  actions:
    - effects: [{attack: ranged, against: EAC, damage: 3d6, tags: [force]}]
    - name: bouncing
      target: {count: 5}
      effects: [{attack: ranged, against: EAC, damage: 2d6, tags: [force]}]
- name: inject nanobots
  provokes: no
  ruling: The confusion ends on another Fortitude save, where the rule has Will.
  actions:
    - effects:
        - {attack: melee, against: EAC, unless: [undead]}
        - {save: fortitude, on_save: half, damage: 4d8}
        - {when: critical, on_save: half, damage: 4d8}
        - {on_save: none, condition: {name: confused, ends_on: [save]}, per_level: {rounds: 1}}
- name: jolting surge
  provokes: no
  ruling: It does not get its +2 against electrical gear.
  actions:
    - effects: [{attack: melee, against: EAC, damage: 4d6, tags: [electricity]}]
- name: magic missile
  actions:
    - effects: [{attack: automatic, name: missile, times: 2, damage: 1d4+1, tags: [force]}]
    - name: three
      timing: full
      effects: [{attack: automatic, name: missile, times: 3, damage: 1d4+1, tags: [force]}]
- name: overheat
  actions:
    - target: {area: cone}
      effects: [{save: reflex, on_save: half, damage: 2d8, tags: [fire]}]
- name: psychokinetic strangulation
  ruling: It may change its victim as it concentrates.
  actions:
    - effects:
        - {save: fortitude, on_save: half, damage: 3d8, tags: [bludgeoning], only: [living]}
        - {on_save: none, condition: {name: held fast, forbids: [moving]}, rounds: 1}
        - {on_self: yes, condition: {name: strangling, summary: It is concentrating on the spell.}, rounds: 2}
    - name: sustain
      requires: [strangling]
      effects:
        - {save: fortitude, on_save: half, damage: 3d8, tags: [bludgeoning], only: [living]}
        - {on_save: none, condition: {name: held fast, forbids: [moving]}, rounds: 1}
        - {on_self: yes, condition: {name: strangling, summary: It is concentrating on the spell.}, rounds: 2}
- name: reflecting armor
  ruling: It turns back the first hit, which is taken to deal 10 or more.
  actions:
    - effects:
        - {condition: {name: reflecting armor, summary: It can turn one blow back.}, per_level: {rounds: 100}, worth: 5, unless: [reflecting armor]}
    - name: reflect
      timing: reaction
      trigger: hit
      target: {range: 100}
      requires: [reflecting armor]
      effects:
        - {save: reflex, on_save: half, damage: 10, tags: [force]}
        - {on_self: yes, remove: [reflecting armor]}
- name: rewire flesh
  actions:
    - effects:
        - {save: will, only: [living], condition: {name: rewired, ac: -2, speed: 50, forbids: [reactions], ongoing: 3d6, damage_tags: [slashing, kinetic], tags: [flat-footed], special: fortitude halves}, per_level: {rounds: 1}}
- name: mass rewire flesh
  target_every: 1
  actions:
    - effects:
        - {save: will, only: [living], condition: {name: rewired, ac: -2, speed: 50, forbids: [reactions], ongoing: 3d6, damage_tags: [slashing, kinetic], tags: [flat-footed], special: fortitude halves}, per_level: {rounds: 1}}
- name: shadowy fleet
  ruling: There is room for it overhead, and nobody disbelieves it.
  actions:
    - target: {area: burst, radius: 60, spares_allies: yes}
      effects:
        - {save: reflex, on_save: half, damage: 3d6, tags: [piercing]}
        - {on_save: half, damage: 3d6, tags: [fire]}
        - {on_self: yes, condition: {name: calling a fleet, summary: Its spell is still at work.}, per_level: {rounds: 1}}
    - name: strafe
      timing: automatic
      trigger: turn start
      target: {area: burst, radius: 60, spares_allies: yes}
      requires: [calling a fleet]
      effects:
        - {save: reflex, on_save: half, damage: 3d6, tags: [piercing]}
        - {on_save: half, damage: 3d6, tags: [fire]}
- name: snuff life
  target_every: 2
  instantaneous: yes
  ruling: One of CR 5 or less that saves takes half of 10d20, and is not left at 1 HP.
  actions:
    - tags: [death]
      effects:
        - {save: fortitude, on_save: half, damage: 6d20, only: [living]}
        - {up_to_level: 14, on_save: half, damage: 2d20, condition: staggered, rounds: 3}
        - {up_to_level: 10, on_save: half, damage: 2d20, condition: stunned, rounds: 3}
        - {up_to_level: 5, on_save: none, kills: yes}
- name: synapse overload
  provokes: no
  instantaneous: yes
  actions:
    - tags: [mind-affecting]
      effects:
        - {attack: melee, against: EAC, damage: 18d8, only: [living]}
        - {save: fortitude, condition: staggered, rounds: 10}
- name: telekinetic projectile
  resisted: no
  actions:
    - effects: [{attack: ranged, against: KAC, damage: 1d6, tags: [bludgeoning]}]
- name: wall of fire
  ruling: It is laid through its targets, who then keep clear of it.
  actions:
    - target: {area: line, count: 4}
      effects:
        - {damage: 5d6, tags: [fire]}
        - {only: [undead], damage: 5d6, tags: [fire]}
- name: miracle
  adds_modifier: yes
  ruling: It is used as a mind thrust or a mystic cure.
  actions:
    - target: {range: 60}
      tags: [mind-affecting]
      effects: [{save: will, save_bonus: -1, on_save: half, damage: 17d10, unless: [mindless]}]
    - name: cure
      target: {who: ally, range: 5}
      effects: [{heal: 20d8, only: [living]}]
- name: wish
  ruling: It is used as a chain surge.
  actions:
    - target: {count: 11, range: 1000}
      effects: [{save: reflex, save_bonus: -1, on_save: half, damage: 13d12, tags: [electricity]}]

# Control
- name: bestow curse
  provokes: no
  actions:
    - tags: [curse]
      effects:
        - {attack: melee, against: EAC}
        - {save: will, condition: {name: cursed, loses_turn: 50, tags: [curse]}}
    - name: penalty
      tags: [curse]
      effects:
        - {attack: melee, against: EAC}
        - {save: will, condition: {name: cursed, attack: -4, saves: -4, tags: [curse]}}
- name: charm monster
  ruling: One who is charmed attacks nobody until hurt.
  actions:
    - tags: [mind-affecting, charm]
      effects:
        - {save: will, save_bonus: 5, only: [living], condition: {name: charmed, forbids: [attacks], ends_on: [damage, source]}, per_level: {rounds: 100}}
- name: charm person
  ruling: One who is charmed attacks nobody until hurt.
  actions:
    - tags: [mind-affecting, charm]
      effects:
        - {save: will, save_bonus: 5, only: [humanoid], condition: {name: charmed, forbids: [attacks], ends_on: [damage, source]}, per_level: {rounds: 100}}
- name: command
  ruling: The word is always "halt", and is understood.
  actions:
    - tags: [mind-affecting, compulsion]
      effects: [{save: will, only: [living], condition: dazed, rounds: 1}]
- name: greater command
  target_every: 1
  ruling: The word is always "halt", and is understood.
  actions:
    - tags: [mind-affecting, compulsion]
      effects: [{save: will, only: [living], condition: {name: dazed, ends_on: [save]}, per_level: {rounds: 1}}]
- name: command undead
  ruling: Even the mindless get a save, and one that fails attacks nobody until hurt.
  actions:
    - effects:
        - {save: will, only: [undead], condition: {name: charmed, forbids: [attacks], ends_on: [damage, source]}, per_level: {rounds: 100}}
- name: confusion
  actions:
    - target: {area: burst, radius: 15}
      tags: [mind-affecting, compulsion]
      effects: [{save: will, condition: confused, per_level: {rounds: 1}}]
- name: lesser confusion
  actions:
    - tags: [mind-affecting, compulsion]
      effects: [{save: will, only: [living], condition: confused, rounds: 1}]
- name: control gravity
  resisted: no
  ruling: It removes gravity, and one who saves has got clear.
  actions:
    - target: {area: burst, radius: 15}
      effects: [{save: fortitude, condition: {name: off-kilter, ends_on: [save]}, per_level: {rounds: 1}}]
- name: control machines
  cr_over_level: 1
  total_cr_per_level: 2
  resisted: no
  ruling: Keeping control takes none of its actions.
  actions:
    - target: {count: 20}
      effects:
        - {save: will, only: [technological], condition: {name: controlled, betrays: 100, ends_on: [source]}, per_level: {rounds: 1}}
- name: control undead
  cr_over_level: 1
  total_cr_per_level: 2
  actions:
    - target: {count: 20}
      effects:
        - {save: will, only: [undead], condition: {name: controlled, betrays: 100, ends_on: [source]}, per_level: {rounds: 10}}
- name: daze
  instantaneous: yes
  actions:
    - tags: [mind-affecting, compulsion]
      effects:
        - {save: will, only: [humanoid], unless: [hardened to daze], up_to_level: 3, condition: dazed, rounds: 1}
        - {on_save: none, condition: {name: hardened to daze, summary: The spell cannot daze it again.}, rounds: 10}
- name: daze monster
  instantaneous: yes
  actions:
    - tags: [mind-affecting, compulsion]
      effects:
        - {save: will, only: [living], unless: [hardened to daze], up_to_level: 5, condition: dazed, rounds: 1}
        - {on_save: none, condition: {name: hardened to daze, summary: The spell cannot daze it again.}, rounds: 10}
- name: deep slumber
  actions:
    - timing: full
      target: {area: burst, radius: 10, levels: 8}
      tags: [mind-affecting, compulsion, sleep]
      effects: [{save: will, only: [living], condition: asleep, per_level: {rounds: 10}}]
- name: dimensional anchor
  actions:
    - effects:
        - {attack: ranged, against: EAC}
        - {condition: {name: anchored, summary: It cannot teleport or change planes.}, per_level: {rounds: 10}}
- name: discharge
  resisted: no
  instantaneous: yes
  ruling: It staggers a technological construct, or drains a humanoid's weapon, which takes a move action to reload.
  actions:
    - effects: [{save: fortitude, only: [technological], condition: {name: staggered, ends_on: [save]}, rounds: 1d4}]
    - name: weapon
      effects: [{save: fortitude, only: [humanoid], condition: {name: out of charge, forbids: [full actions]}, rounds: 1}]
- name: greater discharge
  resisted: no
  instantaneous: yes
  ruling: It staggers a technological construct, or drains a humanoid's weapon, which takes a move action to reload.
  actions:
    - target: {area: burst, radius: 20}
      effects: [{save: fortitude, only: [technological], condition: {name: staggered, ends_on: [save]}, rounds: 1d4}]
    - name: weapons
      target: {area: burst, radius: 20}
      effects: [{save: fortitude, only: [humanoid], condition: {name: out of charge, forbids: [full actions]}, rounds: 1}]
- name: dispel magic
  resisted: no
  ruling: The check succeeds half of the time, as against an equal caster, and ends all spells of a kind on its target.
  actions:
    - effects: [{only: [helpful spell], chance: 50, remove: [helpful spell], worth: 30}]
    - name: on an ally
      target: ally
      effects: [{chance: 50, remove: [harmful spell]}]
- name: greater dispel magic
  resisted: no
  ruling: The check succeeds half of the time, as against an equal caster, and ends all spells of a kind on its target.
  actions:
    - effects: [{only: [helpful spell], chance: 50, remove: [helpful spell], worth: 50}]
    - name: on allies
      target: {who: ally, area: burst, radius: 20}
      effects: [{chance: 50, remove: [harmful spell]}]
- name: dominate person
  ruling: Fighting its friends is against its nature, so it saves again each turn, without the +2.
  actions:
    - timing: full
      tags: [mind-affecting, compulsion]
      effects:
        - {attack: ranged, against: EAC, only: [humanoid]}
        - {save: will, condition: {name: controlled, betrays: 100, ends_on: [save, source]}, per_level: {rounds: 100}}
- name: enervation
  actions:
    - effects:
        - {attack: ranged, against: EAC, unless: [undead]}
        - {condition: negative level}
        - {condition: negative level}
- name: fatigue
  provokes: no
  actions:
    - effects:
        - {attack: melee, against: EAC, unless: [fatigued, exhausted]}
        - {save: fortitude, condition: fatigued, per_level: {rounds: 1}}
- name: feeblemind
  actions:
    - tags: [mind-affecting, compulsion]
      effects:
        - {attack: ranged, against: EAC}
        - {save: will, condition: {name: feebleminded, forbids: [spells]}}
- name: flesh to stone
  actions:
    - tags: [petrification]
      effects:
        - {attack: ranged, against: EAC, unless: [construct, incorporeal]}
        - {save: fortitude, condition: petrified}
- name: fog cloud
  resisted: no
  ruling: Those in it take two rounds to get out. It hinders both sides alike, so it is cast only as a priority.
  actions:
    - target: {area: burst, radius: 20}
      effects: [{condition: {name: in fog, misses: 50, concealed: 50}, rounds: 2}]
- name: grease
  resisted: no
  actions:
    - target: {area: burst, radius: 5}
      effects: [{save: reflex, condition: prone}]
- name: hold monster
  actions:
    - tags: [mind-affecting, compulsion]
      effects: [{save: will, only: [living], condition: {name: paralyzed, ends_on: [save]}, per_level: {rounds: 1}}]
- name: hold person
  actions:
    - tags: [mind-affecting, compulsion]
      effects: [{save: will, only: [humanoid], condition: {name: paralyzed, ends_on: [save]}, per_level: {rounds: 1}}]
- name: inflict pain
  actions:
    - tags: [mind-affecting, pain]
      effects:
        - {save: will, condition: {name: in pain, attack: -2}, per_level: {rounds: 1}}
        - {when: saved, condition: {name: in pain, attack: -2}, rounds: 1}
- name: mass inflict pain
  target_every: 1
  actions:
    - tags: [mind-affecting, pain]
      effects:
        - {save: will, condition: {name: in pain, attack: -2}, per_level: {rounds: 1}}
        - {when: saved, condition: {name: in pain, attack: -2}, rounds: 1}
- name: instant virus
  actions:
    - effects:
        - {attack: melee, against: EAC, only: [technological]}
        - {save: fortitude, condition: {name: infected, summary: The disease is latent for an hour.}}
- name: irradiate
  resisted: no
  ruling: Armor does not stop it, and it runs its course like any Constitution poison.
  actions:
    - target: {area: burst, radius: 10}
      tags: [radiation, poison]
      effects: [{save: fortitude, condition: Constitution poison}]
- name: mental block
  target_every: 1
  unmodelled: its bar on feats and abilities
  actions:
    - tags: [mind-affecting]
      effects: [{save: will, condition: {name: blocked, forbids: [spells], ends_on: [save]}, per_level: {rounds: 1}}]
- name: microbot assault
  resisted: no
  ruling: It does not concentrate, and the -2 counts for every attack while it lasts.
  actions:
    - target: {area: burst, radius: 5}
      effects: [{condition: {name: swarmed, attack: -2, ac: -2}, rounds: 2}]
- name: overload systems
  provokes: no
  ruling: The chance is rolled once for a whole turn.
  actions:
    - tags: [compulsion]
      effects:
        - {attack: melee, against: EAC}
        - {save: fortitude, condition: {name: overloaded, loses_turn: 50}, per_level: {rounds: 1}}
- name: plane shift
  actions:
    - effects:
        - {attack: melee, against: EAC}
        - {save: will, condition: {name: banished, loses_turn: 100, defeats: yes}}
- name: ray of exhaustion
  actions:
    - effects:
        - {attack: ranged, against: EAC}
        - {save: fortitude, condition: exhausted, per_level: {rounds: 10}}
        - {when: saved, condition: fatigued, per_level: {rounds: 10}}
- name: resilient sphere
  ruling: Nobody breaks the globe, and its caster lets the captive out once all its allies have fallen.
  actions:
    - tags: [force]
      effects:
        - {save: reflex, unless: [huge, gargantuan, colossal], condition: {name: enclosed, loses_turn: 100, defeats: yes, ends_on: [last ally]}, per_level: {rounds: 10}}
- name: slow
  target_every: 1
  actions:
    - effects:
        - {save: will, remove: [hasted], condition: {name: slowed, speed: 50, forbids: [full actions, reactions], tags: [staggered]}, per_level: {rounds: 1}}
- name: song of the cosmos
  actions:
    - target: {area: around, radius: 20}
      tags: [mind-affecting, compulsion]
      effects: [{save: will, condition: fascinated, rounds: 1}]
- name: soothing protocol
  cr_over_level: -1
  actions:
    - effects:
        - {attack: melee, against: EAC, only: [technological]}
        - {condition: {name: pacified, forbids: [attacks], ends_on: [damage]}, per_level: {rounds: 100}}
- name: suggestion
  ruling: It suggests a truce, which lasts until the target is hurt.
  actions:
    - tags: [mind-affecting, compulsion]
      effects:
        - {save: will, only: [living], condition: {name: persuaded, forbids: [attacks], ends_on: [damage]}, per_level: {rounds: 100}}
- name: mass suggestion
  target_every: 1
  ruling: It suggests a truce, which lasts until the target is hurt.
  actions:
    - tags: [mind-affecting, compulsion]
      effects:
        - {save: will, only: [living], condition: {name: persuaded, forbids: [attacks], ends_on: [damage]}, per_level: {rounds: 100}}
- name: synaptic pulse
  actions:
    - target: {area: around, radius: 20}
      tags: [mind-affecting, compulsion]
      effects: [{save: will, condition: stunned, rounds: 1}]
- name: greater synaptic pulse
  instantaneous: yes
  actions:
    - target: {area: around, radius: 20}
      tags: [mind-affecting, compulsion]
      effects:
        - {save: will, condition: stunned, rounds: 1d4}
        - {when: saved, condition: sickened, rounds: 1}
- name: telekinesis
  maneuver: yes
  other_save: will
  ruling: It grapples or trips, and has nothing at hand to fling.
  actions:
    - effects:
        - {on_self: yes, condition: {name: gripping, summary: It is concentrating on the spell.}, rounds: 2}
        - {attack: ranged, against: KAC}
        - {margin: 8, condition: grappled, rounds: 1}
    - name: trip
      effects:
        - {on_self: yes, condition: {name: gripping, summary: It is concentrating on the spell.}, rounds: 2}
        - {attack: ranged, against: KAC}
        - {margin: 8, condition: prone}
    - name: grapple again
      requires: [gripping]
      effects:
        - {on_self: yes, condition: {name: gripping, summary: It is concentrating on the spell.}, rounds: 2}
        - {attack: ranged, against: KAC}
        - {margin: 8, condition: grappled, rounds: 1}
    - name: trip again
      requires: [gripping]
      effects:
        - {on_self: yes, condition: {name: gripping, summary: It is concentrating on the spell.}, rounds: 2}
        - {attack: ranged, against: KAC}
        - {margin: 8, condition: prone}
- name: unwilling guardian
  cr_over_level: -1
  ruling: The guardian fights its own side, and does not shield the caster.
  actions:
    - tags: [mind-affecting, compulsion]
      effects: [{save: will, condition: {name: controlled, betrays: 100, ends_on: [source]}, per_level: {rounds: 1}}]
- name: wall of force
  resisted: no
  ruling: It cuts off as many as two foes, who take two rounds to get around it.
  actions:
    - target: {count: 2}
      effects: [{condition: {name: walled off, forbids: [attacks], concealed: 100}, rounds: 2}]
- name: wall of steel
  resisted: no
  instantaneous: yes
  ruling: It cuts off as many as two foes, who take two rounds to get around it.
  actions:
    - target: {count: 2}
      effects: [{condition: {name: walled off, forbids: [attacks], concealed: 100}, rounds: 2}]
- name: waves of fatigue
  actions:
    - target: {area: cone}
      effects: [{only: [living], unless: [fatigued, exhausted], condition: fatigued}]
- name: wisp ally
  resisted: no
  ruling: It always gives covering fire, which counts against every attack of that foe.
  actions:
    - effects: [{condition: {name: dogged by a wisp, attack: -2}, per_level: {rounds: 1}}]

# Healing
- name: rapid repair
  ruling: It restores the mean of 2d8 each round.
  actions:
    - target: ally
      effects: [{only: [construct], condition: {name: being repaired, heals: 9}, rounds: 10}]
- name: regenerate
  instantaneous: yes
  ruling: It works at once, and its caster loses the next two turns.
  actions:
    - target: ally
      timing: full
      effects:
        - {heal: 12d8, remove: [fatigued, exhausted], only: [living]}
        - {on_self: yes, condition: {name: still casting, loses_turn: 100}, rounds: 3}
- name: remove affliction
  ruling: The check succeeds half of the time.
  actions:
    - target: ally
      effects: [{chance: 50, remove: [curse, disease, poison]}]
- name: lesser remove condition
  provokes: no
  ruling: It ends every one of its conditions, where the rule has one.
  actions:
    - target: ally
      effects: [{remove: [shaken, sickened, staggered]}]
- name: remove condition
  provokes: no
  ruling: It ends every one of its conditions, where the rule has one.
  actions:
    - target: ally
      effects: [{remove: [frightened, nauseated, paralyzed, shaken, sickened, staggered]}]
- name: greater remove condition
  provokes: no
  actions:
    - target: ally
      effects: [{remove: [cowering, dazed, frightened, nauseated, panicked, paralyzed, shaken, sickened, staggered, stunned]}]
- name: remove radioactivity
  ruling: The check succeeds half of the time.
  actions:
    - target: ally
      effects: [{chance: 50, remove: [radiation]}]
- name: restoration
  instantaneous: yes
  ruling: It works at once, and its caster loses the next two turns.
  actions:
    - target: ally
      timing: full
      effects:
        - {remove: [fatigued, exhausted, negative level]}
        - {on_self: yes, condition: {name: still casting, loses_turn: 100}, rounds: 3}
- name: lesser restoration
  instantaneous: yes
  ruling: It works at once, and its caster loses the next two turns.
  actions:
    - target: ally
      timing: full
      effects:
        - {remove: [fatigued]}
        - {on_self: yes, condition: {name: still casting, loses_turn: 100}, rounds: 3}
- name: stabilize
  actions:
    - target: ally
      effects: [{special: stabilize, only: [living]}]
- name: healing junkbot
  ruling: The robot stabilizes one who is dying.
  actions:
    - timing: full
      target: {who: ally, range: 30}
      effects: [{special: stabilize}]

# Help and protection
- name: death ward
  actions:
    - target: ally
      effects:
        - {only: [living], condition: {name: death ward, protections: [{against: [death], save: 4}, {against: [negative level]}]}, per_level: {rounds: 10}}
- name: dimension door
  ruling: It is used to escape a hold.
  actions:
    - target: self
      effects: [{remove: [grappled, pinned, entangled, swallowed]}]
- name: displacement
  actions:
    - target: ally
      effects: [{condition: {name: displaced, concealed: 50}, per_level: {rounds: 1}}]
- name: enshrining refuge
  other_save: will
  ruling: The attacker's save is an even chance.
  actions:
    - target: {who: ally, area: burst, radius: 40}
      effects: [{condition: {name: enshrined, concealed: 50, ends_on: [attacking]}, per_level: {rounds: 1}}]
- name: haste
  target_every: 1
  actions:
    - target: ally
      effects: [{remove: [slowed], condition: {name: hasted, speed: 200, mobile: yes}, per_level: {rounds: 1}}]
- name: invisibility
  actions:
    - target: ally
      effects: [{condition: {name: invisible, ends_on: [attacking]}, per_level: {rounds: 10}}]
- name: greater invisibility
  actions:
    - target: ally
      effects: [{condition: invisible, per_level: {rounds: 1}}]
- name: mass invisibility
  ruling: An attack reveals only the one who makes it.
  actions:
    - target: {who: ally, count: 100}
      effects: [{condition: {name: invisible, ends_on: [attacking]}, per_level: {rounds: 10}}]
- name: life bubble
  target_every: 1
  actions:
    - target: ally
      effects: [{condition: {name: in a life bubble, protections: [inhaled]}, per_level: {rounds: 100}}]
- name: mirror image
  actions:
    - effects:
        - {unless: [mirror images], special: mirror image, condition: {name: mirror images, summary: Attacks may strike a double.}, per_level: {rounds: 10}, worth: 15}
- name: mislead
  other_save: disbelief
  ruling: Nobody is fooled by the double.
  actions:
    - effects: [{condition: invisible, per_level: {rounds: 1}}]
- name: probability prediction
  ruling: The second roll counts as +4 on its next attack.
  actions:
    - effects: [{condition: {name: forewarned, attack: 4, ends_on: [attacking]}, per_level: {rounds: 1}}]
- name: lesser resistant armor
  ruling: Against energy it picks fire, electricity, cold and acid, in that order. No armor is needed.
  actions:
    - target: ally
      effects: [{condition: {name: resistant armor, protections: [{against: [kinetic], less: 5}]}, per_level: {rounds: 100}}]
    - name: energy
      target: ally
      effects:
        - {condition: {name: resistant armor, protections: [{against: [fire, electricity], less: 5}]}, per_level: {rounds: 100}}
- name: resistant armor
  ruling: Against energy it picks fire, electricity, cold and acid, in that order. No armor is needed.
  actions:
    - target: ally
      effects: [{condition: {name: resistant armor, protections: [{against: [kinetic], less: 10}]}, per_level: {rounds: 100}}]
    - name: energy
      target: ally
      effects:
        - {condition: {name: resistant armor, protections: [{against: [fire, electricity, cold], less: 10}]}, per_level: {rounds: 100}}
- name: greater resistant armor
  ruling: Against energy it picks fire, electricity, cold and acid, in that order. No armor is needed.
  actions:
    - target: ally
      effects: [{condition: {name: resistant armor, protections: [{against: [kinetic], less: 15}]}, per_level: {rounds: 100}}]
    - name: energy
      target: ally
      effects:
        - {condition: {name: resistant armor, protections: [{against: [fire, electricity, cold, acid], less: 15}]}, per_level: {rounds: 100}}
- name: resistant aegis
  actions:
    - target: {who: ally, count: 10}
      effects: [{condition: {name: resistant armor, protections: [{against: [kinetic], less: 5}]}, per_level: {rounds: 10}}]
    - name: energy
      target: {who: ally, count: 10}
      effects:
        - {condition: {name: resistant armor, protections: [{against: [fire, electricity, cold, acid, sonic], less: 5}]}, per_level: {rounds: 10}}
- name: see invisibility
  resisted: no
  ruling: It points out what it sees, so that its whole side can aim at it.
  actions:
    - target: {range: 120}
      effects: [{only: [invisible], remove: [invisible], worth: 30}]
- name: true seeing
  resisted: no
  ruling: It points out what it sees, so that its whole side can aim at it.
  actions:
    - target: {range: 120}
      effects: [{only: [invisible, displaced, mirror images], remove: [invisible, displaced, mirror images], worth: 50}]
- name: spider climb
  ruling: Fights have no walls to climb.
  actions:
    - target: ally
      effects: [{condition: {name: clinging, summary: It has a climb speed of 20 ft.}, per_level: {rounds: 100}}]
- name: supercharge weapon
  ruling: It charges its own weapon, adds the mean of 4d6, and makes one attack with it.
  actions:
    - target: self
      effects: [{condition: {name: supercharged, damage: 14, forbids: [full actions], ends_on: [attacking]}, rounds: 2}]

# Summoning. The numbers of what comes are in combat/summoning.py.
- name: battle junkbot
  actions:
    - timing: full
      target: self
      effects: [{summon: {name: battle junkbot}, per_level: {rounds: 1}}]

# Escapes. A simulated creature never runs away, so these are for the table.
- name: ethereal jaunt
  actions:
    - target: self
      effects: [{condition: {name: gone, loses_turn: 100, defeats: yes}}]
- name: interplanetary teleport
  actions:
    - target: self
      effects: [{condition: {name: gone, loses_turn: 100, defeats: yes}}]
- name: shadow walk
  other_save: will
  actions:
    - target: self
      effects: [{condition: {name: gone, loses_turn: 100, defeats: yes}}]
- name: telepathic jaunt
  actions:
    - target: self
      effects: [{condition: {name: gone, loses_turn: 100, defeats: yes}}]
- name: teleport
  actions:
    - target: self
      effects: [{condition: {name: gone, loses_turn: 100, defeats: yes}}]

# These could change a fight, and are not played.
- {name: animate dead}
- {name: destruction protocol, other_save: will}
- {name: mind swap, other_save: will}
- {name: shield other}
- {name: subjective reality}

# These take too long to cast in a fight, or do nothing in one.
- {name: arcane eye, for_fights: no}
- {name: arcane sight, for_fights: no}
- {name: augury, for_fights: no}
- {name: break enchantment, for_fights: no}
- {name: clairaudience/clairvoyance, for_fights: no}
- {name: commune with nature, for_fights: no}
- {name: comprehend languages, for_fights: no}
- {name: contact other plane, for_fights: no}
- {name: dancing lights, for_fights: no}
- {name: darkvision, for_fights: no}
- {name: detect affliction, for_fights: no}
- {name: detect magic, for_fights: no}
- {name: detect radiation, for_fights: no}
- {name: detect tech, for_fights: no}
- {name: detect thoughts, for_fights: no, other_save: will}
- {name: discern lies, for_fights: no, other_save: will}
- {name: disguise self, for_fights: no, other_save: disbelief}
- {name: divination, for_fights: no}
- {name: erase, for_fights: no}
- {name: ghost sound, for_fights: no, other_save: disbelief}
- {name: grave words, for_fights: no}
- {name: handy junkbot, for_fights: no}
- {name: hold portal, for_fights: no}
- {name: hologram memory, for_fights: no, other_save: will}
- {name: holographic terrain, for_fights: no, other_save: disbelief}
- {name: identify, for_fights: no}
- {name: implant data, for_fights: no}
- {name: keen senses, for_fights: no}
- {name: knock, for_fights: no}
- {name: logic bomb, for_fights: no, other_save: fortitude}
- {name: make whole, for_fights: no}
- {name: mending, for_fights: no}
- {name: mind probe, for_fights: no, other_save: will}
- {name: mindlink, for_fights: no}
- {name: modify memory, for_fights: no, other_save: will}
- {name: nondetection, for_fights: no}
- {name: passwall, for_fights: no}
- {name: planar barrier, for_fights: no}
- {name: private sanctum, for_fights: no}
- {name: prying eyes, for_fights: no}
- {name: psychic surgery, for_fights: no}
- {name: psychokinetic hand, for_fights: no}
- {name: raise dead, for_fights: no}
- {name: recharge, for_fights: no}
- {name: reincarnate, for_fights: no}
- {name: remote operation, for_fights: no}
- {name: retrocognition, for_fights: no}
- {name: security seal, for_fights: no}
- {name: share language, for_fights: no}
- {name: speak with dead, for_fights: no, other_save: will}
- {name: status, for_fights: no}
- {name: sympathetic vibration, for_fights: no}
- {name: telepathic bond, for_fights: no}
- {name: telepathic message, for_fights: no}
- {name: telepathy, for_fights: no}
- {name: terraform, for_fights: no}
- {name: token spell, for_fights: no}
- {name: tongues, for_fights: no}
- {name: transfer charge, for_fights: no}
- {name: unseen servant, for_fights: no}
- {name: veil, for_fights: no, other_save: will}
- {name: vision, for_fights: no}
- {name: zone of truth, for_fights: no, other_save: will}
