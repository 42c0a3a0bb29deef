# A condition's tags are the words that an Immunities line uses for it.
# Being flat-footed is -2 AC and no reactions; it is counted into the conditions that bring it.
- {name: asleep, aliases: [sleep], summary: Helpless until damaged or woken., loses_turn: 100, helpless: yes, ac: -5, melee_ac: -4, ends_on: [damage], tags: [sleep]}
- {name: bleeding, aliases: [bleed], summary: "Damage each turn, until HP are healed or a DC 15 Medicine check.", ends_on: [healing], tags: [bleed]}
- {name: blinded, aliases: [blind], summary: "Flat-footed, half speed, and 50% of its attacks miss.", ac: -2, forbids: [reactions], misses: 50, speed: 50}
- {name: broken weapon, aliases: [broken], summary: -2 to attacks and damage., attack: -2, damage: -2}
- name: burning
  aliases: [burn]
  summary: Fire damage each turn; Reflex DC 10 + that damage ends it, +2 for each earlier try.
  ongoing: 1d6
  damage_tags: [fire, energy]
  ends_on: [save]
  again: stacks
  special: burning
- {name: corroding, aliases: [corrode], summary: "As burning, with acid.", ongoing: 1d6, damage_tags: [acid, energy], ends_on: [save], again: stacks, special: burning}
- {name: frostbitten, aliases: [frostbite], summary: "As burning, with cold.", ongoing: 1d6, damage_tags: [cold, energy], ends_on: [save], again: stacks, special: burning}
- name: confused
  aliases: [confuse]
  summary: "Each turn, d%: 1-25 it acts, 26-50 babbles, 51-75 hurts itself for 1d8 + Str, 76-100 attacks the nearest."
  house_ruling: yes  # The nearest creature is taken to be an ally half of the time.
  loses_turn: 50
  betrays: 12
  forbids: [reactions]
  special: confusion
  tags: [mind-affecting]
- {name: cowering, summary: Flat-footed; no actions., ac: -2, loses_turn: 100, tags: [fear, mind-affecting]}
- {name: dazed, summary: No actions., loses_turn: 100}
- {name: dazzled, summary: -1 to attacks and to Perception by sight., attack: -1, tags: [visual]}
- {name: deafened, aliases: [deafen], summary: -4 to initiative and opposed Perception.}
- {name: encumbered, summary: "Speed -10 feet, and at most +2 from Dex to AC.", house_ruling: yes, speed: 67}
- {name: entangled, aliases: [bind], summary: "Half speed, no charge; -2 to AC, attacks and Reflex.", attack: -2, ac: -2, saves: -2, only_saves: [reflex], speed: 50}
- {name: exhausted, summary: "Half speed; -3 to AC, attacks, melee damage and Reflex.", attack: -3, ac: -3, saves: -3, only_saves: [reflex], speed: 50, tags: [exhaustion, fatigue]}
- {name: fascinated, summary: "No actions, until an obvious threat.", loses_turn: 100, ends_on: [damage], tags: [mind-affecting]}
- {name: fatigued, aliases: [fatigue], summary: "No charge; -1 to AC, attacks, melee damage and Reflex.", attack: -1, ac: -1, saves: -1, only_saves: [reflex], worsens_to: exhausted, tags: [fatigue]}
- {name: flat-footed, summary: -2 AC; no reactions., ac: -2, forbids: [reactions]}
- {name: frightened, summary: It flees; -2 to attacks and saves., attack: -2, saves: -2, flees: yes, again: adds, tags: [fear, mind-affecting]}
- {name: grappled, summary: "It cannot move; -2 to AC, attacks and Reflex.", attack: -2, ac: -2, saves: -2, only_saves: [reflex], forbids: [moving, reactions], ends_on: [source]}
- {name: helpless, summary: "No actions; Dex -5, and melee attacks on it +4.", loses_turn: 100, helpless: yes, ac: -5, melee_ac: -4}
- {name: invisible, aliases: [unseen], summary: "50% of attacks on it miss, and its targets are flat-footed.", concealed: 50, attack: 2}
- {name: concealed, aliases: [concealment], summary: 20% of attacks on it miss., concealed: 20}
- {name: nauseated, aliases: [nauseate], summary: One move action only., forbids: [attacks, spells, full actions, reactions]}
- {name: negative level, aliases: [negative levels], summary: "Each is -1 to AC, attacks and saves, and -5 HP and Stamina.", attack: -1, ac: -1, saves: -1, again: stacks}
- {name: off-kilter, summary: "Flat-footed, -2 to attacks, and it cannot move until righted.", attack: -2, ac: -2, forbids: [moving, reactions]}
- {name: off-target, summary: -2 to attacks., attack: -2}
- {name: overburdened, summary: "Speed 5 feet, and no Dex bonus to AC.", house_ruling: yes, speed: 17, ac: -2}
- {name: panicked, summary: It drops what it holds and flees; -2 to saves., saves: -2, flees: yes, tags: [fear, mind-affecting]}
- {name: paralyzed, summary: Mental actions only; Dex -5., loses_turn: 100, ac: -5, saves: -5, only_saves: [reflex], forbids: [moving], tags: [paralysis]}
- {name: petrified, summary: Turned to stone., loses_turn: 100, defeats: yes, tags: [petrification]}
- name: pinned
  summary: It cannot move or use its limbs; -6 AC and -4 Reflex. Acrobatics at -4 against 10 + its holder's KAC ends it.
  ac: -6
  attack: -4
  saves: -4
  only_saves: [reflex]
  forbids: [attacks, moving, reactions]
  ends_on: [source]
  special: pinned
  tags: [grappled]
- {name: prone, aliases: [knockdown], summary: "-4 to melee attacks; AC -4 against melee and +4 against shots.", melee_attack: -4, melee_ac: -4, ranged_ac: 4}
- {name: shaken, summary: -2 to attacks and saves., attack: -2, saves: -2, again: adds, tags: [fear]}
- {name: sickened, aliases: [sicken], summary: "-2 to attacks, weapon damage and saves.", attack: -2, damage: -2, saves: -2}
# House ruling: "a standard action or a move" is played as both, at half speed.
- {name: staggered, summary: A standard or a move action only; no reactions., house_ruling: yes, forbids: [full actions, reactions], speed: 50}
- {name: stunned, summary: No actions; flat-footed., loses_turn: 100, ac: -2, tags: [stunning]}
- {name: unconscious, summary: Helpless., loses_turn: 100, helpless: yes, defeats: yes, ac: -5, melee_ac: -4}

# What actions and critical wounds leave behind.
- {name: charging, summary: -2 AC., ac: -2}
- {name: overextended, summary: -2 AC., ac: -2}
- {name: in a swarm, summary: A spell needs a caster level check of DC 20 + its level.}
- {name: in darkness, summary: "50% of attacks on it miss, unless made with darkvision.", concealed: 50}
- {name: marked, summary: It gains nothing from concealment.}
- {name: total defense, summary: +4 AC; no attacks of opportunity., ac: 4, forbids: [reactions]}
- {name: tricked, summary: It has fallen for an operative's trick attack.}
- {name: standing up, summary: It has spent its move action., forbids: [moving, full actions]}
- {name: breaking free, summary: It has spent its standard action to escape a pin., forbids: [attacks, spells, full actions]}
- {name: in smoke, summary: "20% of its attacks miss, and 20% of those on it.", misses: 20, concealed: 20}
- {name: swallowed, summary: "Grappled inside it, with damage each turn.", attack: -2, ac: -2, saves: -2, only_saves: [reflex], forbids: [moving, reactions], ends_on: [source], inside: yes, special: swallowed}
- {name: bleeding wound, summary: Bleeding 1d6., ongoing: 1d6, ends_on: [healing], tags: [bleed, bleeding]}
- {name: lost eye, summary: -2 Perception.}
- {name: maimed leg, summary: Speed -10 feet., speed: 67}
- {name: lost hand, summary: "It has one hand fewer, played as -2 to attacks.", house_ruling: yes, attack: -2}
- {name: wounded vitals, summary: "1d4 Constitution damage, played as -1 Fortitude.", house_ruling: yes, saves: -1, only_saves: [fortitude], again: stacks}

# Ability damage and drain. Each stack is 2 points, and the sixth leaves its bearer unconscious.
- {name: Strength damage, summary: "For each 2 points, -1 to melee attacks.", house_ruling: yes, melee_attack: -1, again: stacks}
- {name: Dexterity damage, summary: "For each 2 points, -1 to AC, shots and Reflex.", house_ruling: yes, attack: -1, melee_attack: 1, ac: -1, saves: -1, only_saves: [reflex], again: stacks}
- {name: Constitution damage, summary: "For each 2 points, -1 to Fortitude.", house_ruling: yes, saves: -1, only_saves: [fortitude], again: stacks}
- {name: Intelligence damage, summary: "For each 2 points, -1 to Int checks and DCs.", house_ruling: yes, again: stacks}
- {name: Wisdom damage, summary: "For each 2 points, -1 to Will, Wis checks and DCs.", house_ruling: yes, saves: -1, only_saves: [will], again: stacks}
- {name: Charisma damage, summary: "For each 2 points, -1 to Cha checks and DCs.", house_ruling: yes, again: stacks}

# Poisons. Each failed save is one step; a success stops the poison, and the steps remain.
# House ruling: a penalty to the attacks of one ability is played on melee for Strength, and on
# shots for Dexterity. Lost spell levels and lowered DCs are left to the GM.
- {name: Strength poison, summary: "Weakened: -2 to Str attacks, damage and DCs; encumbered.", melee_attack: -2, speed: 67, special: poison, tags: [poison], worsens_to: Strength poison 2}
- {name: Strength poison 2, summary: "Impaired: -4 to Str attacks, damage and DCs; overburdened.", melee_attack: -4, ac: -2, speed: 17, special: poison, tags: [poison], worsens_to: Strength poison 3}
- {name: Strength poison 3, summary: Staggered as well., melee_attack: -4, ac: -2, speed: 17, forbids: [full actions, reactions], special: poison, tags: [poison], worsens_to: Strength poison 4}
- {name: Strength poison 4, summary: Immobile and helpless., loses_turn: 100, helpless: yes, ac: -5, melee_ac: -4, special: poison, tags: [poison], worsens_to: dead of poison}
- {name: Dexterity poison, summary: "Sluggish: -2 to Reflex, Dex attacks and DCs; flat-footed.", attack: -2, melee_attack: 2, ac: -2, saves: -2, only_saves: [reflex], forbids: [reactions], special: poison, tags: [poison], worsens_to: Dexterity poison 2}
- {name: Dexterity poison 2, summary: "Stiffened: no Dex bonus to AC as well.", attack: -2, melee_attack: 2, ac: -4, saves: -2, only_saves: [reflex], forbids: [reactions], special: poison, tags: [poison], worsens_to: Dexterity poison 3}
- {name: Dexterity poison 3, summary: Staggered as well., attack: -2, melee_attack: 2, ac: -4, saves: -2, only_saves: [reflex], forbids: [full actions, reactions], speed: 50, special: poison, tags: [poison], worsens_to: Dexterity poison 4}
- {name: Dexterity poison 4, summary: Immobile and helpless., loses_turn: 100, helpless: yes, ac: -5, melee_ac: -4, special: poison, tags: [poison], worsens_to: dead of poison}
- {name: Constitution poison, summary: "Weakened: -2 Fortitude, and each save costs DC - 10 HP again.", saves: -2, only_saves: [fortitude], special: constitution poison, tags: [poison], worsens_to: Constitution poison 2}
- {name: Constitution poison 2, summary: "Impaired: -4 Fortitude, and its DCs -2.", saves: -4, only_saves: [fortitude], special: constitution poison, tags: [poison], worsens_to: Constitution poison 3}
- {name: Constitution poison 3, summary: "Debilitated: each standard action costs 1 HP as well.", saves: -4, only_saves: [fortitude], ongoing: 1, special: constitution poison, tags: [poison], worsens_to: Constitution poison 4}
- {name: Constitution poison 4, summary: Unconscious., saves: -4, only_saves: [fortitude], loses_turn: 100, helpless: yes, defeats: yes, special: constitution poison, tags: [poison], worsens_to: dead of poison}
- {name: Intelligence poison, summary: "Weakened: -2 to Int checks and DCs; an Int caster loses its top spell level.", special: poison, tags: [poison], worsens_to: Intelligence poison 2}
- {name: Intelligence poison 2, summary: "Impaired: -4, and its top two spell levels.", special: poison, tags: [poison], worsens_to: Intelligence poison 3}
- {name: Intelligence poison 3, summary: "Animalistic: no spells or speech.", forbids: [spells], special: poison, tags: [poison], worsens_to: comatose from poison}
- {name: Wisdom poison, summary: "Weakened: -2 to Will, Wis checks and DCs; a Wis caster loses its top spell level.", saves: -2, only_saves: [will], special: poison, tags: [poison], worsens_to: Wisdom poison 2}
- {name: Wisdom poison 2, summary: "Impaired: -4, and its top two spell levels.", saves: -4, only_saves: [will], special: poison, tags: [poison], worsens_to: Wisdom poison 3}
- {name: Wisdom poison 3, summary: Confused as well., saves: -4, only_saves: [will], loses_turn: 50, betrays: 12, special: poison, tags: [poison], worsens_to: comatose from poison}
- {name: Charisma poison, summary: "Weakened: -2 to Cha checks and DCs; a Cha caster loses its top spell level.", special: poison, tags: [poison], worsens_to: Charisma poison 2}
- {name: Charisma poison 2, summary: "Impaired: -4, and its top two spell levels.", special: poison, tags: [poison], worsens_to: Charisma poison 3}
- {name: Charisma poison 3, summary: "Pliable: it obeys most orders.", loses_turn: 100, special: poison, tags: [poison], worsens_to: comatose from poison}
- {name: comatose from poison, summary: Comatose., loses_turn: 100, helpless: yes, defeats: yes, special: poison, tags: [poison], worsens_to: dead of poison}
- {name: dead of poison, summary: The end of a poison's track., kills: yes, tags: [poison]}

# Diseases. They move a step a day, so a fight only brings the first; the GM picks the others.
- {name: physical disease, summary: "Latent: no effect yet.", tags: [disease]}
- {name: physical disease 2, summary: "Weakened: sickened and fatigued.", attack: -3, ac: -1, damage: -2, saves: -2, tags: [disease], worsens_to: physical disease 3}
- {name: physical disease 3, summary: "Impaired: exhausted too; a standard or full action needs a Fortitude save.", attack: -5, ac: -3, damage: -2, saves: -2, speed: 50, tags: [disease], worsens_to: physical disease 4}
- {name: physical disease 4, summary: "Debilitated: each standard action costs 1 HP as well.", attack: -5, ac: -3, damage: -2, saves: -2, speed: 50, ongoing: 1, tags: [disease], worsens_to: physical disease 5}
- {name: physical disease 5, summary: "Bedridden: no actions.", loses_turn: 100, ac: -3, saves: -2, tags: [disease], worsens_to: comatose from disease}
- {name: mental disease, summary: "Latent: no effect yet.", tags: [disease]}
- {name: mental disease 2, summary: "Weakened: shaken, its DCs -2, and it loses its top spell level.", attack: -2, saves: -2, tags: [disease], worsens_to: mental disease 3}
- {name: mental disease 3, summary: "Impaired: flat-footed too, its DCs -4, and its top two spell levels.", attack: -2, saves: -2, ac: -2, forbids: [reactions], tags: [disease], worsens_to: mental disease 4}
- {name: mental disease 4, summary: "Befuddled: it loses half its turns as well.", attack: -2, saves: -2, ac: -2, forbids: [reactions], loses_turn: 50, tags: [disease], worsens_to: mental disease 5}
- {name: mental disease 5, summary: "Disassociated: it cannot tell friend from foe.", attack: -2, saves: -2, ac: -2, forbids: [reactions], loses_turn: 50, betrays: 25, tags: [disease], worsens_to: comatose from disease}
- {name: comatose from disease, summary: Comatose., loses_turn: 100, helpless: yes, defeats: yes, tags: [disease], worsens_to: dead of disease}
- {name: dead of disease, summary: The end of a disease's track., kills: yes, tags: [disease]}
