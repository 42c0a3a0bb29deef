# The injuries of critical hits.
- {name: minor bleeding, aliases: [minor internal bleeding], special: minor bleeding, every: 50, tags: [bleeding],
   summary: 1d2 hp every 50 rounds. A save vs. death after a loss ends it; so does a bandage or any cure}
- {name: major bleeding, aliases: [major internal bleeding], special: major bleeding, tags: [bleeding],
   summary: "1d2 hp a round. Cure light wounds, 5 hp of magic or a healing check ends it"}
- {name: severe bleeding, aliases: [severe internal bleeding], special: severe bleeding, tags: [bleeding],
   summary: "1d6 x 10% of full hp a round. 5 hp of magic makes it major, and 10 hp minor"}
- {name: three-quarters move, speed: 75}
- {name: two-thirds move, speed: 67}
- {name: half move, speed: 50}
- {name: one-third move, speed: 34}
- {name: one-quarter move, speed: 25}
- {name: crawling, speed: 9}
- {name: hampered, attack: -2, again: stacks}
- {name: badly hampered, attack: -4, again: stacks}
- {name: disabled, forbids: [attacks, spells]}
- {name: unconscious, helpless: yes, loses_turn: 100, defeats: yes}
- {name: crippled, helpless: yes, loses_turn: 100, forbids: moving, defeats: yes, summary: Paralyzed by an injury}
- {name: grounded, summary: It cannot fly}
- {name: shieldless, ac: -1}
- {name: hurt right limb, again: stacks, summary: -2 on attacks with that limb}
- {name: hurt left limb, again: stacks, summary: -2 on attacks with that limb}
- {name: hurt tail, again: stacks, summary: -2 on attacks with its tail or sting}
- {name: hurt jaw, again: stacks, summary: -2 on its bite}
- {name: useless right limb, summary: No attacks with that limb}
- {name: useless left limb, summary: No attacks with that limb}
- {name: useless tail, summary: No attacks with its tail or sting}
- {name: useless jaw, summary: It cannot bite}
- {name: grazed, summary: "Mends as 1d6 lost hp would, or by cure light wounds or 4 hp of magic"}
- {name: struck, summary: "Mends as 2d6 lost hp would, or by cure light wounds or 5 hp of magic"}
- {name: injured, summary: "Mends as 10d6 lost hp would, or by cure serious wounds or 10 hp of magic"}
- {name: broken, summary: "Mends as 20d6 lost hp would, or by cure serious wounds"}
- {name: crushed, summary: Mends only by cure critical wounds or 20 hp of magic}
- {name: shattered, summary: Mends only by cure critical wounds or 20 hp of magic}
- {name: destroyed, summary: Mends only by cure critical wounds or 20 hp of magic}
- {name: severed, summary: Mends only by the spell regeneration}
- {name: stunned, loses_turn: 100, house_ruling: yes}
- {name: blinded, attack: -4, ac: -4, saves: -4}
- {name: disarmed, forbids: attacks, house_ruling: yes}
- {name: prone, melee_ac: -4, forbids: moving, house_ruling: yes}
- {name: retreating, flees: yes, house_ruling: yes}

# What monsters do.
- {name: paralyzed, helpless: yes, loses_turn: 100, forbids: moving, tags: [paralysis]}
- {name: petrified, loses_turn: 100, defeats: yes, tags: [petrification]}
- {name: drained, attack: -1, again: stacks, tags: [drain], house_ruling: yes, summary: -1 to hit for each level lost}
- {name: swallowed, special: death onset, forbids: [moving, spells], ends_on: source, inside: yes,
   summary: "It hits AC 9 from inside, for 1 less each round, and dies in the last round"}
- {name: constricted, special: escape, forbids: [moving, spells], ends_on: source, house_ruling: yes,
   summary: "Crushed each round, until it breaks free on 1-5 on a d20"}
- {name: grabbed, special: escape, attack: -2, melee_ac: -4, forbids: [moving, spells], ends_on: source, house_ruling: yes,
   summary: "-2 on attack rolls and 4 easier to hit, until it breaks free on 1-5 on a d20"}
- {name: poisoned, special: damage onset, tags: [poison], summary: The damage comes in the last round}
- {name: lightly poisoned, special: damage onset, tags: [poison], summary: The damage comes in the last round}
- {name: fatally poisoned, special: death onset, tags: [poison], summary: It dies in the last round}
- {name: numbed, special: paralysis onset, tags: [poison], summary: It is paralyzed in the last round}
- {name: weakened, attack: -1, damage: -1, again: stacks, tags: [drain], house_ruling: yes}
- {name: nauseated, attack: -2, tags: [poison]}
- {name: afraid, flees: yes, tags: [fear]}
- {name: hidden, attack: +4, ends_on: attacking, house_ruling: yes}
- {name: camouflaged, ac: +4, ends_on: attacking, house_ruling: yes}
- {name: invisible, ac: +4, saves: +4}

# What spells and classes do.
- {name: turned, flees: yes, defeats: yes}
- {name: asleep, helpless: yes, loses_turn: 100, defeats: yes, ends_on: damage, tags: [sleep]}
- {name: held, helpless: yes, loses_turn: 100, forbids: moving, tags: [hold]}
- {name: charmed, loses_turn: 100, defeats: yes, ends_on: damage, tags: [charm], house_ruling: yes}
- {name: commanded, loses_turn: 100, tags: [charm]}
- {name: confused, loses_turn: 60, betrays: 15, house_ruling: yes}
- {name: choking, forbids: [attacks, spells], tags: [poison]}
- {name: webbed, loses_turn: 100, forbids: moving}
- {name: entangled, loses_turn: 100, forbids: moving}
- {name: slowed, loses_turn: 50, speed: 50, attack: -4, ac: -4}
- {name: hasted, extra_attacks: 1, speed: 200}
- {name: silenced, forbids: spells}
- {name: polymorphed, loses_turn: 100, defeats: yes, tags: [polymorph], house_ruling: yes}
- {name: blessed, attack: +1, protections: [{against: fear, save: 1}]}
- {name: armored by magic, tags: [ward], summary: AC 6 until it has taken 8 damage and 1 more a level}
- {name: mirrored, summary: An attack may strike an image instead}
- {name: stoneskin, summary: Attacks do no harm while its skins last}
