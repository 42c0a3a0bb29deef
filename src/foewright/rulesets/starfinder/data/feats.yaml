# Feats that change printed numbers. They are counted in, and not printed.
- {name: Improved Initiative, kind: combat feat, line: none, bonuses: {init: 4}, summary: Initiative +4., suits: [expert, humanoid]}
- {name: Great Fortitude, kind: feat, line: none, bonuses: {fort: 2}, summary: Fortitude +2.}
- {name: Lightning Reflexes, kind: feat, line: none, bonuses: {ref: 2}, summary: Reflex +2.}
- {name: Iron Will, kind: feat, line: none, bonuses: {will: 2}, summary: Will +2.}
- {name: Fleet, kind: combat feat, line: none, bonuses: {speed: 10}, summary: Speed +10 feet in light armor or none.}
- {name: Extra Resolve, kind: feat, line: none, free: yes, spends_rp: yes, bonuses: {rp: 2}, summary: 2 more Resolve Points.}
- {name: Improved Critical, kind: combat feat, line: feats, bonuses: {critical_dc: 2}, summary: The DC of its critical effects +2.}
- {name: Climbing Master, kind: feat, line: none, free: yes, moves: climb, summary: It climbs at its land speed.}
- {name: Swimming Master, kind: feat, line: none, free: yes, moves: swim, summary: It swims at its land speed.}
- name: Toughness
  kind: feat
  line: none
  summary: 1 more Hit Point for each CR.
  save_note: +4 Fortitude vs. environmental hazards
  adds_to: hp
  parameters: [{name: amount, kind: whole}]
  by_cr: {amount: {0: 0}}
  plus_cr: yes
- name: Skill Focus
  kind: feat
  line: none
  repeatable: yes
  summary: One skill +3.
  adds_to: "{skill}"
  parameters: [{name: skill, required: yes}, {name: amount, kind: whole, default: 3}]
- name: Spell Focus
  kind: feat
  line: none
  summary: "The DC of spells, but not of spell-like abilities, +1; +2 from CR 11 and +3 from CR 17."
  adds_to: spells known
  parameters: [{name: amount, kind: whole}]
  by_cr: {amount: {0: 1, 11: 2, 17: 3}}
- name: Weapon Focus
  kind: combat feat
  line: none
  repeatable: yes
  summary: Attacks of one kind +1.
  adds_to: "{kind} attacks"
  parameters:
    - {name: kind, kind: choice, choices: [melee, ranged], required: yes}
    - {name: amount, kind: whole, default: 1}
- {name: Flyby Attack, kind: combat feat, house_ruling: yes, line: feats, summary: It attacks in the middle of a flying move., fight_rules: [spring attack]}

# The other feats. One is a house ruling if the rules at hand give only its name.
# Quick Draw, Stand Still and Step Up count as played since in a simulated fight
# drawing a weapon is free, and nobody slips past an enemy or away from one.
- {name: Adaptive Fighting, line: feats, kind: combat feat, summary: "Move, once a day: for a minute it has one of three combat feats chosen beforehand."}
- {name: Advanced Melee Weapon Proficiency, line: feats, kind: combat feat, free: yes, in_fights: played}
- {name: Agile Casting, line: feats, kind: feat, house_ruling: yes, summary: It moves before and after casting a spell., suits: [spellcaster], fight_rules: [agile casting]}
- name: Amplified Glitch
  line: feats
  kind: combat feat
  house_ruling: yes
  summary: "Standard action: with a Computers check, one foe a level is shaken for 1 round. Fights give it an even chance, once."
  actions: [{target: {range: 60, count: "{cr}"}, uses: 1, effects: [{chance: 50, condition: shaken, rounds: 1}]}]
- name: Antagonize
  line: feats
  kind: feat
  house_ruling: yes
  summary: A taunt leaves a foe off-target.
  actions: [{target: {range: 60}, tags: mind-affecting, effects: [{chance: 75, condition: off-target, rounds: 1}]}]
- {name: Barricade, line: feats, kind: combat feat, summary: "Move: loose things become short-lived partial cover in a square beside it, or make partial cover full."}
- {name: Basic Melee Weapon Proficiency, line: feats, kind: combat feat, free: yes, in_fights: played}
- {name: Blind-Fight, line: feats, kind: combat feat, house_ruling: yes, summary: In melee it rolls twice against concealment., suits: [melee weapons], fight_rules: [blind fight]}
- name: Bodyguard
  line: feats
  kind: combat feat
  house_ruling: yes
  summary: "As a reaction, +2 AC for an adjacent ally and -2 for itself."
  suits: [melee weapons]
  actions:
    - timing: extra
      target: {who: ally, range: 5}
      effects: [{condition: {name: bodyguarded, ac: 2}, rounds: 1}, {on_self: yes, condition: overextended, rounds: 1}]
- {name: Cleave, line: feats, kind: combat feat, house_ruling: yes, summary: "After a melee hit, a second attack on an adjacent foe; -2 AC.", suits: [melee weapons], fight_rules: [cleave]}
- {name: Combat Casting, line: feats, kind: combat feat, summary: AC and saves +2 against reactions to casting., suits: [spellcaster], fight_rules: {casting ac: 2}}
- {name: Connection Inkling, line: feats, kind: feat, summary: Two 0-level mystic spells at will; one 1st-level 1/day per 3 levels.}
- name: Coordinated Shot
  line: feats
  kind: combat feat
  summary: Allies +1 ranged against a threatened foe.
  suits: [melee weapons]
  actions: [{timing: automatic, trigger: turn end, target: {range: "{reach}"}, effects: [{condition: {name: pressed, ranged_ac: -1}, rounds: 1}]}]
- {name: Deadly Aim, line: feats, kind: combat feat, summary: Optional attack -2 for damage + half BAB (minimum 1)., suits: [ranged weapons], fight_rules: [deadly aim]}
- {name: Deflect Projectiles, line: feats, kind: combat feat, spends_rp: yes, summary: "Reaction, 1 RP: a shot that would hit misses if its melee roll at +5 beats the shot's. The weapon must match it as energy or kinetic; areas are exempt."}
- {name: Diehard, line: feats, kind: feat, summary: It may stabilize and stay in the fight in one round.}
- {name: Dive for Cover, line: feats, kind: combat feat, house_ruling: yes, summary: It rolls Reflex twice against an area by falling prone., suits: [ranged weapons], fight_rules: [dive for cover]}
- {name: Diversion, line: feats, kind: feat, in_fights: no effect, summary: "Its Bluff lets allies hide, at -5 for each after the first."}
- {name: Drag Down, line: feats, kind: combat feat, house_ruling: yes, summary: "When it is tripped, it may trip an adjacent foe.", suits: [melee weapons]}
- {name: Enhanced Resistance, line: feats, kind: feat, summary: One type of damage is lessened by its base attack bonus.}
- {name: Far Shot, line: feats, kind: combat feat, summary: "-1 per range increment.", suits: [ranged weapons], fight_rules: [far shot]}
- {name: Fast Talk, line: feats, kind: feat, summary: 1 RP and a Bluff check leave one whom it is talking to surprised when someone else starts a fight.}
- {name: Fusillade, line: feats, kind: combat feat, summary: "With four or more matching small arms, its full attack is automatic fire that empties them all."}
- {name: Great Cleave, line: feats, kind: combat feat, house_ruling: yes, fight_rules: [cleave], summary: For 1 RP a cleave goes on from foe to adjacent foe for as long as it hits.}
- {name: Greater Feint, line: feats, kind: combat feat, house_ruling: yes, summary: Its feint leaves a foe flat-footed until its own next turn ends., actions: [{timing: move, target: {range: 30}, effects: [{chance: 75, condition: flat-footed, rounds: 2}]}]}
- {name: Greater Spell Penetration, line: feats, kind: feat, summary: A further +2 against SR., fight_rules: {spell penetration: 2}}
- {name: Grenade Proficiency, line: feats, kind: combat feat, free: yes, in_fights: played}
- {name: Harm Undead, line: feats, kind: feat, summary: "For a top spell slot, a full-action healing channel also deals that much to undead foes in its area (Will half)."}
- {name: Heavy Armor Proficiency, line: feats, kind: combat feat, free: yes, in_fights: played}
- {name: Heavy Weapon Proficiency, line: feats, kind: combat feat, free: yes, in_fights: played}
- {name: Improved Combat Maneuver, line: feats, kind: combat feat, summary: "+4 to one maneuver."}
- {name: Improved Feint, line: feats, kind: combat feat, house_ruling: yes, summary: It feints as a move action., actions: [{timing: move, target: {range: 30}, effects: [{chance: 75, condition: flat-footed, rounds: 1}]}]}
- {name: Improved Great Fortitude, line: feats, kind: feat, spends_rp: yes, house_ruling: yes, summary: It rolls a failed Fortitude save again for 1 RP; fights play one such roll., fight_rules: [fortitude rerolls]}
- {name: Improved Iron Will, line: feats, kind: feat, spends_rp: yes, house_ruling: yes, summary: It rolls a failed Will save again for 1 RP; fights play one such roll., fight_rules: [will rerolls]}
- {name: Improved Lightning Reflexes, line: feats, kind: feat, spends_rp: yes, house_ruling: yes, summary: It rolls a failed Reflex save again for 1 RP; fights play one such roll., fight_rules: [reflex rerolls]}
- {name: Improved Sidestep, line: feats, kind: combat feat, summary: A sidestep costs it nothing on its next turn.}
- {name: Improved Stand Still, line: feats, kind: combat feat, summary: "+4 to the Stand Still roll.", in_fights: played}
- {name: Improved Unarmed Strike, line: feats, kind: combat feat, summary: Unarmed 1d6/2d6/3d6/5d6/7d6 at level 4/8/12/15/20.}
- {name: In Harm's Way, line: feats, kind: combat feat, summary: Once a round it takes a hit meant for an ally that it is bodyguarding.}
- {name: Jet Dash, line: feats, kind: feat, summary: "It runs at six times its speed without being flat-footed, and jumps twice as far."}
- {name: Kip Up, line: feats, kind: combat feat, house_ruling: yes, summary: It stands up as a swift action., actions: [{timing: automatic, trigger: turn start, target: self, requires: standing up, effects: [{remove: standing up}]}]}
- {name: Light Armor Proficiency, line: feats, kind: combat feat, free: yes, in_fights: played}
- {name: Longarm Proficiency, line: feats, kind: combat feat, free: yes, in_fights: played}
- {name: Lunge, line: feats, kind: combat feat, house_ruling: yes, summary: 5 feet more reach for -2 AC., suits: [melee weapons], min_cr: 6, fight_rules: [lunge]}
- {name: Major Psychic Power, line: feats, kind: feat, summary: "1/day one of: augury; status.", in_fights: no effect}
- {name: Master Crafter, line: feats, kind: feat, in_fights: no effect, summary: It crafts with one skill in half the time.}
- name: Medical Expert
  line: feats
  kind: feat
  house_ruling: yes
  summary: "Full action, with a medpatch: an adjacent ally regains its CR in HP, once a day."
  actions: [{timing: full, target: {who: ally, range: 5}, uses: 1, effects: [{heal: "{cr}"}]}]
- {name: Minor Psychic Power, line: feats, kind: feat, summary: "3/day one of: dancing lights; psychokinetic hand; telekinetic projectile; telepathic message."}
- {name: Mobility, line: feats, kind: combat feat, summary: AC +4 against attacks of opportunity from moving., suits: [ranged weapons], fight_rules: {moving ac: 4}}
- {name: Multi-Weapon Fighting, line: feats, kind: combat feat, summary: Full attack penalty 1 smaller with paired small arms or operative melee.}
- {name: Mystic Strike, line: feats, kind: combat feat, house_ruling: yes, summary: Its attacks count as magic., fight_rules: [magic weapons]}
- {name: Nimble Moves, line: feats, kind: combat feat, in_fights: no effect, summary: 20 feet of difficult terrain a round do not slow it.}
- {name: Opening Volley, line: feats, kind: combat feat, summary: Next melee attack +2 after first-turn ranged damage., suits: [ranged weapons], fight_rules: [opening volley]}
- {name: Parting Shot, line: feats, kind: combat feat, house_ruling: yes, summary: It shoots once as it withdraws., suits: [ranged weapons], min_cr: 6, fight_rules: [parting shot]}
- {name: Penetrating Attack, line: feats, kind: combat feat, summary: Target DR and resistance -5 against weapons., fight_rules: [penetrating attack]}
- {name: Penetrating Spell, line: feats, kind: feat, summary: Target DR and resistance -5 against spells., suits: [spellcaster], min_cr: 10, fight_rules: [penetrating spell]}
- {name: Powered Armor Proficiency, line: feats, kind: combat feat, free: yes, in_fights: played}
- {name: Psychic Power, line: feats, kind: feat, summary: "1/day one of: comprehend languages; detect thoughts; mindlink.", in_fights: no effect}
- {name: Pull the Pin, line: feats, kind: combat feat, summary: "A disarm may instead set off one of the foe's grenades as the turn ends, in half the area, with that foe's save at -2."}
- {name: Quick Draw, line: feats, kind: combat feat, house_ruling: yes, summary: It draws a weapon as a swift action., suits: [ranged weapons], in_fights: played}
- {name: Reflect Projectiles, line: feats, kind: combat feat, spends_rp: yes, summary: "For 1 more RP a deflected shot goes at a target within 60 feet, with a ranged roll at -4."}
- {name: Shot on the Run, line: feats, kind: combat feat, house_ruling: yes, summary: It shoots in the middle of a move., suits: [ranged weapons], min_cr: 4, fight_rules: [shot on the run]}
- {name: Sidestep, line: feats, kind: combat feat, summary: "Reaction to a melee miss: a guarded step within that foe's reach, for 5 feet less and no guarded step next turn."}
- {name: Skill Synergy, line: feats, kind: feat, summary: "+2 insight to two class skills.", in_fights: no effect}
- {name: Sky Jockey, line: feats, kind: feat, summary: Fly +10 with a device.}
- {name: Slippery Shooter, line: feats, kind: combat feat, summary: AC +3 against attacks of opportunity from shooting., suits: [ranged weapons], min_cr: 6, fight_rules: {shooting ac: 3}}
- {name: Small Arm Proficiency, line: feats, kind: combat feat, free: yes, in_fights: played}
- {name: Sniper Weapon Proficiency, line: feats, kind: combat feat, free: yes, in_fights: played}
- {name: Special Weapon Proficiency, line: feats, kind: combat feat, free: yes, in_fights: played}
- {name: Spell Penetration, line: feats, kind: feat, summary: "+2 against SR.", suits: [spellcaster], fight_rules: {spell penetration: 2}}
- {name: Spellbane, line: feats, kind: feat, summary: Saves +2 against spells and spell-like abilities., protections: [{against: spell, save: 2}]}
- name: Spring Attack
  house_ruling: yes
  line: feats
  kind: combat feat
  summary: "It strikes in the middle of a move, and its target cannot react."
  suits: [melee weapons]
  min_cr: 4
  fight_rules: [spring attack]
- {name: Spry Cover, line: feats, kind: combat feat, summary: Its covering fire may instead give an ally +4 to tumble.}
- {name: Stand Still, line: feats, kind: combat feat, house_ruling: yes, summary: Its attack of opportunity may stop a foe that moves past it., suits: [melee weapons], in_fights: played}
- {name: Step Up, line: feats, kind: combat feat, house_ruling: yes, summary: It follows a foe that takes a guarded step., suits: [melee weapons], in_fights: played}
- {name: Step Up and Strike, line: feats, kind: combat feat, house_ruling: yes, summary: A guarded step does not avoid its attack of opportunity., fight_rules: [step up and strike]}
- {name: Strike Back, line: feats, kind: combat feat, house_ruling: yes, summary: It may ready an attack against a foe with longer reach., suits: [melee weapons]}
- {name: Suppressive Fire, line: feats, kind: combat feat, summary: "Full action, 10 shots of an automatic weapon: covering or harrying fire at +4 against all in a cone of half an increment."}
- {name: Technomantic Dabbler, line: feats, kind: feat, summary: Two 0-level technomancer spells at will; one 1st-level 1/day per 3 levels.}
- {name: Unfriendly Fire, line: feats, kind: combat feat, summary: "Reaction to a missed shot: with Bluff (DC 10 + Sense Motive, or 15 + 1-1/2 times CR if higher) the shot is rolled again at someone beside it."}
- {name: Veiled Threat, line: feats, kind: feat, in_fights: no effect, summary: "Those it bullies end up indifferent, not hostile."}
- {name: Versatile Focus, line: feats, kind: combat feat, summary: Weapon Focus for every proficient weapon.}
- {name: Versatile Specialization, line: feats, kind: combat feat, free: yes, in_fights: played, summary: It is specialized in every weapon that it is trained in.}
- {name: Weapon Specialization, line: feats, kind: combat feat, free: yes, summary: Damage + level; half for small arms and operative melee., in_fights: played}
