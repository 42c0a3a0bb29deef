ruleset: starfinder
name: Bandit
cr: 1/2
race: human
alignment: CN
save_bonus: ref
attacks: [tactical semi-auto pistol, survival knife]
armor: second skin
master_skills: [Stealth]
good_skills: [Intimidate]
environment: underlevels and frontier roads
organization: pair or gang (3–8)
description: Behind on the air bill, with a printed pistol and a mask from a children's show.
tactics: Fires from behind a corner, and runs once the victims prove to be armed.
loot: 2d20 credits on other people's credsticks.
tags: [person, station, skirmisher, outlaw]
