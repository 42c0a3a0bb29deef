ruleset: starfinder
name: Bandit Chief
cr: 3
race: human
alignment: NE
abilities: [extra hit points]
save_bonus: ref
attacks: [autotarget rifle, tactical dueling sword]
armor: freebooter armor I
master_skills: [Intimidate]
good_skills: [Stealth, Bluff]
environment: underlevels and frontier roads
organization: solitary, or with 3–8 bandits
description: Controls two corridors and a noodle stall, and speaks of them as an empire.
tactics: Opens up with the rifle from behind the gang, and draws the sword when cornered.
loot: 400 credits and the codes to a service elevator.
tags: [person, station, leader, outlaw]
