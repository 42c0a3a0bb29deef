ruleset: starfinder
name: Dockhand
cr: 1/3
race: human
save_bonus: ref
attacks: [{name: wrench, weapon: club}]
armor: none
master_skills: [Athletics]
good_skills: [Engineering]
environment: any spaceport
organization: solitary or shift (4–12)
description: Eleven hours into a shift, and in no mood to be told whose crate that is.
tactics: Swings the wrench if friends are close by, and otherwise goes for the alarm.
loot: 15 credits and a pass to the cargo deck.
tags: [person, station, minion]
