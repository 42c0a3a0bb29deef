# Abilities that class grafts give.
- {name: true expertise, kind: class feature, spends_rp: yes, summary: The envoy's crowning skill.}
- name: custom rig
  kind: class feature
  shows: "[{grade} ]custom rig"
  summary: The mechanic's tools and hacking kit.
  parameters: [{name: grade}]
  by_cr: {grade: {7: expert, 13: advanced, 19: superior}}
- {name: overload, kind: class feature, line: offensive, shows: "overload (DC {dc})", summary: It shorts out a device.}
- {name: remote hack, kind: class feature, shows: "remote hack (DC {dc})", summary: It hacks from a distance.}
- name: miracle worker
  kind: class feature
  shows: "miracle worker {uses}/day"
  summary: It improves or mends gear in a moment.
  parameters: [{name: uses, kind: whole, low: 1}]
  by_cr: {uses: {0: 1, 11: 2, 16: 3}}
- {name: override, kind: class feature, line: offensive, summary: Its overload affects technological creatures.}
- {name: ghost in the machine, kind: class feature, spends_rp: yes, line: offensive, summary: It takes control of what it overrides.}
- {name: target tracking, kind: class feature, line: offensive, summary: A move action gives +2 to attacks on one foe.}
- {name: twin tracking, kind: class feature, line: offensive, summary: It tracks two foes.}
- {name: quad tracking, kind: class feature, line: offensive, summary: It tracks four foes.}
- {name: wireless hack, kind: class feature, summary: Its exocortex hacks while it acts.}
- {name: multitasking, kind: class feature, summary: Its exocortex tracks and hacks at once.}
- {name: transcendence, kind: class feature, spends_rp: yes, summary: It sends its mind out of its body.}
- {name: enlightenment, kind: class feature, summary: The mystic's crowning power.}
- name: operative's edge
  kind: class feature
  line: none
  house_ruling: yes
  summary: "Initiative +1, and +1 for every 4 CR."
  adds_to: init
  parameters: [{name: amount, kind: whole}]
  by_cr: {amount: {0: 1, 4: 2, 8: 3, 12: 4, 16: 5, 20: 6, 24: 7}}
- name: trick attack
  kind: class feature
  line: offensive
  shows: "trick attack +{extra}"
  summary: Extra damage after a skill check.
  parameters: [{name: extra, kind: dice}]
  by_cr: {extra: {0: 1d4, 3: 1d8, 5: 3d8, 7: 4d8, 9: 5d8, 11: 6d8, 13: 7d8, 15: 8d8, 17: 9d8, 19: 10d8}}
- {name: evasion, kind: class feature, line: defensive, summary: No damage on a Reflex save for half., fight_rules: [evasion]}
- name: quick movement
  kind: class feature
  line: none
  summary: A faster land speed.
  adds_to: speed
  parameters: [{name: amount, kind: whole}]
  by_cr: {amount: {0: 10, 9: 20, 15: 30}}
- {name: debilitating trick, kind: class feature, line: offensive, summary: A trick attack leaves the foe flat-footed or off-target.}
- {name: uncanny agility, kind: class feature, line: defensive, summary: It is never flat-footed or flanked.}
- {name: triple attack, kind: class feature, line: offensive, summary: Three attacks in a full attack.}
- {name: quad attack, kind: class feature, line: offensive, summary: Four attacks in a full attack.}
- {name: double debilitation, kind: class feature, line: offensive, summary: Two effects from a debilitating trick.}
- {name: supreme operative, kind: class feature, summary: The operative's crowning skill.}
- name: black hole
  kind: class feature
  line: offensive
  nature: Su
  house_ruling: yes
  shows: "black hole ({range}-ft. radius, pull {pull} ft., DC {dc})"
  summary: It pulls creatures toward it; Fortitude negates.
  parameters: [{name: range, kind: whole, low: 0}, {name: pull, kind: whole, low: 0}]
  by_cr: {range: {0: 20, 5: 25, 9: 30, 13: 35, 17: 40}, pull: {0: 10, 5: 15, 9: 20, 13: 25, 17: 30}}
- name: supernova
  kind: class feature
  line: offensive
  nature: Su
  house_ruling: yes
  shows: "supernova ({range}-ft. radius, {damage}, DC {dc})"
  summary: It bursts with CR + 1 dice of fire; Reflex half.
  deals: breath
  parameters:
    - {name: range, kind: whole, low: 0}
    - {name: damage, kind: choice, many: yes, choices: [acid, cold, electricity, fire, sonic], default: fire, help: The type of damage}
    - {name: dice, kind: dice, help: Its damage whatever the CR}
  by_cr: {range: {0: 10, 9: 15, 17: 20}}
- {name: flashing strikes, kind: class feature, line: offensive, summary: A melee full attack at -3.}
- {name: onslaught, kind: class feature, line: offensive, summary: Three attacks at -6 in a full attack.}
- {name: stellar apotheosis, kind: class feature, summary: It is fully attuned when a fight starts.}
- {name: kill shot, kind: class feature, line: offensive, spends_rp: yes, shows: "kill shot (DC {dc})", summary: One attack that may kill outright.}
- {name: spell cache, kind: class feature, summary: One more spell a day.}
- name: cache capacitor
  kind: class feature
  shows: "cache capacitor {slots}"
  summary: A spell that lasts all day.
  parameters: [{name: slots, kind: whole, low: 1}]
  by_cr: {slots: {0: 1, 12: 2, 18: 3}}
- {name: infinite worlds, kind: class feature, line: offensive, nature: Su, shows: "infinite worlds (DC {dc})", summary: It spends a spell slot to warp the ground; 3/day at each level that has no daily count.}
- name: alternate outcome
  kind: class feature
  shows: "alternate outcome {uses}/day"
  summary: It has a roll made again.
  parameters: [{name: uses, kind: whole, low: 1}]
  by_cr: {uses: {0: 1, 12: 2, 18: 3}}
- {name: reality stutter, kind: class feature, spends_rp: yes, summary: The witchwarper's crowning power.}
