ruleset: starfinder
name: Cult Prophet
cr: 6
race: human
class: mystic
abilities: [extra hit points]
alignment: CE
attacks: [corona laser pistol, carbon staff]
spells: {2: [mind thrust, hold person], 1: [command, fear, mystic cure], 0: [daze, telekinetic
  projectile]}
environment: any
organization: solitary, or with 4–12 cultists
description: Spent nine days adrift in a suit with six days of air, and came back with a message.
tactics: Holds the strongest foe for the faithful to stab, and turns mind thrust on the rest.
loot: A star chart with one star too many, and 1,200 credits.
tags: [person, ruins, caster, cult]
