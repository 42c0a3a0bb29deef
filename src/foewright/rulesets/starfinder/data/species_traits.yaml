# The traits of playable species that no graft gives, model-transcribed, by species.
# `played` with no data means that a block's own numbers, attacks or spells already hold it.
# `left out` with data is played in part. One with neither is left out.

# Any species
- {name: acid resistance, summary: Resists acid 5., protections: [{against: [acid], less: 5}]}
- {name: cold resistance, summary: Resists cold 5., protections: [{against: [cold], less: 5}]}
- {name: electricity resistance, summary: Resists electricity 5., protections: [{against: [electricity], less: 5}]}
- {name: fire resistance, summary: Resists fire 5., protections: [{against: [fire], less: 5}]}
- {name: sonic resistance, summary: Resists sonic 5., protections: [{against: [sonic], less: 5}]}
- {name: bonus feat, summary: "One more feat, which its block lists.", in_fights: played}
- {name: climber, summary: Climbs 20 ft., in_fights: played}
- {name: exceptional vision, summary: Darkvision 60 ft. and low-light vision., in_fights: played}
- {name: keen senses, summary: Perception +2., in_fights: no effect}
- {name: limited augmentation, summary: Its brain takes no implant but a datajack or a custom rig., in_fights: no effect}
- {name: plodding, summary: Walks 20 ft., in_fights: played}
- {name: ranged natural weapons, summary: A natural shot that needs no ammunition and cannot be disarmed or sundered., in_fights: played}
- {name: scrounger, summary: "Engineering, Stealth and Survival +2.", in_fights: no effect}
- {name: self-sufficient, summary: Survival +2., in_fights: no effect}
- {name: skilled, summary: One more skill rank a level., in_fights: no effect}
- {name: swift, summary: Walks 40 ft., in_fights: played}

- {name: armor avatar, species: [aasimar, ganzi, tiefling], summary: AC +1 in armor; heavy armor's check penalty is 1 smaller., in_fights: played}
- {name: myopic resilience, species: [aasimar, ganzi, tiefling], summary: "It keeps just one of its kind's resistances, which is 10 from level 8 and 15 from level 12.", in_fights: played}
- {name: winged scion, species: [aasimar, ganzi, tiefling], summary: Flies 30 ft. on wings (average)., in_fights: played}

- {name: warp element, species: [ifrit, oread, sylph, undine], summary: "Half of any energy damage that it deals may become its own element's: fire (ifrit), acid (oread), electricity (sylph), cold (undine)."}

- {name: celestial heroism, species: aasimar, summary: "Swift, 1 + half its level a day: an ally within 30 ft. has damage and saves +1 and charges unpenalized for a minute; one ally at a time. Fights play the +1s, once.", house_ruling: yes, actions: [{timing: extra, uses: 1, tags: mind-affecting, target: {who: ally, range: 30}, effects: [{condition: {name: heroic, damage: 1, saves: 1}, rounds: 10}]}]}
- {name: celestial judgment, species: aasimar, summary: "Standard, 1 + half its level a day: a foe within 20 ft. has attacks and saves -1 for a minute, or until the aasimar drops (Will negates; mind-affecting).", actions: [{uses: "{half_cr_and_one}", tags: mind-affecting, target: {range: 20}, effects: [{save: will, condition: {name: judged, attack: -1, saves: -1, ends_on: [source]}, rounds: 10}]}]}
- {name: celestial radiance, species: aasimar, summary: "Standard, 1 + half its level a day: for a minute the light is two steps brighter within 10 ft., and one step within 20.", in_fights: no effect}
- {name: celestial resistance, species: aasimar, summary: "Resists acid, cold and electricity 5.", protections: [{against: [acid, cold, electricity], less: 5}]}
- {name: celestial solace, species: aasimar, summary: "Swift, 1 + half its level a day: one creature within 30 ft. with no Stamina left (or at half HP, if it has none) gets its level in temporary HP and AC +1 for a minute."}
- {name: celestial voyager, species: aasimar, summary: "Summon creature once a day, at 1st level and one higher for every 4 levels; its block lists the spell.", in_fights: played}
- {name: skilled (aasimar), species: aasimar, summary: Diplomacy and Perception +2., in_fights: no effect}

- {name: metallic bloodline, species: alkainan, summary: "One of three: KAC +1 in armor (ferrous), Reflex +2 (nonferrous), or unarmed strikes that are magic, and adamantine from level 7 (skymetal)."}
- {name: metallic bloodline (ferrous), species: alkainan, summary: KAC +1 in armor., in_fights: played}
- {name: metallic bloodline (nonferrous), species: alkainan, summary: Reflex +2., in_fights: played}
- {name: metallic bloodline (skymetal), species: alkainan, summary: "Its unarmed strikes are magic, and from level 7 adamantine too."}

- {name: constructed body, species: amrantah, summary: "A datajack and a comm unit are built in, and it has room for two more augmentations.", in_fights: no effect}
- {name: exposed soul, species: amrantah, summary: Saves -2 against necromancy; its mind is as open as a humanoid's., protections: [{against: [necromancy], save: -2}]}
- {name: living machine, species: amrantah, summary: "It is alive, heals and can be raised; of a construct's immunities it keeps only disease, and it needs no air.", protections: [{against: [disease]}]}
- {name: shapeable hold, species: amrantah, summary: "KAC +2 against disarm; armor slows it 5 ft. less, with a check penalty 1 smaller."}

- {name: low-light blindness, species: anassanoi, summary: Dim light is darkness to it.}
- {name: open, species: anassanoi, summary: "By telepathy it has Diplomacy +2, and others read it with Sense Motive +6.", in_fights: no effect}
- {name: third eye (anassanoi), species: anassanoi, summary: Perception and Sense Motive +2., in_fights: no effect}

- {name: impersonation matrix, species: android, summary: "It passes for human at no Disguise penalty, and loses the +2 to saves of being constructed."}
- {name: infosphere integration, species: android, summary: "A built-in comm unit; once a day a rest gives it Skill Focus in a mental skill, in place of the last.", in_fights: no effect}
- {name: multilingual, species: android, summary: "Four more languages, and two for each rank of Culture.", in_fights: no effect}
- {name: nanite upgrade, species: android, summary: It has the feat Nanite Integration.}
- {name: xenometric android, species: android, summary: "It is built like another species, with that one's size, reach, type and two or so of its traits."}

- {name: change form, species: astrazoan, summary: "Standard: it takes the looks of any Medium creature of a kind that it has seen, for as long as it likes, with Disguise +10.", in_fights: no effect}
- {name: many forms, species: astrazoan, summary: It is both an aberration and a humanoid to any effect., in_fights: played, counts_as: [aberration, humanoid]}
- {name: rapid revival, species: astrazoan, summary: Once a day a 10-minute rest also heals as a night's sleep does., in_fights: no effect}

- {name: astriapi movement, species: astriapi, summary: Walks and flies 30 ft. (average)., in_fights: played}
- {name: astriapi senses, species: astriapi, summary: Blindsense (scent) 30 ft. and darkvision 60 ft., in_fights: played}
- {name: honey production, species: astriapi, summary: "Once a day, in 10 minutes, it makes a serum of healing that keeps for a day: mk 1, mk 2 from CR 5, mk 3 from CR 9."}
- {name: scholars of Colveare, species: astriapi, summary: Engineering and Mysticism +2., in_fights: no effect}

- {name: anosmatic, species: bantrid, summary: "It has no sense of smell, so nothing that works by smell affects it.", protections: [{against: [olfactory]}]}
- {name: balanced, species: bantrid, summary: "AC +2 against trip, and it stands up as a swift action. Fights play +1 against all maneuvers.", house_ruling: yes, in_fights: left out, fight_rules: {maneuver ac: 1}}
- {name: daredevil, species: bantrid, summary: Acrobatics +2., in_fights: no effect}
- {name: hollow orb, species: bantrid, summary: Walks 50 ft.; Athletics +2 to swim., in_fights: played}
- {name: hotshot, species: bantrid, summary: Piloting +2., in_fights: no effect}
- {name: magnetic orb, species: bantrid, summary: "Walks 30 ft.; on metal it climbs 30 ft., holds on in zero-g, and has KAC +2 against bull rush and trip."}

- {name: collective connection, species: barathu, summary: Recalls knowledge at +2., in_fights: no effect}
- {name: early stage adaptation, species: barathu, summary: "Swift, every 1d4 rounds, for one round: Str again to melee damage, or AC +1, or a 15-ft. walk, or resistance 2 to one energy, or 10-ft. reach."}
- {name: floaters, species: barathu, summary: "It cannot walk, and flies 30 ft. (average).", in_fights: played}
- {name: fluid self, species: barathu, summary: Saves +2 against mind-affecting effects., protections: [{against: [mind-affecting], save: 2}]}
- {name: internal chemistry, species: barathu, summary: "Its adaptations are instead: an acid spray (1d3, 30 ft.), a free try to escape a grapple, 15 ft. more flight, new saves against mind-affecting effects, or 20 ft. of smoke."}
- {name: mineral exoskeleton, species: barathu, summary: "Its adaptations are instead: DR 1/-, a 1d3 natural weapon, spikes (1d6 P to natural and unarmed attackers that hit), a 10-ft. walk and burrow, or AC +2 with no flight."}
- {name: strange anatomy, species: barathu, summary: Fortitude +1., in_fights: played}
- {name: student of Liavara, species: barathu, summary: Daze and telepathic message at will; mindlink and mind thrust (1st) once a day., in_fights: played}

- {name: natural survivor, species: bear, summary: Life Science and Survival +2., in_fights: no effect}

- {name: bolida movement, species: bolida, summary: Walks and burrows 30 ft., in_fights: played}
- {name: bolida senses, species: bolida, summary: "Blindsense (vibration) 30 ft., darkvision 60 ft. and low-light vision.", in_fights: played}
- {name: chitinous plates, species: bolida, summary: AC +1., in_fights: played}
- {name: defensive ball, species: bolida, summary: "Move: it curls up, and can then only uncurl (move), make a rolling charge, or take total defense for AC +5."}
- {name: fire affinity (bolida), species: bolida, summary: "Resists fire 5, on top of one other source.", protections: [{against: [fire], less: 5}]}
- {name: rolling charge, species: bolida, summary: "Once between rests, while curled: an unpenalized charge, with AC +5 against attacks of opportunity, that ends in a bull rush or reposition at +4."}

- {name: deathly, species: borai, summary: "Both humanoid and undead, whichever is worse; immune to negative energy; saves +1 against disease, exhaustion, fatigue, mind-affecting effects, paralysis, poison, sleep and stunning.", in_fights: left out, protections: [{against: [disease, exhaustion, fatigue, mind-affecting, paralysis, poison, sleep, stunning], save: 1}]}
- {name: living shell, species: borai, summary: "Effects treat it as living, healing included, and it can be raised.", in_fights: played, counts_as: [living]}
- {name: old talents, species: borai, summary: "It keeps one trait of the species that it was in life, and passes for one of them with no penalty for type."}
- {name: resist energy drain, species: borai, summary: "Negative levels give it no penalty and go in a day, but more of them than its level destroy it."}

- {name: jerry rigger, species: brakim, summary: Engineering +2., in_fights: no effect}
- {name: malleable limbs, species: brakim, summary: "Climbs and swims at +4, and regrows limbs. Full action: 5 ft. more reach (attacks -2, no Str to damage), 10 ft. more speed (no two-handed items), or four hands (slower). It can shed a held limb for 1 HP."}
- {name: wasteland dweller, species: brakim, summary: "Immune to low radiation; +2 to Survival, and against radiation, weather, hunger and thirst. Fights play only the +2.", house_ruling: yes, protections: [{against: [radiation], save: 2}]}

- {name: astute, species: brenneri, summary: Diplomacy and Sense Motive +2., in_fights: no effect}
- {name: favored object, species: brenneri, summary: "Once a day, resting with its keepsake also heals half its level in HP.", in_fights: no effect}
- {name: hold breath (brenneri), species: brenneri, summary: "It goes 10 minutes on one breath, however hard it works.", in_fights: no effect}
- {name: swimmer (brenneri), species: brenneri, summary: Swims 20 ft., in_fights: played}

- {name: airjet krikik, species: cephalume, summary: "Walks and swims 10 ft. faster; once a day, a swift action doubles its speed for the round.", actions: [{timing: extra, uses: 1, target: self, effects: [{condition: {name: jetting, speed: 200}, rounds: 1}]}]}
- {name: beguiling glow, species: cephalume, summary: "Standard, once between rests: all within 20 ft. that see it and know no Lumos are fascinated while it keeps this up (Will negates). Fights play one round.", house_ruling: yes, actions: [{uses: 1, tags: visual, target: {area: around, radius: 20}, effects: [{save: will, condition: fascinated, rounds: 1, unless: [sightless]}]}]}
- {name: bioluminescence, species: cephalume, summary: "The light is a step brighter within 20 ft.; a move action dims it, for Stealth +4.", in_fights: no effect}
- {name: cephalume movement, species: cephalume, summary: Walks 10 ft. and swims 30 ft., in_fights: played}
- {name: depth inured, species: cephalume, summary: Deep water does it no harm., in_fights: no effect}
- {name: electrostatic krikik, species: cephalume, summary: "Its weapons may deal half their damage as lethal electricity, and may stagger on a critical hit in place of their own effect."}
- {name: sharprock krikik, species: cephalume, summary: AC +1., in_fights: played}
- {name: siltsight krikik, species: cephalume, summary: "Its darkvision reaches twice as far, and natural fog hides nothing from it."}
- {name: symbiote adaption, species: cephalume, summary: "It carries one krikik: airjet, electrostatic, sharprock, siltsight or tentacle.", aliases: [symbiote adaptation]}
- {name: tentacle krikik, species: cephalume, summary: 5 ft. more reach., in_fights: played}

- {name: applied knowledge, species: contemplative, summary: "Once a day, for a save or a skill check against a creature, it rolls the skill that identifies that creature instead."}
- {name: atrophied, species: contemplative, summary: "A two-handed weapon is at -4, and stops its flight and spell-like abilities while wielded."}
- {name: psychic flight, species: contemplative, summary: "Walks 5 ft. and flies 30 ft. (Su, average).", in_fights: played}
- {name: psychic senses, species: contemplative, summary: Blindsense (thought) 30 ft. and darkvision 60 ft., in_fights: played}

- {name: gravity adjustment, species: copaxi, summary: "Standard: for itself alone, high or low gravity becomes standard, or the other way about.", in_fights: no effect}
- {name: natural communicator, species: copaxi, summary: Two languages for each rank of Culture., in_fights: no effect}
- {name: regenerative evolution, species: copaxi, summary: At each new level it may retrain one old level., in_fights: no effect}

- {name: brazen bravado, species: damai, summary: "Bluff and Sense Motive +2, and its aid with them gives +3.", in_fights: no effect}
- {name: empathic imprint, species: damai, summary: Mindlink once a day., in_fights: no effect}
- {name: scrappy (damai), species: damai, summary: "Once a day, with an ally within 10 ft., it rerolls a failed attack or save. Fights take an ally to be near.", house_ruling: yes, fight_rules: [second rolls]}
- {name: survivor, species: damai, summary: "Stealth and Survival +2, or +3 underground.", in_fights: no effect}

- {name: dessamar magic, species: dessamar, summary: Detect magic and telepathic message at will; charm person once a day., in_fights: played}
- {name: dessamar senses, species: dessamar, summary: Blindsense (scent) 30 ft. and low-light vision., in_fights: played}
- {name: dream dust, species: dessamar, summary: "Reaction, once between rests: an adjacent foe that hurts it is dazzled for a round and has Will -2 for a minute (Fortitude negates).", actions: [{timing: reaction, trigger: hit in melee, uses: 1, target: {range: 5}, effects: [{save: fortitude, condition: dazzled, rounds: 1}, {on_save: none, condition: {name: dreamy, saves: -2, only_saves: [will]}, rounds: 10}]}]}
- {name: dream skill, species: dessamar, summary: +1 to a skill that it picks each night., in_fights: no effect}
- {name: fragile limbs, species: dessamar, summary: "Saves -2 against wounds to its limbs; each of its four hands holds only light bulk, so heavier things take more hands."}
- {name: imago movement, species: dessamar, summary: Walks and flies 20 ft. (average)., in_fights: played}
- {name: instar movement, species: dessamar, summary: Walks and climbs 30 ft., in_fights: played}
- {name: poor vision, species: dessamar, summary: "Perception by sight -2, and all beyond 60 ft. has concealment from it."}
- {name: twinkle, species: dessamar, summary: "Move, once a day: it teleports 40 ft., alone, as by dimension door. Fights use it to escape a hold.", house_ruling: yes, actions: [{timing: move, uses: 1, target: self, effects: [{remove: [grappled, pinned, entangled, swallowed]}]}]}

- {name: convivial, species: dirindi, summary: "Diplomacy +2, and two more languages for each point of Int bonus.", in_fights: no effect}
- {name: dirindi senses, species: dirindi, summary: "Blindsight (electricity) 60 ft., low-light vision and Perception +2.", in_fights: played}
- {name: electrical affinity, species: dirindi, summary: "Resists electricity 5; energy ray (electricity) at will, and jolting surge once a day.", protections: [{against: [electricity], less: 5}]}

- {name: draelik magic, species: draelik, summary: Fatigue and ghost sound at will; wisp ally once a day., in_fights: played}
- {name: lurker, species: draelik, summary: Stealth +4 in dim light or darkness., in_fights: no effect}
- {name: necromancy resistance, species: draelik, summary: Saves +2 against necromancy., protections: [{against: [necromancy], save: 2}]}

- {name: compact form, species: dragonkin, summary: "It is wingless, and has the feat Tight Fit for narrow spaces.", in_fights: no effect}
- {name: draconic immunities, species: dragonkin, summary: Immune to sleep; saves +2 against paralysis., protections: [{against: [sleep]}, {against: [paralysis], save: 2}]}
- {name: draconic vision, species: dragonkin, summary: Darkvision 60 ft. and low-light vision., in_fights: played}
- {name: flight, species: dragonkin, summary: Flies 30 ft. (average); below level 5 it must land each turn., in_fights: played}
- {name: partner bond, species: dragonkin, summary: "It and one lifelong partner share telepathy to 100 ft., and within 30 ft. both act on the better of their initiative rolls."}
- {name: variant breath weapon, species: dragonkin, summary: "Its breath deals another type of damage, fixed for life.", in_fights: played}

- {name: alert the herd, species: dromada, summary: "Once a day, unless surprised: allies within 50 ft. that hear it have initiative +4."}
- {name: bolt, species: dromada, summary: "It runs at five times its speed, with one turn allowed, even over difficult terrain."}
- {name: dromada senses, species: dromada, summary: Darkvision 60 ft. and low-light vision., in_fights: played}
- {name: savory, species: dromada, summary: "Once a creature has bitten it, it has AC -2 against that one's bites for a week."}

- {name: limning light, species: drow, summary: "Standard: all in a 5-ft. burst within 100 ft. glow for a minute per CR, with Stealth -20, no concealment from darkness, and their place known even if invisible."}

- {name: adamant mage, species: dwarf, summary: "AC +2 against attacks that its casting provokes, or that were readied for it. Fights play the first.", house_ruling: yes, fight_rules: {casting ac: 2}}
- {name: mining expert, species: dwarf, summary: Physical Science and Profession (miner) +2., in_fights: no effect}
- {name: opposite reaction, species: dwarf, summary: "KAC +4 against reposition; when a bull rush, reposition or trip misses it by 5, it may trip back as a reaction."}
- {name: ship dwarf, species: dwarf, summary: Culture and Sense Motive +2., in_fights: no effect}
- {name: tradition mender, species: dwarf, summary: Diplomacy and Sense Motive +2., in_fights: no effect}
- {name: zero-g dwarf, species: dwarf, summary: "Walks 25 ft., and as fast along handholds in zero-g; +4 and take 10 on checks not to go off-kilter.", in_fights: played}

- {name: elemental bond, species: elanaya, summary: "It has one element, and its language: air (electricity), earth (acid), fire (fire) or water (cold).", in_fights: no effect}
- {name: elemental form, species: elanaya, summary: "Standard, once a day, a minute per level: darkvision 60 ft., resistance 5 to its energy, unarmed strikes of that energy against EAC, and 1 such damage to any who end a turn beside it."}
- {name: planar traveler, species: elanaya, summary: Mysticism +2; Diplomacy and Intimidate +2 with outsiders., in_fights: no effect}
- {name: spell-like ability (elanaya), species: elanaya, summary: "Hazard at will, with its own energy only.", in_fights: played}

- {name: find weakness, species: elebrian, summary: "Full action: one attack that adds half its level (at least 1) to damage; once a day for each target, hit or miss."}
- {name: intellectual knack, species: elebrian, summary: "It recalls knowledge untrained, and may take 20 with no library.", in_fights: no effect}

- {name: Asanan elf, species: elf, summary: It has a lashunta's limited telepathy and magic in place of an elf's immunities and magic., in_fights: played}
- {name: elven skeptic, species: elf, summary: Sense Motive and saves against illusions +2; once a day it rolls Sense Motive twice., protections: [{against: [illusion], save: 2}]}
- {name: forlorn connection, species: elf, summary: "Diplomacy +2; comprehend languages once a day, and tongues too from level 10.", in_fights: no effect}
- {name: memory gap, species: elf, summary: Saves +2 against mind-affecting effects., protections: [{against: [mind-affecting], save: 2}]}
- {name: wilderness runner, species: elf, summary: Survival +2., in_fights: no effect}

- {name: bio-observant, species: embri, summary: Medicine +2., in_fights: no effect}
- {name: fleshbound mask, species: embri, summary: "Unmasked, it has checks -2 and takes the worse of two Reflex saves. In fights the mask stays on.", house_ruling: yes, in_fights: played}
- {name: masked emotions, species: embri, summary: "Unmasked, it loses its shielded thoughts and takes the worse of two Sense Motive rolls. In fights the mask stays on.", house_ruling: yes, in_fights: played}
- {name: shielded thoughts, species: embri, summary: Immune to magical charms; saves +2 against enchantments., protections: [{against: [charm]}, {against: [enchantment], save: 2}]}
- {name: wary (embri), species: embri, summary: Sense Motive +2., in_fights: no effect}

- {name: detail oriented, species: endiffian, summary: Perception +2., in_fights: no effect}
- {name: enveloping grip, species: endiffian, summary: "Grapple +2, Athletics +2 to climb, and AC +2 against disarm.", in_fights: left out, actions: [{name: grapple, target: {range: "{reach}"}, tags: [combat maneuvers], effects: [{attack: melee, against: KAC}, {margin: 6, condition: grappled, rounds: 1, special: until its turn ends}, {margin: 11, condition: pinned, rounds: 1, special: until its turn ends}]}]}
- {name: simulacrum, species: endiffian, summary: "In a minute it takes the looks of any Medium two-armed, two-legged humanoid of a kind that it has seen, with Disguise +10.", in_fights: no effect}

- {name: entu colony senses, species: entu, summary: Blindsight (emotion) 60 ft., in_fights: played}
- {name: entu symbiote senses, species: entu, summary: Blindsense (emotion) 30 ft. and low-light vision., in_fights: played}
- {name: extrasensory perception, species: entu, summary: Perception and Sense Motive +2., in_fights: no effect}
- {name: limited ooze benefits, species: entu, summary: "Saves +2 against illusions, paralysis, poison, polymorph, sleep and stunning, unless made for oozes.", protections: [{against: [illusion, paralysis, poison, polymorph, sleep, stunning], save: 2}]}
- {name: symbiotic enhancement, species: entu, summary: "It flies, burrows, climbs or swims 20 ft., as its host animal does.", in_fights: played}
- {name: tactical symbiosis, species: entu, summary: "Standard, once a day: for a round it joins a willing ally by touch and does nothing else but heal it twice its level in HP, give it a new save at +2 against an affliction, and Reflex +2."}

- {name: cold inured, species: espraksa, summary: Cold weather is one step milder for it., in_fights: no effect}
- {name: empathic, species: espraksa, summary: "Diplomacy and Sense Motive +2; its saves against mind-affecting effects are -2, and the DCs of its own are +1.", in_fights: left out, protections: [{against: [mind-affecting], save: -2}]}
- {name: espraksa movement, species: espraksa, summary: Walks and flies 30 ft. (average)., in_fights: played}
- {name: multicultural, species: espraksa, summary: One more language for every two ranks of Culture., in_fights: no effect}
- {name: snatch, species: espraksa, summary: "It grabs when both talons hit in one turn and either reaches KAC + 4, or pins at KAC + 13."}

- {name: momentum, species: ferran, summary: "After it moves 10 ft., its next melee attack that round adds its level to damage."}
- {name: radiation resistant, species: ferran, summary: Saves +4 against radiation., protections: [{against: [radiation], save: 4}]}
- {name: sturdy (ferran), species: ferran, summary: KAC +2 against bull rush and reposition.}

- {name: alate, species: formian, summary: "A winged formian flies 30 ft. (average), and lacks natural weapons and sonic resistance.", in_fights: played}
- {name: formian senses, species: formian, summary: Blindsense (scent) 30 ft. and darkvision 60 ft., in_fights: played}

- {name: bolstered anatomy, species: ganzi, summary: It has the feat Toughness., in_fights: played}
- {name: distortion resistance, species: ganzi, summary: "Resists acid, electricity and sonic 5; saves +2 against polymorph.", protections: [{against: [acid, electricity, sonic], less: 5}, {against: [polymorph], save: 2}]}
- {name: observant (ganzi), species: ganzi, summary: Sense Motive and Survival +2., in_fights: no effect}
- {name: reverse fate, species: ganzi, summary: "Reaction, 1 + half its level a day: it rerolls a failed save.", fight_rules: {save rerolls: "{half_cr_and_one}"}}

- {name: cold resistance (gathol), species: gathol, summary: "Resists cold 4, or 5 with its stony plates.", protections: [{against: [cold], less: 4}]}
- {name: high-mountain native, species: gathol, summary: "Athletics +2, or +6 to climb; Fortitude +4 against thin air.", in_fights: no effect}
- {name: stony plates, species: gathol, summary: "DR 1/- and resistance 1 to every energy, on top of any other; saves +2 against critical effects; one critical hit in 20 is only a hit.", in_fights: left out, protections: [{against: [kinetic, energy], less: 1}]}

- {name: affable, species: ghibrani, summary: Diplomacy +2., in_fights: no effect}
- {name: distracting buzz, species: ghibrani, summary: "Standard, in a round when it does not fly: all within 15 ft. that hear it are off-target for a round (Will negates; mind-affecting).", actions: [{tags: mind-affecting, target: {area: around, radius: 15}, effects: [{save: will, condition: off-target, rounds: 1, unless: [deafened]}]}]}
- {name: ghibrani movement, species: ghibrani, summary: "Walks 30 ft.; a husk climbs 20 ft., and a membrane flies 20 ft. (average).", in_fights: played}
- {name: sturdy (ghibrani), species: ghibrani, summary: KAC +2 against bull rush and reposition.}
- {name: subspecies (ghibrani), species: ghibrani, summary: "Wis +2; a husk has Con +2 and Int -2, a membrane Dex +2 and Str -2.", in_fights: played}

- {name: delicious, species: ghoran, summary: -2 to escape from a creature that has grabbed it with a bite.}
- {name: magical talent, species: ghoran, summary: Mysticism +2; detect magic and psychokinetic hand at will., in_fights: no effect}
- {name: past-life knowledge, species: ghoran, summary: "Two learned skills are class skills, or +2 if they already were.", in_fights: no effect}
- {name: photosynthesis, species: ghoran, summary: "It feeds on light, and starts to starve after 3 days without.", in_fights: no effect}
- {name: psychosynthesis, species: ghoran, summary: "Limited telepathy 30 ft.; it feeds on 8 hours a day within 120 ft. of a thinking, living creature.", in_fights: no effect}

- {name: expert thrower, species: giant, summary: "With two hands it throws debris of 3 bulk or more: 1d6 B, 1d6 more at level 5 and every 2 after (no more dice than bulk), critical knockdown, 5 ft. of increment per point of Str. Its other throws gain 10 ft."}
- {name: fire giant, species: giant, summary: "Resists fire 5, on top of one other source; armor slows it 5 ft. less, with a check penalty 1 smaller.", protections: [{against: [fire], less: 5}]}
- {name: hill giant, species: giant, summary: "+2 to bull rush and grapple, and AC +2 against them.", in_fights: left out, fight_rules: {maneuver ac: 2}}
- {name: skilled (giant), species: giant, summary: Engineering and Intimidate +2., in_fights: no effect}
- {name: slag giant, species: giant, summary: "Resists fire 5, on top of one other source; sunder +2, and it ignores 5 hardness.", in_fights: left out, protections: [{against: [fire], less: 5}]}
- {name: stone giant, species: giant, summary: Darkvision 60 ft.; its thrown debris rolls d8s., in_fights: played}
- {name: subspecies (giant), species: giant, summary: "It has the trait of its kind: fire, hill, slag or stone giant."}

- {name: rugged travel, species: gnoll, summary: The first square of natural difficult terrain in each move costs nothing extra., in_fights: no effect}

- {name: curious (gnome), species: gnome, summary: Culture +2., in_fights: no effect}
- {name: dimorphic (gnome), species: gnome, summary: "A feychild has Cha +2, a bleachling Int +2.", in_fights: played}
- {name: driftborn, species: gnome, summary: Dex +2., in_fights: played}
- {name: ecstatic joy, species: gnome, summary: "Saves +2 against pain; once a day a natural 20 gives it +1 to attacks, saves and skills for 2 rounds.", in_fights: left out, protections: [{against: [pain], save: 2}]}
- {name: social intuition, species: gnome, summary: Sense Motive +2., in_fights: no effect}
- {name: working relations, species: gnome, summary: "Profession +1, even untrained.", in_fights: no effect}

- {name: flexible (gosclaw), species: gosclaw, summary: "It fits through half its space freely, and squeezes through a quarter.", in_fights: no effect}
- {name: mechanical talent, species: gosclaw, summary: "Computers, Engineering and Physical Science +2.", in_fights: no effect}

- {name: gray magic, species: gray, summary: Daze and telepathic message at will; mind thrust (1st) once a day., in_fights: played}

- {name: camouflage, species: grippli, summary: Stealth +2 in marsh and forest., in_fights: no effect}
- {name: jumper (grippli), species: grippli, summary: It needs no run-up to jump., in_fights: no effect}

- {name: firespray, species: haan, summary: "Standard, once between rests: a 30-ft. cone of 1d6 fire, plus 1-1/2 times its level from level 3 (Reflex half).", actions: [{uses: 1, target: {area: cone, range: 30}, effects: [{damage: "1d6+{natural_bonus}", tags: fire, save: reflex, on_save: half}]}]}
- {name: slow fall, species: haan, summary: "Reaction, where there is air: it floats down, as with flight at 1st level.", in_fights: no effect}

- {name: dual nervous systems, species: hadrogaan, summary: It has room for a second brain augmentation., in_fights: no effect, aliases: [dual nervous system]}
- {name: hadrogaan dimorphism, species: hadrogaan, summary: "Wis +2; a luma has Int +2 and Con -2, a doluma Str +2 and Int -2.", in_fights: played}
- {name: hadrogaan senses, species: hadrogaan, summary: Blindsense (vibration) 30 ft., in_fights: played}

- {name: adaptability, species: half-elf, summary: It has the feat Skill Focus., in_fights: no effect}
- {name: cultural chameleon, species: half-elf, summary: "Culture +2, and a second try at Diplomacy to change an attitude.", in_fights: no effect}
- {name: half-ryphorian, species: half-elf, summary: "Resists cold and fire 2, on top of one other source; severe weather asks a save only hourly.", protections: [{against: [cold, fire], less: 2}]}

- {name: armor ease, species: half-orc, summary: "Armor slows it 5 ft. less, with a check penalty 1 smaller.", in_fights: played}
- {name: intimidating, species: half-orc, summary: Intimidate +2., in_fights: no effect}
- {name: professional focus, species: half-orc, summary: A free rank of Profession each level., in_fights: no effect}
- {name: steelskin, species: half-orc, summary: "DR 1/-, or 2/- from level 10, on top of one other source; its block prints the sum.", in_fights: played}

- {name: cunning, species: halfling, summary: Bluff and Sleight of Hand +2., in_fights: no effect}
- {name: duck and cover, species: halfling, summary: Reflex and Stealth +2 more behind any cover.}
- {name: needler, species: halfling, summary: It reloads an injection projectile weapon as a swift action.}
- {name: skittish, species: halfling, summary: "Initiative +1, and +1 more when flanking; while afraid, AC +1 and 10 ft. more speed."}
- {name: spacefarer, species: halfling, summary: "It passes for human, or for Medium, at no Disguise penalty.", in_fights: no effect}
- {name: talespinner, species: halfling, summary: Bluff +2; Diplomacy +2 to win someone over with a story., in_fights: no effect}
- {name: winsome, species: halfling, summary: Bluff +2; Diplomacy +2 to win over the indifferent., in_fights: no effect}

- {name: atmospheric adaptation, species: hanakan, summary: "Immune to inhaled poison, and at ease in thin or thick air.", protections: [{against: [inhaled]}]}
- {name: hanakan magic, species: hanakan, summary: Detect magic and token spell at will; wisp ally once a day., in_fights: played}
- {name: hanakan senses, species: hanakan, summary: Darkvision 60 ft. and low-light vision., in_fights: played}
- {name: scramble, species: hanakan, summary: Walks 40 ft. and climbs 20 ft., in_fights: played}
- {name: studied, species: hanakan, summary: Medicine and Mysticism +2., in_fights: no effect}

- {name: battle hardened, species: hobgoblin, summary: AC +1 against combat maneuvers., fight_rules: {maneuver ac: 1}}
- {name: fearsome, species: hobgoblin, summary: Intimidate +2., in_fights: no effect}
- {name: science of war, species: hobgoblin, summary: Engineering +2., in_fights: no effect}
- {name: third eye (hobgoblin), species: hobgoblin, summary: Low-light vision; supercharge weapon once a day., in_fights: played}

- {name: hardlight body, species: hologram, summary: "A full action projects the two-armed body that its block describes, which walks 30 ft. and lasts until it dies or puts it away.", in_fights: played}
- {name: programmed appearance, species: hologram, summary: "Once a day, in 10 minutes, it picks new looks and is Small or Medium; it cannot copy anyone.", in_fights: no effect}

- {name: healing circuit, species: [hologram, SRO], summary: "Magic that heals the living heals it by half; Engineering stands in for Medicine; it heals with rest, and can be raised."}
- {name: robotic, species: [hologram, SRO], summary: "Immune to bleed, death effects, disease, nonlethal damage, poison and sleep, and needs no air; what targets only humanoids works on it, with its save at +4.", in_fights: left out, protections: [{against: [bleed, death, disease, nonlethal, poison, sleep]}]}

- {name: atmospheric alteration, species: hortus, summary: "Move, 1 RP: for 1d4 rounds all within 20 ft. have +2, or else -1, to one save that it picks (Fortitude negates; inhaled poison)."}
- {name: hortus senses, species: hortus, summary: Low-light vision., in_fights: played}
- {name: slightly poisonous, species: hortus, summary: Whoever bites it is sickened for 1d4 rounds (Fortitude negates).}
- {name: spongy form, species: hortus, summary: "DR 5/slashing, on top of one other source.", protections: [{against: [kinetic], unless: [slashing], less: 5}]}

- {name: huitz'plina senses, species: huitz'plina, summary: Blindsense (scent) 30 ft. and darkvision 60 ft., in_fights: played}
- {name: predreaming, species: huitz'plina, summary: "Once a day, for 1 RP: an augury that never fails and sees a day ahead.", in_fights: no effect}
- {name: spine assault, species: huitz'plina, summary: "Once a day, as a reaction while in total defense: 3 piercing per level to all within 20 ft. (Reflex half). Fights make both one standard action.", house_ruling: yes, actions: [{uses: 1, target: {area: around, radius: 20}, effects: [{damage: "0", per_level: {damage: "3"}, tags: piercing, save: reflex, on_save: half}, {on_self: yes, condition: total defense, rounds: 1}]}]}

- {name: adopted, species: human, summary: "Culture +2 about other species, and Disguise +2 to pass for another humanoid.", in_fights: no effect}
- {name: dusk sight, species: human, summary: Low-light vision and Perception +2., in_fights: no effect}
- {name: fortified, species: human, summary: Fortitude +2 against radiation and the environment; it is sickened or nauseated for a round less., in_fights: left out, protections: [{against: [radiation], save: 2}]}

- {name: fire affinity (ifrit), species: ifrit, summary: Once a day it rolls twice for an attack that deals fire damage.}
- {name: hot fusion, species: ifrit, summary: "Irradiate once a day from level 5, and twice from level 12.", in_fights: played}
- {name: spell-like ability (ifrit), species: ifrit, summary: "Overheat once a day; twice from level 8, and three times from level 16.", in_fights: played}

- {name: hardened mantle, species: ijtikri, summary: Saves +4 against critical effects; a critical hit deals it less by its level + Con (at least 1 is left).}
- {name: ijtikri movement, species: ijtikri, summary: "Swims 30 ft., crawls at half its walking speed, and has the feat Kip Up."}
- {name: mineral signature, species: ijtikri, summary: "+2 to a skill and a daily spell, by color: indigo (Stealth, keen senses), crimson (Diplomacy, share language), gray (Survival, wisp ally), colorless (Sense Motive, life bubble), emerald (Life Science, command), gold (Medicine, remove condition).", in_fights: played}

- {name: natural climber, species: ikeshti, summary: Climbs 15 ft., in_fights: played}

- {name: redundant vitals, species: ilthisarian, summary: "Saves +4 against wounds, and whatever else aims at an organ."}
- {name: venom-inured, species: ilthisarian, summary: Saves +2 against poison., protections: [{against: [poison], save: 2}]}

- {name: barb poison, species: ixtangi, summary: A critical hit with its barb leaves the target flat-footed until its next turn ends (Fortitude negates; poison).}
- {name: ixtangi senses, species: ixtangi, summary: Darkvision 60 ft. and low-light vision., in_fights: played}
- {name: liquid crystal display, species: ixtangi, summary: "Standard: enemies within 30 ft. that see it are fascinated for 1d4 rounds (Will negates; once a day each), or it hides at +2 for a round. Fights play one flash.", house_ruling: yes, actions: [{uses: 1, tags: [mind-affecting, visual], target: {area: around, radius: 30, spares_allies: yes}, effects: [{save: will, condition: fascinated, rounds: 1d4, unless: [sightless]}]}]}
- {name: unflappable climber, species: ixtangi, summary: "Climbing does not leave it flat-footed, and it may always take 10 to climb.", in_fights: no effect}

- {name: posture, species: izalguun, summary: "Move: it goes on four limbs (speed 40 ft., reach 5 ft.) or on two (speed 20 ft., reach 10 ft., four arms)."}
- {name: tech savvy, species: izalguun, summary: Computers and Engineering +2., in_fights: no effect}

- {name: astonishing balance, species: jububnan, summary: AC +4 against bull rush and trip; it crawls 10 ft. Fights play +2 against all maneuvers., house_ruling: yes, fight_rules: {maneuver ac: 2}}
- {name: jububnan movement, species: jububnan, summary: Walks and swims 30 ft., in_fights: played}
- {name: puff up, species: jububnan, summary: "Move, once between rests: it is Large, with 10-ft. reach, for up to 10 minutes."}
- {name: wanderer's pluck, species: jububnan, summary: "Any reroll of an attack, a save or a skill is at +2.", in_fights: left out, fight_rules: {reroll bonus: 2}}

- {name: evaluate construct, species: kaa-leki, summary: "Move: with Perception (DC 15 + 1-1/2 times CR), its next hit on that construct by the end of its next turn adds twice its Wis, past any DR."}
- {name: kaa-leki vision, species: kaa-leki, summary: "Low-light vision, and it sees through crystal.", in_fights: played}

- {name: kalo movement, species: kalo, summary: Walks 20 ft. and swims 50 ft., in_fights: played}
- {name: kalo vision, species: kalo, summary: Blindsight (sound) 60 ft. and low-light vision., in_fights: played}
- {name: stealthy swimmers, species: kalo, summary: Stealth +4 in water., in_fights: no effect, aliases: [stealthy swimmer]}

- {name: kanabo magic, species: kanabo, summary: Disguise self and supercharge weapon once a day., in_fights: played}

- {name: crew member, species: kasatha, summary: "+2 to Computers, Engineering or Piloting.", in_fights: no effect}
- {name: historian, species: kasatha, summary: Culture +2., in_fights: no effect}
- {name: natural grace, species: kasatha, summary: Acrobatics and Athletics +2., in_fights: no effect}
- {name: personal traditions, species: kasatha, summary: "Reaction, once a day: it rerolls a failed save.", fight_rules: [save rerolls]}

- {name: kayal magic, species: kayal, summary: "Disguise self once a day, as a humanoid only.", in_fights: no effect}
- {name: kayal vision, species: kayal, summary: Darkvision 60 ft. and low-light vision., in_fights: played}
- {name: shadow blending, species: kayal, summary: "In dim light 50% of attacks on it miss, not 20%."}
- {name: shadow resistances, species: kayal, summary: Resists cold and electricity 5., protections: [{against: [cold, electricity], less: 5}]}

- {name: carbonic respiration, species: khizar, summary: "It breathes out oxygen, so a sealed room's air lasts as if two fewer breathed it.", in_fights: no effect}
- {name: evergreen, species: khizar, summary: "Both humanoid and plant; saves +2 against mind-affecting effects, paralysis, poison, sleep and stunning, unless made for plants. With sun it fasts three times as long.", counts_as: [humanoid, plant], protections: [{against: [mind-affecting, paralysis, poison, sleep, stunning], save: 2}]}
- {name: natural empathy, species: khizar, summary: Life Science and Survival +2; its telepathy reaches any plant with a mind., in_fights: no effect}
- {name: senses and speech, species: khizar, summary: "Eyeless and mute: blindsense (vibration) and blindsight (life) 30 ft., and telepathy.", in_fights: played}

- {name: fluttercloud, species: kiirinta, summary: "Move, once in 10 minutes, within 15 ft. of the ground: 20% of attacks on it miss for 1d4 rounds, or until it leaves its space. Fights take it to stay there.", house_ruling: yes, actions: [{timing: move, uses: 1, target: self, effects: [{condition: concealed, rounds: 1d4}]}]}
- {name: kiirinta movement, species: kiirinta, summary: Walks 30 ft. and flies 20 ft. (average)., in_fights: played}
- {name: reverberating shriek, species: kiirinta, summary: "Standard, once a day and once more for every 5 levels: an adjacent creature is staggered for 1d4 rounds (Fortitude negates); one try a day on each.", actions: [{uses: "{fifth_cr_and_one}", target: {range: 5}, effects: [{save: fortitude, condition: staggered, rounds: 1d4, unless: [used to the shriek]}, {condition: {name: used to the shriek, summary: It need not save again today.}}]}]}

- {name: survivalist, species: kish, summary: Survival +2; it may take 20 to foretell or endure weather., in_fights: no effect}

- {name: agile, species: kitsune, summary: Acrobatics and Athletics +2., in_fights: no effect}
- {name: kitsune magic, species: kitsune, summary: Token spell at will; dancing lights three times a day., in_fights: no effect}

- {name: armored scales, species: kobold, summary: AC +1., in_fights: played}
- {name: crafty, species: kobold, summary: "Engineering, Perception and Physical Science +2.", in_fights: no effect}
- {name: dragon-scaled, species: kobold, summary: "Resists one energy 5, by color: acid (black, copper, green), electricity (blue, bronze), fire (red, brass, gold) or cold (white, silver).", in_fights: played}

- {name: dimorphic (lashunta), species: lashunta, summary: "Cha +2; a korasha has Str +2 and Wis -2, a damaya Int +2 and Con -2.", in_fights: played}
- {name: lashunta magic, species: lashunta, summary: Daze and psychokinetic hand at will; detect thoughts once a day., in_fights: played}
- {name: psychically resistant, species: lashunta, summary: Will +2 against mind-affecting effects; mental silence once a day., protections: [{against: [mind-affecting], save: 2}]}
- {name: rugged, species: lashunta, summary: It has the feat Toughness., in_fights: played}
- {name: student, species: lashunta, summary: +2 to two skills., in_fights: no effect}

- {name: natural hunter, species: maraquoi, summary: Survival +2., in_fights: no effect}

- {name: efficient sabotage, species: megalonyxa, summary: Once a day it adds 1d6 to Engineering to disable a device., in_fights: no effect}
- {name: high grav worlder, species: megalonyxa, summary: "It is trained in heavy weapons; if trained twice over, low Str is no penalty with them.", in_fights: played}

- {name: morlamaw movement, species: morlamaw, summary: Walks 20 ft. and swims 40 ft., in_fights: played}

- {name: insightful, species: moyishuu, summary: Sense Motive +2., in_fights: no effect}
- {name: soulfeel, species: moyishuu, summary: "Standard, once between rests, 30 ft., Will negates, by the day's mood: off-target for a round (fury), must move 10 ft. next turn (joy), or no swift action next turn (sorrow). Fights play fury.", house_ruling: yes, actions: [{uses: 1, tags: [mind-affecting, enchantment], target: {range: 30}, effects: [{save: will, condition: off-target, rounds: 1}]}]}

- {name: brachiator, species: neskinti, summary: "Climbs 30 ft., sideways too where there are handholds.", in_fights: played}
- {name: forest friend, species: neskinti, summary: Life Science and Survival +2., in_fights: no effect}
- {name: glider, species: neskinti, summary: "From a height it glides 60 ft. a move, 5 ft. along for each foot down, and takes no harm from a fall.", in_fights: no effect}
- {name: small legs, species: neskinti, summary: Walks 20 ft., in_fights: played}

- {name: micronova, species: novian, summary: "Once a day, on dropping to 0 HP: 1d6 fire to all within 10 ft., plus 1-1/2 times its level from level 3 (Reflex half).", actions: [{timing: automatic, trigger: falls, uses: 1, target: {area: around, radius: 10}, effects: [{damage: "1d6+{natural_bonus}", tags: fire, save: reflex, on_save: half}]}]}
- {name: natural physicist, species: novian, summary: Physical Science +2., in_fights: no effect}
- {name: reach (novian), species: novian, summary: Its reach is 5 ft., in_fights: played}
- {name: solar luminence, species: novian, summary: "It lights 10 ft. around it, and cold weather is a step milder for it and those beside it.", in_fights: no effect, aliases: [solar luminance]}
- {name: spell-like ability (novian), species: novian, summary: "Spark at will, by touch.", in_fights: played}
- {name: stellar body, species: novian, summary: "Immune to low radiation, with saves +2 against worse; it needs no air. Fights play only the +2.", house_ruling: yes, protections: [{against: [radiation], save: 2}]}
- {name: stellar propulsion, species: novian, summary: "Walks 5 ft. and flies 30 ft. (Su, average).", in_fights: played}

- {name: gore, species: nuar, summary: "It charges with no penalty to attack or AC; with a second such ability, over difficult terrain too.", fight_rules: [ferocious charge]}
- {name: maze mind, species: nuar, summary: "It seldom gets lost: it may navigate with level + Wis, and has +2 to Piloting and Survival if trained.", in_fights: no effect}

- {name: conditioned focus, species: orc, summary: "One skill is a class skill (or +1), and once a day is at +2.", in_fights: no effect}
- {name: fierce survivalist, species: orc, summary: Intimidate and Survival +2., in_fights: no effect}
- {name: light sensitivity, species: orc, summary: Bright light dazzles it.}
- {name: orc ferocity, species: orc, summary: "Once a day it acts at 0 HP until its next turn ends, unless it is hurt again.", fight_rules: [ferocity]}

- {name: earth affinity, species: oread, summary: Any acid damage that it deals may be bludgeoning instead.}
- {name: mountain rapport, species: oread, summary: "+2 to balance on ledges, to climb stone, and against fatigue from altitude.", in_fights: no effect}
- {name: spell-like ability (oread), species: oread, summary: Energy ray (acid) at will., in_fights: played}
- {name: static discharge, species: oread, summary: "Jolting surge once a day; twice from level 8, and three times from level 16.", in_fights: played}

- {name: monster hunter, species: osharu, summary: "Survival +2 to track, and +1 to handle animals.", in_fights: no effect}
- {name: osharu movement, species: osharu, summary: Walks and swims 25 ft., in_fights: played}
- {name: pious scientist, species: osharu, summary: Life Science and Mysticism each identify the other's creatures., in_fights: no effect}
- {name: polymath, species: osharu, summary: Once a day its aid with an Int skill cannot fail., in_fights: no effect}
- {name: saltwater affinity, species: osharu, summary: "Swims 40 ft.; it has no slime, and salt does not hurt it.", in_fights: played}
- {name: slime, species: osharu, summary: "Swift, 1d4 times a day: an empty square beside it becomes difficult terrain."}
- {name: susceptible to salt, species: osharu, summary: "Outside sealed armor, a handful of salt or splash of brine deals it 1d6, and immersion 4d6 a round."}

- {name: nimble, species: pahtra, summary: "Being off-kilter neither leaves it flat-footed nor spoils its attacks, and a swift action rights it. Fights make it immune.", house_ruling: yes, protections: [{against: [off-kilter]}]}
- {name: pahtra senses, species: pahtra, summary: Darkvision 60 ft. and low-light vision., in_fights: played}
- {name: parasite sense, species: pahtra, summary: "+2 to find or treat diseases and parasites; a full action smells one out (Perception DC 30, 5 less for each step).", in_fights: no effect}
- {name: talented, species: pahtra, summary: "Acrobatics, Stealth and one Profession +2.", in_fights: no effect}
- {name: wary (pahtra), species: pahtra, summary: Saves +2 against charms and compulsions. Fights count every enchantment as one., house_ruling: yes, protections: [{against: [charm, compulsion, enchantment], save: 2}]}

- {name: acclimated, species: phentomite, summary: "It is at ease in thin air and at altitude, and uses air as a Small creature does.", in_fights: no effect}
- {name: heat tracker, species: phentomite, summary: "Full action: it tracks by heat with Perception, and has Reflex -1 until it stops (move).", in_fights: no effect}
- {name: natural agility, species: phentomite, summary: Athletics +3 to climb or jump., in_fights: no effect}

- {name: crystal crafter, species: psacynoid, summary: It makes spell gems and weapon crystals in half the time., in_fights: no effect}
- {name: hermetic knowledge, species: psacynoid, summary: Mysticism and Physical Science +2., in_fights: no effect}
- {name: psacynoid senses, species: psacynoid, summary: Darkvision 60 ft., in_fights: played}

- {name: endothermic, species: quorlu, summary: "Resists fire 5, on top of one other source.", protections: [{against: [fire], less: 5}]}
- {name: lithic, species: quorlu, summary: "Saves +2 against bleed, disease and poison; drugs and medicinals do nothing for it, and it needs no air.", protections: [{against: [bleed, disease, poison], save: 2}]}
- {name: ponderous, species: quorlu, summary: Walks 25 ft., in_fights: played}
- {name: quorlu senses, species: quorlu, summary: Darkvision 60 ft. and low-light vision., in_fights: played}
- {name: stable, species: quorlu, summary: "AC +4 against bull rush, reposition and trip. Fights play +2 against all maneuvers.", house_ruling: yes, fight_rules: {maneuver ac: 2}}
- {name: susceptible to cold, species: quorlu, summary: "Cold damage fatigues it for a round, but never exhausts it."}
- {name: tunneler, species: quorlu, summary: "In a minute it digs through 5 ft. of soil or 1 ft. of stone, and may leave a tunnel.", in_fights: no effect}

- {name: climber (ramiyel), species: ramiyel, summary: Climbs 15 ft., in_fights: played}
- {name: constrictor's grasp, species: ramiyel, summary: "It grapples with its coils, and needs no free hand.", actions: [{name: grapple, target: {range: "{reach}"}, tags: [combat maneuvers], effects: [{attack: melee, against: KAC}, {margin: 8, condition: grappled, rounds: 1, special: until its turn ends}, {margin: 13, condition: pinned, rounds: 1, special: until its turn ends}]}]}
- {name: life instinct, species: ramiyel, summary: Life Science and Medicine +2., in_fights: no effect}
- {name: personal focus, species: ramiyel, summary: "One more class skill, by its calling.", in_fights: no effect}

- {name: flowering or seeding, species: raxilite, summary: "In flower, Bluff and Diplomacy +2; in seed, Acrobatics +2, and DC 15 to float down unhurt. A week's rest changes it.", in_fights: no effect}
- {name: LFAN, species: raxilite, summary: "Implanted vines serve as one hand of a Medium creature, with 5-ft. reach.", in_fights: played}
- {name: LFAN symbiosis, species: raxilite, summary: "Up to four in one square can hold a thing together, as one hand each."}

- {name: lifebound, species: samsaran, summary: "+2 to saves against death effects and to shed negative levels, and to checks for long-term stability.", protections: [{against: [death], save: 2}]}
- {name: samsaran magic, species: samsaran, summary: "Comprehend languages, share memory and stabilize once a day.", in_fights: played}
- {name: shards of the past, species: samsaran, summary: +2 to two skills., in_fights: no effect}

- {name: impel truth, species: sazaron, summary: Zone of truth once a day., in_fights: no effect}
- {name: insulated skin, species: sazaron, summary: "Resists electricity 5, on top of one other source.", protections: [{against: [electricity], less: 5}]}
- {name: scholarly, species: sazaron, summary: "Culture, Life Science and Physical Science +2.", in_fights: no effect}

- {name: cultured, species: screedreep, summary: "Bluff, Culture and Diplomacy +2.", in_fights: no effect}
- {name: quick senses, species: screedreep, summary: Sense Motive +2; it searches in half the time., in_fights: no effect}
- {name: tricky mind, species: screedreep, summary: "Saves +2 against mind-affecting effects but fear, and against lie detection.", protections: [{against: [mind-affecting], unless: [fear], save: 2}]}

- {name: gregarious, species: scuriday, summary: Bluff and Diplomacy +2., in_fights: no effect}
- {name: scuriday movement, species: scuriday, summary: Walks 25 ft. and flies 20 ft. (clumsy)., in_fights: played}

- {name: acidic tentacles, species: scyphozoan, summary: "Swift: one empty tentacle is an armed strike that deals half its damage as acid, as its block's attack shows.", in_fights: played}
- {name: scyphozoan senses, species: scyphozoan, summary: Blindsense (vibration) 30 ft., in_fights: played}
- {name: sea-born, species: scyphozoan, summary: Walks and swims 30 ft., in_fights: played}
- {name: translucent, species: scyphozoan, summary: Stealth +2., in_fights: no effect}

- {name: advanced ooze biology, species: selamid, summary: "Both humanoid and ooze, whichever is worse; it has a mind and skills, and takes critical hits.", in_fights: played, counts_as: [humanoid, ooze]}
- {name: gravity adaptation, species: selamid, summary: It may always take 10 on Athletics in zero-g., in_fights: no effect}
- {name: malleable, species: selamid, summary: "It uses gear as if it had two arms, and any armor of its size fits; Acrobatics +8 to escape."}

- {name: analog attunement, species: seprevoi, summary: Attacks +1 with analog and archaic weapons., in_fights: played}
- {name: multi-legged, species: seprevoi, summary: KAC +2 against being tripped or moved. Fights play +1 against all maneuvers., house_ruling: yes, fight_rules: {maneuver ac: 1}}
- {name: orbital adaptation, species: seprevoi, summary: Saves +2 against radiation and -2 against other diseases; a failed check in zero-g never leaves it off-kilter., protections: [{against: [radiation], save: 2}, {against: [disease], unless: [radiation], save: -2}]}

- {name: aura of light, species: shakalta, summary: "The light is a step brighter within 10 ft., or 5 ft. in opaque armor.", in_fights: no effect}
- {name: bonded souls, species: shakalta, summary: "Two souls share its body and take turns by the day; nothing outside reaches the resting one, and they die and are raised as one.", in_fights: no effect}
- {name: dual-classed, species: shakalta, summary: "Each soul has a class, and they gain levels by turns.", in_fights: played}
- {name: energy body, species: shakalta, summary: "Immune to disease and poison; it needs no air, and vacuum and cosmic rays do no harm.", protections: [{against: [disease, poison]}]}
- {name: psychic shunt, species: shakalta, summary: "Reaction, once a day, on failing a save against a mind-affecting effect: it is only off-target, with skills -2, while that lasts."}
- {name: shakalta magic, species: shakalta, summary: Dancing lights and energy ray (electricity or fire) at will., in_fights: played}
- {name: shakalta telepathy, species: shakalta, summary: "Limited telepathy 30 ft., or 90 ft. with its own kind.", in_fights: no effect}
- {name: star sustenance, species: shakalta, summary: "It lives on starlight or a ship's lamps, and without them thirsts after a day and its Con score in hours.", in_fights: no effect}

- {name: boneyard conditioning, species: shatori, summary: "Saves +2 against death effects, disease, fear and poison.", protections: [{against: [death, disease, fear, poison], save: 2}]}
- {name: psychometry, species: shatori, summary: "Standard: a touch (against EAC, if unwilling) gives +4 to its next check to identify, recall or read that creature or thing.", in_fights: no effect}
- {name: shared stillness, species: shatori, summary: Allies within 10 ft. have saves +1 against fear.}
- {name: shatori magic, species: shatori, summary: "Detect magic, grave words and stabilize at will.", in_fights: played}

- {name: amplify, species: shimreen, summary: "When energy hurts it, it may take 1d4 more (2d4 from level 8, 3d4 from 16) and add that to its next melee attack within 10 minutes; one charge at a time."}
- {name: radiant, species: shimreen, summary: "It always lights 5 ft. around it, as brightly as it likes, and cannot be dazzled.", protections: [{against: [dazzled]}]}
- {name: shift limb, species: shimreen, summary: "Swift: an arm becomes a piercing crystal lance, as its block's attack shows.", in_fights: played}

- {name: cultural assimilation, species: shirren, summary: Culture and Disguise +2., in_fights: no effect}
- {name: cultural fascination, species: shirren, summary: Culture and Diplomacy +2., in_fights: no effect}
- {name: hive defense, species: shirren, summary: "Reaction, once a day: an ally within 10 ft. rolls a save twice and takes the better."}
- {name: individual obsession, species: shirren, summary: "One skill is a class skill at +2, or gains a free rank each level.", in_fights: no effect}
- {name: linguistic acculturation, species: shirren, summary: "Culture +2, and two languages for each rank of it.", in_fights: no effect}

- {name: shobhad ferocity, species: shobhad, summary: "Once a day it acts at 0 HP until its next turn ends, unless it is hurt again.", fight_rules: [ferocity]}
- {name: weathered, species: shobhad, summary: "Resists cold 5, on top of one other source.", protections: [{against: [cold], less: 5}]}

- {name: curious (skittermander), species: skittermander, summary: Perception and one Profession +2., in_fights: no effect}
- {name: guardian, species: skittermander, summary: "It may share the space of a Small to Large creature, which gains AC +1 against shots while its own AC is -2."}
- {name: scatter, species: skittermander, summary: "Walks 35 ft., with two hands free; Acrobatics and Athletics +2.", in_fights: played}
- {name: skitterpunk, species: skittermander, summary: "Sense Motive +2, or +5 with vesk and their subjects.", in_fights: no effect}

- {name: shapable, species: spathinae, summary: "In a minute it forms or regrows up to four limbs, or fits Small or Medium gear; with fewer than two legs it is 10 ft. slower.", in_fights: no effect}
- {name: spathinae movement, species: spathinae, summary: Walks 30 ft. and flies 20 ft. (average)., in_fights: played}
- {name: spathinae senses, species: spathinae, summary: Blindsense (vibration) 30 ft. and darkvision 60 ft., in_fights: played}
- {name: swarm flexibility, species: spathinae, summary: "Compression; KAC +4 against bull rush, grapple, reposition and trip; +4 and take 10 to escape or tumble. Fights play +4 against all maneuvers.", house_ruling: yes, fight_rules: {maneuver ac: 4}}
- {name: verminlike, species: spathinae, summary: "Both monstrous humanoid and vermin, whichever is worse; saves +2 against mind-affecting effects.", counts_as: [monstrous humanoid, vermin], protections: [{against: [mind-affecting], save: 2}]}

- {name: integrated equipment, species: SRO, summary: "A datajack, a comm unit and one cybernetic of up to half its level are built in.", in_fights: no effect}

- {name: hydrobody, species: stellifera, summary: "Full action: a lasting Medium body of water, with Str +4, 2 more HP, and a 30-ft. walk and swim. It bleeds only from wounds, is immune to gases, has Fortitude +4 against other poison and disease, and holds an hour's air.", in_fights: left out, protections: [{against: [inhaled]}, {against: [disease, poison], save: 4}]}
- {name: stellifera magic, species: stellifera, summary: Psychokinetic hand and telepathic message at will., in_fights: no effect}
- {name: stellifera movement, species: stellifera, summary: Walks 5 ft. and swims 30 ft., in_fights: played}

- {name: nightborn, species: strix, summary: Perception and Stealth +2 in dim light or darkness., in_fights: no effect}
- {name: strix mobility, species: strix, summary: Walks 20 ft. and flies 30 ft. (average)., in_fights: played}
- {name: suspicious, species: strix, summary: Saves +2 against illusions., protections: [{against: [illusion], save: 2}]}
- {name: tinkerer, species: strix, summary: It crafts a technological item in 2 hours., in_fights: no effect}

- {name: elemental assault, species: suli, summary: "Swift, once a day per level: for a round, half of a weapon's or a fist's damage is acid, cold, electricity or fire, and lethal."}
- {name: elemental resistance, species: suli, summary: "Resists acid, cold, electricity and fire 5.", protections: [{against: [acid, cold, electricity, fire], less: 5}]}
- {name: mental fortitude, species: suli, summary: "Saves +2 against mind-affecting effects, which deal it 5 less damage.", protections: [{against: [mind-affecting], save: 2, less: 5}]}
- {name: skilled mediator, species: suli, summary: "Culture and Diplomacy +2, and one elemental language.", in_fights: no effect}

- {name: bane, species: svartalfar, summary: "Swift, once a day: for an hour one weapon in its hands has the bane fusion, against a type that it picks."}
- {name: lethal grace, species: svartalfar, summary: Acrobatics and Stealth +2., in_fights: no effect}
- {name: svartalfar magic, species: svartalfar, summary: "One 1st-level spell, once a day for every 3 levels.", in_fights: played}

- {name: air affinity, species: sylph, summary: Acrobatics +2; any flight of its is a step more nimble., in_fights: no effect}
- {name: atmosphere artificer, species: sylph, summary: It may spend its daily flight on life bubble instead., in_fights: no effect}
- {name: phantasm, species: sylph, summary: Stealth +4., in_fights: no effect}
- {name: spell-like ability (sylph), species: sylph, summary: "Flight on itself once a day: 1st level, 2nd from level 6, 3rd from level 12.", in_fights: played}

- {name: erudite, species: telia, summary: Culture and Engineering +2., in_fights: no effect}
- {name: flashback, species: telia, summary: Once a day it rerolls a failed Int skill., in_fights: no effect}
- {name: retract, species: telia, summary: "Its total defense gives AC +6, and it cannot then be flanked."}
- {name: telia movement, species: telia, summary: Walks 25 ft. and swims 20 ft., in_fights: played}

- {name: gaseous, species: thyr, summary: Walks 10 ft. and flies 30 ft. (average)., in_fights: played}
- {name: psychic linguist, species: thyr, summary: "Culture +2; comprehend languages once a day, and tongues too from level 10.", in_fights: no effect}
- {name: thermal consumption, species: thyr, summary: "Resists fire 5. Reaction to fire damage, once a day: 5 more until its turn, and 30 ft. more speed (at most double) until that turn ends.", in_fights: left out, protections: [{against: [fire], less: 5}]}

- {name: deceitful, species: tiefling, summary: Bluff and Stealth +2., in_fights: no effect}
- {name: fiendish gloom, species: tiefling, summary: "Standard, 1 + half its level a day: for a minute the light is a step dimmer within 20 ft., and only higher-level magic brightens it."}
- {name: fiendish inferno, species: tiefling, summary: "Overheat once a day, or explosive blast from level 11.", in_fights: played}
- {name: fiendish nihilism, species: tiefling, summary: "Swift, 1 + half its level a day: from one just killed within 30 ft., it takes that one's CR in temporary HP and saves +1 for a minute."}
- {name: fiendish resistance, species: tiefling, summary: "Resists cold, electricity and fire 5.", protections: [{against: [cold, electricity, fire], less: 5}]}
- {name: fiendish ruin, species: tiefling, summary: "Swift, 1 + half its level a day: for a minute, attacks +1 and melee damage +2, but AC -2 and saves -1."}

- {name: biotech organism, species: trinir, summary: "Both humanoid and construct, whichever is worse; it needs no air.", in_fights: played, counts_as: [humanoid, construct]}
- {name: comm unit, species: trinir, summary: "A planetary comm unit is built in; within 30 ft. it is telepathy with its kind, androids and technological constructs.", in_fights: no effect}
- {name: resistance network, species: trinir, summary: "Standard: those it picks share one of its resistances for up to 8 hours, while they stay adjacent and it is conscious."}

- {name: armor talent, species: tromlin, summary: "Armor slows it 5 ft. less, with a check penalty 1 smaller.", in_fights: played}
- {name: blood scent, species: tromlin, summary: Its blindsense reaches 60 ft. for anyone bleeding or at half HP., in_fights: no effect}
- {name: carrier, species: tromlin, summary: It carries half as much again., in_fights: no effect}
- {name: head frill, species: tromlin, summary: "Move: AC +1 against one foe until its next turn; a fitted shield goes on the frill and needs no hand."}
- {name: jumper (tromlin), species: tromlin, summary: It jumps twice as far., in_fights: no effect}
- {name: natural quadruped, species: tromlin, summary: "On all fours, holding nothing: full speed, +2 to balance and against being knocked prone, AC +4 against bull rush and trip. Fights play +2 against all maneuvers.", house_ruling: yes, fight_rules: {maneuver ac: 2}, protections: [{against: [prone], save: 2}]}
- {name: powerful charge, species: tromlin, summary: Its horns deal 1d4 + Str more piercing on a charge.}
- {name: slow biped, species: tromlin, summary: On two legs it has half speed and cannot run.}
- {name: unarmed strike (horns), species: tromlin, summary: A hardshell's horns deal 1d4 piercing., in_fights: played}
- {name: unarmed strikes (bite and claws), species: tromlin, summary: "A bloodseeker bites for 1d3 piercing, or claws for 1d3 slashing.", in_fights: played}

- {name: bulwark, species: trox, summary: "When it fights defensively or takes total defense, an adjacent ally gets half that AC bonus."}
- {name: chitin, species: trox, summary: Reflex +1., in_fights: played}
- {name: frenzy, species: trox, summary: "Once a day, when a real enemy takes HP from an ally: melee attacks +2 and AC -2 for a minute. Fights let it start at will.", house_ruling: yes, actions: [{timing: extra, uses: 1, target: self, effects: [{condition: {name: frenzied, melee_attack: 2, ac: -2}, rounds: 10}]}]}
- {name: spiritual fervor, species: trox, summary: Intimidate and Mysticism +2., in_fights: no effect}
- {name: vestigial arms, species: trox, summary: "Four small arms hold and fetch things of negligible bulk, and can use none.", in_fights: no effect}

- {name: flexible (tryziarka), species: tryziarka, summary: "Acrobatics +2, or +4 to escape a grapple."}
- {name: tattoo magic, species: tryziarka, summary: "One 0-level mystic spell at will, and from level 5 a 1st-level one once a day.", in_fights: played}
- {name: tattoo transference, species: tryziarka, summary: "Once a day, a minute's touch lends its tattoo magic to someone willing for a day.", in_fights: no effect}

- {name: incompressible, species: undine, summary: DR 5/piercing or slashing., protections: [{against: [kinetic], unless: [piercing, slashing], less: 5}]}
- {name: spell-like ability (undine), species: undine, summary: Energy ray (cold) at will., in_fights: played}
- {name: undine movement, species: undine, summary: Walks and swims 30 ft., in_fights: played}
- {name: water affinity, species: undine, summary: Its cold damage adds twice its level if it or its target is swimming or in a downpour.}

- {name: blunt, species: urog, summary: Bluff and Diplomacy -2., in_fights: no effect}
- {name: electrical resistance, species: urog, summary: "Resists electricity 5, on top of one other source.", protections: [{against: [electricity], less: 5}]}
- {name: electrolocation, species: urog, summary: "Touching metal or crystal, it has blindsense of all within 60 ft. that touch the same surface, even through walls.", in_fights: no effect}

- {name: deathless vitality, species: varculak, summary: "Immune to disease; saves +2 against ability damage and drain, bleed, death effects, energy drain, exhaustion, fatigue, paralysis, poison, sleep and stunning. It needs no air, and heals as the living do.", protections: [{against: [disease]}, {against: [ability damage, ability drain, bleed, death, negative level, exhaustion, fatigue, paralysis, poison, sleep, stunning], save: 2}]}
- {name: deathless weakness, species: varculak, summary: "Stabilizing and staying in the fight cost it 1 more RP (4 at most), and healing at 0 HP is halved; if raised, it is a varculak still."}
- {name: grave touch, species: varculak, summary: "Its melee weapons may leech on a critical hit, for 1d4 rounds (DC 10 + level + Str); a failed save heals it half its level."}
- {name: silver susceptibility, species: varculak, summary: "Silver kinetic weapons ignore its DR, and their critical hits stagger it for a round (Fortitude negates)."}
- {name: torpor, species: varculak, summary: "Asleep, it has Perception -15, and only a wound or a full action wakes it."}
- {name: unnerving visage, species: varculak, summary: "With the living of its old species, Intimidate +2, and Bluff and Diplomacy -2.", in_fights: no effect}

- {name: chaos sailor, species: varratana, summary: Engineering and Mysticism +2., in_fights: no effect}

- {name: brawny, species: vesk, summary: Acrobatics and Athletics +2., in_fights: no effect}
- {name: cave senses, species: vesk, summary: "Blindsight (sound) 60 ft. and low-light vision; beyond 60 ft., Perception by sight -4, and shots -2 in bright light."}
- {name: expanded lung capacity, species: vesk, summary: "It holds its breath ten times as long, and may start to as a reaction to water, vacuum or a gas."}
- {name: forceful mind, species: vesk, summary: "Once a day, a foe that saves against its spell must save again at -2."}
- {name: frilled, species: vesk, summary: Intimidate +2., in_fights: no effect}
- {name: observant (vesk), species: vesk, summary: Perception or Sense Motive +3., in_fights: no effect}
- {name: vesk venom, species: vesk, summary: "Reaction, once between rests, after its piercing unarmed strike hurts: a Dexterity poison (Fortitude; 1/round for 6 rounds; one save cures) that stops at staggered."}

- {name: spatial awareness, species: vilderaro, summary: "+4 to navigate, to orienteer, and to a Profession that needs a sense of space.", in_fights: no effect}
- {name: swimmer (vilderaro), species: vilderaro, summary: "Swims 30 ft.; in water it charges, runs and withdraws twice as far."}

- {name: buoy, species: vlaka, summary: "Standard, once between rests: it gives 1 of its RP to an ally within 30 ft. (mind-affecting)."}
- {name: cold resistance (vlaka), species: vlaka, summary: "Resists cold 5, on top of one other source.", protections: [{against: [cold], less: 5}]}
- {name: perceptive, species: vlaka, summary: Perception and Sense Motive +2., in_fights: no effect}
- {name: versed, species: vlaka, summary: "It knows Vlakan spoken, written, signed and by touch.", in_fights: no effect}
- {name: vlaka senses, species: vlaka, summary: "Born blind: blindsight (hearing) 60 ft. and (scent) 30 ft. Born deaf: blindsight (scent) 30 ft. and low-light vision. Otherwise: blindsense (scent) 30 ft. and low-light vision.", in_fights: played}

- {name: cooperative, species: [vlaka, wrikreechee], summary: "+2 to aid another and to harrying fire, and others aid it at +2."}

- {name: absorb force, species: witchwyrd, summary: "Reaction, unless flat-footed or unaware: each free hand catches one magic missile, and holds it for 6 rounds."}
- {name: force bolt, species: witchwyrd, summary: "Magic missile once a day, and once more for every two missiles that it catches.", in_fights: played}
- {name: haggler, species: witchwyrd, summary: Bluff and Diplomacy +2., in_fights: no effect}

- {name: hold breath (woioko), species: woioko, summary: A floatborn goes 10 minutes on one breath., in_fights: no effect}
- {name: multinational, species: woioko, summary: Culture and Diplomacy +2., in_fights: no effect}
- {name: natural swimmer, species: woioko, summary: Swims 30 ft., in_fights: played}
- {name: subspecies (woioko), species: woioko, summary: "Cha +2 and Con -2; a deepborn has Str +2, a floatborn Dex +2.", in_fights: played}

- {name: psychic reverb, species: worlanisi, summary: "Saves -1 against mind-affecting effects, which deal it 1 more damage a die. Fights play that as a fifth more.", house_ruling: yes, protections: [{against: [mind-affecting], save: -1, takes: 120}]}
- {name: worlanisi gamble, species: worlanisi, summary: "Reaction, once a day: it or an ally within 15 ft. rolls an attack, a save or a skill twice and takes the better. In fights it keeps this for itself.", house_ruling: yes, fight_rules: [second rolls]}
- {name: worlanisi luck, species: worlanisi, summary: Its first natural 1 of the day is a 20. Fights roll that die again., house_ruling: yes, fight_rules: [hopes]}
- {name: worlanisi movement, species: worlanisi, summary: Walks 30 ft. and climbs 20 ft., in_fights: played}

- {name: sheltering, species: wrikreechee, summary: Any cover gives it 1 more AC and Reflex.}
- {name: snag, species: wrikreechee, summary: Grapple +4 against smaller creatures; a full action is two grapples at -4.}
- {name: wrikreechee movement, species: wrikreechee, summary: Walks 20 ft. and swims 30 ft., in_fights: played}

- {name: ancestral knowledge, species: xulgath, summary: "One Int skill is a class skill, or +2 if it already was.", in_fights: no effect}
- {name: pheromone cloud, species: xulgath, summary: "Standard, once a day: for 1d4 rounds, whoever comes within 5 ft. is sickened for a round (Fortitude DC 10 + level + Con negates; poison)."}
- {name: xulgath senses, species: xulgath, summary: Blindsense (scent) and darkvision 60 ft., in_fights: played}

- {name: scrappy (ysoki), species: ysoki, summary: "2 more HP; with no Stamina left, melee attacks +1."}
- {name: swarmer, species: ysoki, summary: "It and its allies flank any foe that it and one of them threaten, wherever they stand."}
- {name: wastelander, species: ysoki, summary: "Survival +2; Fortitude +2 against disease, poison, and being nauseated or sickened.", protections: [{against: [disease, poison, nauseated, sickened], save: 2}]}
