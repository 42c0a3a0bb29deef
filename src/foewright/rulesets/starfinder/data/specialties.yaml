# Connections, specializations and fighting styles. `powers` are class options by CR.
- name: akashic
  class: mystic
  good_skills: [Culture, Mysticism]
  powers: {1: akashic knowledge, 3: access akashic record, 6: peer into the future, 9: mind probe, 12: telepathic memories, 15: memory palace, 18: glean spell}
  granted_spells: [identify, augury, tongues, divination, contact other plane, vision]
- name: empath
  class: mystic
  good_skills: [Perception, Sense Motive]
  powers: {1: empathy, 3: greater mindlink, 6: emotionsense, 9: discern lies, 12: greater emotionsense, 15: retrocognition, 18: empathic mastery}
  granted_spells: [detect thoughts, zone of truth, clairaudience/clairvoyance, mind probe, telepathy, true seeing]
- name: healer
  class: mystic
  good_skills: [Medicine, Mysticism]
  powers: {1: healing channel, 3: lifelink, 6: healer's bond, 9: steal life, 12: channel bond, 15: channel life, 18: deny death}
  granted_spells: [mystic cure, mystic cure, mystic cure, mystic cure, mystic cure, mystic cure]
  lower_spells: [lesser remove condition, remove condition, remove affliction, restoration, greater remove condition]
- name: mindbreaker
  class: mystic
  good_skills: [Bluff, Intimidate]
  powers: {1: share pain, 3: backlash, 6: sow doubt, 9: mental anguish, 12: mindbreaking link, 15: mindkiller, 18: explode head}
  granted_spells: [mind thrust, mind thrust, mind thrust, mind thrust, mind thrust, mind thrust]
  lower_spells: [lesser confusion, inflict pain, synaptic pulse, confusion, feeblemind]
- name: overlord
  class: mystic
  good_skills: [Diplomacy, Intimidate]
  powers: {1: inexplicable commands, 3: forced amity, 6: echoes of obedience, 9: greater forced amity, 12: jealous overlord, 15: forceful commands, 18: absolute control}
  granted_spells: [command, hold person, suggestion, confusion, dominate person, mass suggestion]
- name: star shaman
  class: mystic
  good_skills: [Perception, Piloting]
  powers: {1: walk the void, 3: starlight form, 6: stargazer, 9: starflight, 12: starry bond, 15: meteor shower, 18: interplanetary teleport}
  granted_spells: [magic missile, darkvision, irradiate, remove radioactivity, telekinesis, control gravity]
- name: xenodruid
  class: mystic
  good_skills: [Life Science, Survival]
  powers: {1: speak with animals, 3: grasping vines, 6: animal adaptation, 9: reactive resistance, 12: share resistance, 15: plant transport, 18: guided rebirth}
  granted_spells: [life bubble, fog cloud, entropic grasp, reincarnate, commune with nature, terraform]
- name: daredevil
  class: operative
  master_skills: [Acrobatics, Athletics]
  powers: {5: versatile movement, 11: terrain attack}
- name: detective
  class: operative
  master_skills: [Culture, Sense Motive]
  powers: {5: glimpse the truth, 11: detective's insight}
- name: explorer
  class: operative
  master_skills: [Culture, Survival]
  powers: {5: ever vigilant, 11: into the unknown}
- name: ghost
  class: operative
  master_skills: [Acrobatics, Stealth]
  powers: {5: cloaking field, 11: phase shift escape}
- name: hacker
  class: operative
  master_skills: [Computers, Engineering]
  powers: {5: elusive hacker, 11: control hack}
- name: spy
  class: operative
  master_skills: [Bluff, Disguise]
  powers: {5: master of disguise, 11: fool detection}
- name: thief
  class: operative
  master_skills: [Perception, Sleight of Hand]
  powers: {5: holographic distraction, 11: contingency plan}
- name: arcane assailant
  class: soldier
  powers: {1: rune of the eldritch knight, 5: secret of the magi, 9: power of legend, 13: secret of the archmagi, 17: arcane attack}
- name: armor storm
  class: soldier
  focus: melee
  powers: {1: hammer fist, 5: enhanced tank, 9: smash through, 13: mobile army, 17: on the bounce}
- name: blitz
  class: soldier
  focus: melee
  powers: {1: rapid response, 5: charge attack, 9: keep fighting, 13: perfect opportunity, 17: against the odds}
- name: bombard
  class: soldier
  focus: ranged
  powers: {1: grenade expert, 5: heavy fire, 9: debilitating attack, 13: explosives acumen, 17: impactful attack}
- name: guard
  class: soldier
  powers: {1: armor training, 5: guard's protection, 9: rapid recovery, 13: kinetic resistance, 17: impenetrable defense}
- name: hit-and-run
  class: soldier
  focus: ranged
  powers: {1: opening volley, 5: nimble fusillade, 9: duck and weave, 13: elusive target, 17: harrying shot}
- name: sharpshoot
  class: soldier
  focus: ranged
  powers: {1: sniper's aim, 5: focus fire, 9: intense focus, 13: focused damage, 17: prepared shot}
- name: exocortex
  class: mechanic
  abilities:
    - target tracking
    - wireless hack: {from: 5}
    - twin tracking: {from: 10}
    - multitasking: {from: 15}
    - quad tracking: {from: 20}
- name: drone
  class: mechanic
  abilities: [drone]
  advice: Build the drone 2 CRs lower with the combat, hover or stealth drone template; it is worth no XP. It shares one standard or full action a round with the mechanic.
- name: solar weapon
  class: solarian
  melee: solar weapon
  carries: solarian crystal
- name: solar armor
  class: solarian
  bonuses: {ac: 1}
  abilities:
    - resistance: {energy: fire, amount: 5, from: 5}
    - resistance: {energy: fire, amount: 10, from: 10}
    - resistance: {energy: fire, amount: 15, from: 15}
    - resistance: {energy: fire, amount: 20, from: 20}
- {name: genetics, class: biohacker, house_ruling: yes, powers: {1: genetics biohacks}}
- {name: immunology, class: biohacker, house_ruling: yes, powers: {1: immunology biohacks}}
- {name: neurochemistry, class: biohacker, house_ruling: yes, powers: {1: neurochemistry biohacks}}
- {name: pharmacology, class: biohacker, house_ruling: yes, powers: {1: pharmacology biohacks}}
- {name: toxicology, class: biohacker, house_ruling: yes, powers: {1: toxicology biohacks}}

# Only the skills and spells of these are listed. The GM adds their powers as abilities.
- name: accord
  class: mystic
  unlisted: connection powers
  good_skills: [Diplomacy, Sense Motive]
  granted_spells: [command, empathetic support, tongues, calm the storm, mass mystic cure, enshrining refuge]
- name: arcane
  class: mystic
  unlisted: connection powers
  good_skills: [Intimidate, Mysticism]
  granted_spells: [identify, dampen spell, dispel magic, mystical aegis, greater dispel magic, greater magic seal]
- name: crusader
  class: mystic
  unlisted: connection powers
  good_skills: [Diplomacy, Mysticism]
  granted_spells: [reflecting armor, shield other, haste, death ward, resistant aegis, greater resistant armor]
- name: delusion
  class: mystic
  unlisted: connection powers
  good_skills: [Bluff, Sense Motive]
  granted_spells: [charm person, make mischief, charm monster, confusion, modify memory, subjective reality]
- name: devastator
  class: mystic
  unlisted: connection powers
  good_skills: [Intimidate, Perception]
  granted_spells: [carnivorous, caustic conversion, viral destruction, enervation, crush skull, gravitational singularity]
- name: dreamer
  class: mystic
  unlisted: connection powers
  good_skills: [Mysticism, Sense Motive]
  granted_spells: [illusory star field, song of the cosmos, deep slumber, greater song of the cosmos, contact other plane, vision]
- name: the Drift
  class: mystic
  unlisted: connection powers
  good_skills: [Computers, Piloting]
  granted_spells: [life bubble, fog cloud, pinpoint navigation, elemental convergence, call cosmos, summon Drift beacons]
- name: First World
  class: mystic
  unlisted: connection powers
  good_skills: [Bluff, Disguise]
  granted_spells: [baleful polymorph, baleful polymorph, baleful polymorph, baleful polymorph, baleful polymorph, baleful polymorph]
  lower_spells: [disguise self, song of the cosmos, charm monster, confusion, greater command]
- name: flamewalker
  class: mystic
  unlisted: connection powers
  good_skills: [Acrobatics, Intimidate]
  granted_spells: [overheat, emberstep, burning ash cloud, wall of fire, contact other plane, plane shift]
- name: geneturge
  class: mystic
  unlisted: connection powers
  good_skills: [Life Science, Medicine]
  granted_spells: [detect augmentation, spider climb, remove affliction, reject augmentation, modify memory, regenerate]
- name: glitchghost
  class: mystic
  unlisted: connection powers
  good_skills: [Engineering, Mysticism]
  granted_spells: [spiritual consultation, spiritual consultation, spiritual consultation, spiritual consultation, spiritual consultation, spiritual consultation]
  lower_spells: [spirit-bound computer, haunted combatant, phantom cycle, soothing protocol, transfer consciousness]
- name: hive mind
  class: mystic
  unlisted: connection powers
  good_skills: [Diplomacy, Perception]
  granted_spells: [share language, status, charm monster, restoration, dominate person, telepathic jaunt]
- name: isolation
  class: mystic
  unlisted: connection powers
  good_skills: [Mysticism, Stealth]
  granted_spells: [dream of home, dampening field, void whispers, calm the storm, call cosmos, subjective reality]
- name: melophile
  class: mystic
  unlisted: connection powers
  good_skills: [Culture, Physical Science]
  granted_spells: [charm person, augury, clairaudience/clairvoyance, cosmic eddy, synaptic pulse, enshrining refuge]
- name: shadow
  class: mystic
  unlisted: connection powers
  good_skills: [Intimidate, Stealth]
  granted_spells: [gloom mote, paranoia, umbral tendrils, shadow jump, shadow body, shadow walk]
- name: shaper
  class: mystic
  unlisted: connection powers
  granted_spells: [ectoplasmic barrage, ectoplasmic barrage, ectoplasmic barrage, ectoplasmic barrage, ectoplasmic barrage, ectoplasmic barrage]
  lower_spells: [grease, make whole, slow, ectoplasmic eruption, rapid repair]
- name: shifter
  class: mystic
  unlisted: connection powers
  good_skills: [Athletics, Life Science]
  granted_spells: [polymorph, polymorph, polymorph, polymorph, polymorph, polymorph]
  lower_spells: [disguise self, spider climb, fluidity of form, reincarnate, mass fluidity of form]
- name: third eye
  class: mystic
  unlisted: connection powers
  good_skills: [Life Science, Mysticism]
  granted_spells: [acidic mist, reject augmentation, bestow curse, death ward, retrocognition, snuff life]
- name: trailblazer
  class: mystic
  unlisted: connection powers
  good_skills: [Piloting, Survival]
  granted_spells: [scan environment, spider climb, pinpoint navigation, control atmosphere, commune with planet, plane shift]
- name: void walker
  class: mystic
  unlisted: connection powers
  good_skills: [Intimidate, Physical Science]
  granted_spells: [embrace of the void, embrace of the void, embrace of the void, embrace of the void, embrace of the void, embrace of the void]
  lower_spells: [lesser confusion, darkvision, entropic grasp, enervation, waves of fatigue]
- name: warmonger
  class: mystic
  unlisted: connection powers
  good_skills: [Athletics, Intimidate]
  granted_spells: [summon creature, summon creature, summon creature, summon creature, summon creature, summon creature]
  lower_spells: [seeking shot, shield other, haste, resistant armor, resistant aegis]
- name: xenoambassador
  class: mystic
  unlisted: connection powers
  good_skills: [Culture, Diplomacy]
  granted_spells: [comprehend customs, predict foe, tongues, discern lies, telepathy, enshrining refuge]
- name: zeitgeist
  class: mystic
  unlisted: connection powers
  granted_spells: [spiritual consultation, spiritual consultation, spiritual consultation, spiritual consultation, spiritual consultation, spiritual consultation]
  lower_spells: [comprehend customs, social reset, remembrance, discern lies, retrocognition]
- {name: bandit, class: operative, master_skills: [Intimidate, Sense Motive], unlisted: "specialization powers, such as disarming command"}
- {name: bully, class: operative, master_skills: [Athletics, Intimidate], unlisted: "specialization powers, such as fearsome presence"}
- {name: data broker, class: operative, master_skills: [Computers, Diplomacy], unlisted: "specialization powers, such as intelligence network"}
- {name: diplomat, class: operative, master_skills: [Culture, Diplomacy], unlisted: "specialization powers, such as infectious charm"}
- {name: disciple, class: operative, master_skills: [Mysticism, Perception], unlisted: "specialization powers, such as experiential learning"}
- {name: driver, class: operative, master_skills: [Piloting, Survival], unlisted: "specialization powers, such as trick stunt"}
- {name: first responder, class: operative, master_skills: [Athletics, Medicine], unlisted: "specialization powers, such as versatile movement"}
- {name: gadgeteer, class: operative, master_skills: [Engineering, Sleight of Hand], unlisted: "specialization powers, such as utility belt"}
- {name: memory weaver, class: operative, master_skills: [Bluff, Sense Motive], unlisted: "specialization powers, such as false friend"}
- {name: ambusher, class: soldier, unlisted: style techniques}
- {name: archer, class: soldier, unlisted: style techniques}
- {name: battlemaster, class: soldier, unlisted: style techniques}
- {name: bullet rain, class: soldier, unlisted: style techniques}
- {name: farshot, class: soldier, unlisted: style techniques}
- {name: fourfold tactician, class: soldier, unlisted: style techniques}
- {name: hunter, class: soldier, unlisted: style techniques}
- {name: mine menace, class: soldier, unlisted: style techniques}
- {name: powerhouse, class: soldier, unlisted: style techniques}
- {name: qi adept, class: soldier, unlisted: style techniques}
- {name: rover, class: soldier, unlisted: style techniques}
- {name: shock and awe, class: soldier, unlisted: style techniques}
- {name: spellbrawler, class: soldier, unlisted: style techniques}
- {name: squad, class: soldier, unlisted: style techniques}
- {name: wrathful warrior, class: soldier, unlisted: style techniques}
- {name: Chaldiralist, class: soldier, unlisted: style techniques}
- {name: exosuit, class: soldier, unlisted: style techniques}
- {name: tunnel striker, class: soldier, unlisted: style techniques}
- {name: anesthesiology, class: biohacker, unlisted: field biohacks}
- {name: cybermedicine, class: biohacker, unlisted: field biohacks}
- {name: efficiency, class: biohacker, unlisted: field biohacks}
- {name: thaumapathy, class: biohacker, unlisted: field biohacks}
- {name: thermoregulation, class: biohacker, unlisted: field biohacks}
- {name: boundary, class: vanguard, unlisted: aspect powers}
- {name: cascade, class: vanguard, unlisted: aspect powers}
- {name: disobedience, class: vanguard, unlisted: aspect powers}
- {name: exergy, class: vanguard, unlisted: aspect powers}
- {name: indeterminacy, class: vanguard, unlisted: aspect powers}
- {name: inevitable, class: vanguard, unlisted: aspect powers}
- {name: inversion, class: vanguard, unlisted: aspect powers}
- {name: momentum, class: vanguard, unlisted: aspect powers}
- {name: obsolescence, class: vanguard, unlisted: aspect powers}
- {name: reaction, class: vanguard, unlisted: aspect powers}
- {name: rebound, class: vanguard, unlisted: aspect powers}
- {name: regression, class: vanguard, unlisted: aspect powers}
- {name: absorption, class: nanocyte, unlisted: faculty techniques}
- {name: discorporation, class: nanocyte, unlisted: faculty techniques}
- {name: infestation, class: nanocyte, unlisted: faculty techniques}
- {name: obliteration, class: nanocyte, unlisted: faculty techniques}
- {name: redirection, class: nanocyte, unlisted: faculty techniques}
- {name: regeneration, class: nanocyte, unlisted: faculty techniques}
- {name: dimension of time, class: precog, unlisted: anchor powers}
- {name: doomed future, class: precog, unlisted: anchor powers}
- {name: Drift Crisis, class: precog, unlisted: anchor powers}
- {name: fragmented past, class: precog, unlisted: anchor powers}
- {name: the Gap, class: precog, unlisted: anchor powers}
- {name: memory echoes, class: precog, unlisted: anchor powers}
- {name: timewarped, class: precog, unlisted: anchor powers}
- {name: unmaking, class: precog, unlisted: anchor powers}
- {name: eldritch, class: evolutionist, unlisted: niche abilities}
- {name: mechanized, class: evolutionist, unlisted: niche abilities}
- {name: sepulchral, class: evolutionist, unlisted: niche abilities}
- {name: vital, class: evolutionist, unlisted: niche abilities}
