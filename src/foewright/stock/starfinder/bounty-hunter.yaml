ruleset: starfinder
name: Bounty Hunter
cr: 6
race: kasatha
save_bonus: ref
attacks: [corona laser rifle, tactical cryopike, stickybomb grenade II]
armor: kasatha microcord II
master_skills: [Survival]
good_skills: [Stealth, Intimidate]
environment: any
organization: solitary
description: Carries a warrant in one hand, and has three more for weapons.
tactics: Glues the quarry in place with the grenade, and shoots at anyone who comes to help.
loot: A list of bounties, with one of the party on page two.
tags: [person, station, skirmisher]
