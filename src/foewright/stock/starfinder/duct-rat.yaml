ruleset: starfinder
name: Duct Rat
cr: 1/3
type: animal
size: Small
speeds: {climb: 20}
top_modifiers: [dex, con, str]
abilities: [compression]
attacks: [bite]
master_skills: [Stealth]
good_skills: [Acrobatics]
environment: any starship
organization: nest (4–16)
description: Four hundred generations in the vents have made it long, pale and fond of insulation.
tactics: Squeezes out of a grille, bites, and squeezes back.
loot: A nest of wire worth 10 credits.
tags: [animal, starship, minion]
