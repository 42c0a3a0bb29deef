# Abilities that class grafts give.
- {name: true expertise, kind: class feature, in_fights: no effect, house_ruling: yes, spends_rp: yes, summary: "Its expertise die is 1d8+4, and 1 RP lets it roll 2d8 instead."}
- name: custom rig
  aliases: [expert rig, advanced rig, superior rig]
  in_fights: no effect
  kind: class feature
  shows: "[{grade} ]custom rig"
  summary: The mechanic's tools and hacking kit.
  parameters: [{name: grade}]
  by_cr: {grade: {7: expert, 13: advanced, 19: superior}}
- {name: overload, kind: class feature, line: offensive, shows: "overload (DC {dc})", summary: "Standard action: an adjacent device is dead for 1 round (Reflex negates); once a minute for each device."}
- {name: remote hack, kind: class feature, in_fights: no effect, shows: "remote hack (DC {dc})", summary: "It uses Computers, Engineering and its overload at 20 ft., and 10 ft. more for every 2 levels past 5th."}
- name: miracle worker
  kind: class feature
  shows: "miracle worker {uses}/day"
  summary: "Move action: for 1 minute an armor has AC +2, or a weapon +2 to attacks and damage."
  parameters: [{name: uses, kind: whole, low: 1}]
  by_cr: {uses: {0: 1, 11: 2, 16: 3}}
- {name: override, kind: class feature, line: offensive, summary: "Its overload leaves a technological creature without actions for 1 round."}
- {name: ghost in the machine, kind: class feature, house_ruling: yes, spends_rp: yes, line: offensive, summary: "1 RP: it controls a creature that it overrides, for that round."}
- {name: target tracking, kind: class feature, line: offensive, summary: A move action gives +2 to attacks on one foe.}
- {name: twin tracking, kind: class feature, line: offensive, summary: It tracks two foes.}
- {name: quad tracking, kind: class feature, line: offensive, summary: It tracks four foes.}
- {name: wireless hack, kind: class feature, in_fights: no effect, summary: "Its exocortex hacks a computer within 20 ft. while it does something else."}
- {name: multitasking, kind: class feature, in_fights: no effect, summary: Its exocortex tracks and hacks at once.}
- {name: mindlink, kind: class feature, in_fights: no effect, nature: Sp, summary: "It casts mindlink at will, once a day for each creature."}
- {name: telepathic bond, kind: class feature, in_fights: no effect, nature: Sp, summary: "It keeps a telepathic bond with up to six creatures."}
- {name: transcendence, kind: class feature, in_fights: no effect, house_ruling: yes, spends_rp: yes, summary: "1 RP: it sends its mind out of its body, to see and speak far away."}
- {name: enlightenment, kind: class feature, house_ruling: yes, summary: "It does not age. Move action, once a day: 20 temporary HP, and +4 to attacks, saves and skills for 1 minute."}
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
  summary: "Full action: it moves, makes a skill check (DC 20 + the foe's CR) and attacks once with a small arm or an operative weapon. On a success the foe is flat-footed and takes the extra damage."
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
- {name: debilitating trick, kind: class feature, line: offensive, summary: "A trick attack that works also leaves the foe flat-footed or off-target for 1 round."}
- {name: uncanny agility, kind: class feature, line: defensive, summary: It is never flat-footed or flanked.}
- {name: triple attack, kind: class feature, line: offensive, summary: "Its full attack with small arms or operative weapons is three attacks at -4."}
- {name: quad attack, kind: class feature, line: offensive, summary: "Its full attack with small arms or operative weapons is four attacks at -4."}
- {name: double debilitation, kind: class feature, line: offensive, summary: Two effects from a debilitating trick.}
- {name: supreme operative, kind: class feature, in_fights: no effect, house_ruling: yes, summary: "It rolls its specialization's skills twice, and once a day can change one exploit."}
- name: black hole
  kind: class feature
  line: offensive
  nature: Su
  house_ruling: yes
  shows: "black hole ({range}-ft. radius, pull {pull} ft., DC {dc})"
  summary: "Standard action, when fully graviton-attuned: it pulls creatures of its choice toward it (Fortitude negates), and is unattuned."
  parameters: [{name: range, kind: whole, low: 0}, {name: pull, kind: whole, low: 0}]
  by_cr: {range: {0: 20, 5: 25, 9: 30, 13: 35, 17: 40}, pull: {0: 10, 5: 15, 9: 20, 13: 25, 17: 30}}
- name: supernova
  kind: class feature
  line: offensive
  nature: Su
  house_ruling: yes
  shows: "supernova ({range}-ft. radius, {damage}, DC {dc})"
  summary: "Standard action, when fully photon-attuned: CR + 1 dice of fire to all around it (Reflex half), and it is unattuned."
  deals: breath
  parameters:
    - {name: range, kind: whole, low: 0}
    - {name: damage, kind: choice, many: yes, choices: [acid, cold, electricity, fire, sonic], default: fire, help: The type of damage}
    - {name: dice, kind: dice, help: Its damage whatever the CR}
  by_cr: {range: {0: 10, 9: 15, 17: 20}}
- {name: flashing strikes, kind: class feature, line: offensive, summary: A melee full attack at -3.}
- {name: onslaught, kind: class feature, line: offensive, summary: Three attacks at -6 in a full attack.}
- {name: stellar apotheosis, kind: class feature, summary: It is fully attuned when a fight starts.}
- {name: kill shot, kind: class feature, line: offensive, spends_rp: yes, shows: "kill shot (DC {dc})", summary: "1 RP, when a standard-action attack hits: the foe dies (Fortitude negates)."}
- {name: spell cache, kind: class feature, summary: "Once a day it casts any spell that it knows without a slot."}
- name: cache capacitor
  in_fights: no effect
  kind: class feature
  shows: "cache capacitor {slots}"
  summary: "One minor spell, such as detect radiation or keen senses, lasts all day for each slot."
  parameters: [{name: slots, kind: whole, low: 1}]
  by_cr: {slots: {0: 1, 12: 2, 18: 3}}
- {name: infinite worlds, kind: class feature, line: offensive, nature: Su, shows: "infinite worlds (DC {dc})", summary: "Standard action, a spell slot (or 3/day), 100 ft.: a 10-ft. radius is difficult terrain or dazzles (Fortitude); with a 2nd-level slot it knocks prone (Reflex); with a 3rd it conceals or leaves off-target (Will)."}
- name: alternate outcome
  kind: class feature
  shows: "alternate outcome {uses}/day"
  summary: "Reaction: it rerolls a d20 of its own, or makes a critical hit within 100 ft. a normal one."
  parameters: [{name: uses, kind: whole, low: 1}]
  by_cr: {uses: {0: 1, 12: 2, 18: 3}}
- {name: reality stutter, kind: class feature, house_ruling: yes, spends_rp: yes, summary: "1 RP: it undoes what it has just done, and takes its turn again."}
- {name: stellar mode, kind: class feature, line: none, nature: Su, summary: "It attunes to photon mode (damage + 1 + a sixth of its level) or graviton mode (Reflex + 1 + a ninth), fully by its third turn."}
- {name: solar manifestation, kind: class feature, in_fights: played, summary: Its solar weapon or armor is in its printed numbers.}
- {name: drone, kind: class feature, line: none, summary: "A technological construct 2 CRs lower, worth no XP, which shares its actions."}
- {name: biohacks, kind: class feature, line: offensive, summary: "1 + key modifier times a rest, an injection gives an ally AC +1 for that modifier in rounds, or a foe that it hits AC -2 for 3 rounds more. Any hit can give a foe -1 to attacks instead."}
- {name: custom microlab, kind: class feature, in_fights: no effect, summary: It carries a medical and chemical laboratory.}
- {name: entropic pool, kind: class feature, nature: Su, summary: "It starts a fight with 1 Entropy Point and holds up to its Con. It gains one by taking twice its level in damage at once, and has AC +1 while it holds any."}
- {name: mitigate, kind: class feature, line: defensive, nature: Su, summary: "Reaction, 1 Entropy Point: a hit deals its level less."}
- {name: nanite array, kind: class feature, summary: "Move action: its nanites form a weapon, a sheath (Reflex +1 or more) or a cloud; two at once from 7th and three from 15th."}
- {name: nanite surge, kind: class feature, summary: "Half its level + Con times a day, its sheath gives its level in temporary HP, or its cloud makes 10% to 25% of attacks miss."}
- {name: defensive dispersal, kind: class feature, line: defensive, summary: "Reaction, one surge: a hit deals its level + Con less."}
- {name: paradoxes, kind: class feature, nature: Su, summary: "It rolls 1 + half its Dex in d20s each morning (at least 2), and each replaces one roll: initiative or Reflex from 3rd, an attack or any save from 5th."}
- {name: chronomatic defense, kind: class feature, line: defensive, nature: Su, summary: "Reaction, one paradox: an ally has AC +2 against an attack; +3 from 7th, +4 from 13th and +5 from 18th."}
- {name: temporal aggression, kind: class feature, line: offensive, nature: Su, summary: A paradox replaces one of its damage dice.}
- {name: chronomatic flow, kind: class feature, line: offensive, nature: Su, summary: "Swift action, one paradox: a spell's DC +1; +2 from 16th and +3 from 19th."}
- {name: evolution track, kind: class feature, summary: "It gains a Mutation Point each turn (two from 11th). With 1 it has speed +5 ft., with 4 AC +1, with 5 half its level in extra damage, and with 6 saves +1."}
- {name: combat focus, kind: class feature, line: offensive, summary: "Its full attack is at -3; from 13th it can make three attacks at -5."}
