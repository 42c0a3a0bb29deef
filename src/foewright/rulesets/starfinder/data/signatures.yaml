# Saved creatures of release 0.1.0 have these abilities, and fights play them from this table.
- name: numbing venom
  follows: [sting, bite, tentacle]
  line: none
  save: Fortitude
  text: A living creature that its {attack} damages is sickened for 1d4 rounds (Fortitude DC {dc} negates). One that is already sickened is also staggered for 1 round.
  on_hit:
    - {when: wound, unless: [unliving], tags: [poison], save: fortitude}
    - {when: wound, unless: [unliving], tags: [poison], on_save: none, only: [sickened], condition: staggered, rounds: 1}
    - {when: wound, unless: [unliving], tags: [poison], on_save: none, condition: sickened, rounds: 1d4}
- name: hamstring
  follows: [bite, claw]
  line: none
  save: Reflex
  text: A creature that its {attack} damages moves at half speed until it regains any Hit Points, or for 1 minute (Reflex DC {dc} negates).
  on_hit: [{when: wound, save: reflex, condition: {name: hamstrung, speed: 50, ends_on: [healing]}, rounds: 10}]
- name: toss
  follows: [gore, slam, pincer]
  line: none
  save: Reflex
  text: Once a round, a creature no larger than it that its {attack} hits is thrown 10 feet and lands prone (Reflex DC {dc} negates).
  on_hit: [{unless: [prone, "{larger}"], save: reflex, push: 10, condition: prone}]
- name: clinging film
  follows: [pseudopod, vine]
  line: none
  save: Reflex
  text: A creature that its {attack} hits is entangled until it or an adjacent ally spends a move action scraping it clean (Reflex DC {dc} negates).
  # House ruling: its victim is clean again after one turn.
  on_hit: [{save: reflex, condition: {name: entangled, forbids: [full actions]}, rounds: 1}]
- name: grave chill
  follows: [slam, claw, chilling touch]
  line: none
  nature: Su
  save: Fortitude
  text: A living creature that its {attack} damages is fatigued for 1 minute (Fortitude DC {dc} negates).
  on_hit: [{when: wound, unless: [unliving], save: fortitude, condition: fatigued, rounds: 10}]
- name: snare line
  save: Reflex
  text: As a standard action it casts a sticky line at a creature within 30 feet, which is pulled 15 feet closer and is entangled for 1 round (Reflex DC {dc} negates).
  actions: [{target: {range: 30}, effects: [{save: reflex, push: -15, condition: entangled, rounds: 1}]}]
- name: death burst
  save: Reflex
  deals: energy
  text: When it drops to 0 Hit Points it bursts, dealing {damage} damage to each creature within 10 feet (Reflex DC {dc} half).
  actions:
    - timing: automatic
      trigger: falls
      target: {area: around, radius: 10}
      effects: [{damage: "{damage}", tags: "{type}", save: reflex, on_save: half}]
- name: backlash hide
  line: defensive
  nature: Su
  save: Reflex
  deals: energy
  text: Every 1d4 rounds, as a reaction to being hit in melee, it deals {damage} damage to an adjacent attacker (Reflex DC {dc} negates).
  actions:
    - timing: reaction
      trigger: hit in melee
      recharge: 1d4
      target: {range: 5}
      effects: [{damage: "{damage}", tags: "{type}", save: reflex}]
- name: rattling cry
  save: Will
  text: As a move action it makes each foe within 30 feet that hears it shaken for 1d4 rounds (Will DC {dc} negates). A creature need save against this only once a day.
  actions: [{timing: move, uses: 1, target: {range: 30, count: 20}, effects: [{save: will, condition: shaken, rounds: 1d4}]}]
- name: choking spores
  save: Fortitude
  text: Every 1d4 rounds, as a standard action, it fills the air or water within 15 feet with spores. A creature that breathes them is nauseated for 1 round (Fortitude DC {dc} negates). Active environmental protections keep them out.
  # House ruling: nobody's environmental protections are on.
  actions:
    - recharge: 1d4
      target: {area: around, radius: 15}
      effects: [{unless: [unliving], save: fortitude, condition: nauseated, rounds: 1}]
- name: battery leech
  save: Reflex
  text: As a move action it draws half the remaining charges from one powered weapon carried within 10 feet (the bearer's Reflex DC {dc} negates).
  # House ruling: half of the time that leaves too few charges, and its victim must reload.
  actions:
    - timing: move
      target: {range: 10}
      effects: [{save: reflex}, {on_save: none, chance: 50, condition: {name: reloading, forbids: [full actions, moving]}, rounds: 1}]
- name: luring light
  nature: Su
  save: Will
  text: As a standard action it makes one creature within 60 feet that can see it spend its next move action coming closer by a safe route (Will DC {dc} negates). This is a mind-affecting effect.
  actions:
    - target: {range: 60}
      tags: [mind-affecting, visual]
      effects: [{save: will, push: -30, condition: {name: lured, forbids: [moving, full actions]}, rounds: 1}]
- name: borrowed voice
  nature: Su
  save: Will
  text: As a move action it speaks in the voice of someone whom a creature within 60 feet has lost. That creature is off-target for 1 round (Will DC {dc} negates). This is a mind-affecting effect.
  actions: [{timing: move, target: {range: 60}, tags: [mind-affecting], effects: [{save: will, condition: off-target, rounds: 1}]}]
- name: slip aside
  line: defensive
  nature: Su
  text: Every 1d4 rounds, as a reaction to being missed by an attack, it teleports up to 20 feet to a space that it can see.
  actions: [{timing: reaction, trigger: missed, recharge: 1d4, target: self, effects: [{push: 20}]}]
- name: edict
  nature: Su
  save: Will
  text: As a move action it forbids one creature within 60 feet to attack it, to cast spells or to come closer, for 1 round. If the creature disobeys, it is staggered for the round after (Will DC {dc} negates).
  # House ruling: its victim disobeys, and is staggered at once.
  actions: [{timing: move, target: {range: 60}, effects: [{save: will, condition: staggered, rounds: 1}]}]
- name: marking beam
  text: As a move action it marks one creature that it can see. Until the start of its next turn, that creature gains no benefit from concealment or partial cover.
  actions: [{timing: move, effects: [{only: [concealed, invisible, in darkness], condition: marked, rounds: 1, worth: 5}]}]
- name: shifting hide
  line: defensive
  text: If it has not moved since the start of its last turn, it has concealment and can hide while observed.
  fight_rules: [still concealment]
- name: tremor
  save: Reflex
  text: Every 1d4 rounds, as a standard action, it knocks prone each other creature on the ground within 20 feet (Reflex DC {dc} negates).
  actions: [{recharge: 1d4, target: {area: around, radius: 20}, effects: [{unless: [flying], save: reflex, condition: prone}]}]
- name: into the seams
  save: Reflex
  text: A creature that leaves its space carries some of it along, and is off-target until it spends a move action brushing itself off (Reflex DC {dc} negates).
  # House ruling: each creature that it attacks then leaves its space.
  on_hit: [{save: reflex, condition: off-target, rounds: 1}]
