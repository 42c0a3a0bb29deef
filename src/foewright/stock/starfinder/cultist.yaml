ruleset: starfinder
name: Cultist
cr: 1/2
race: human
alignment: CE
save_bonus: ref
attacks: [survival knife, needler pistol]
armor: none
master_skills: [Mysticism]
good_skills: [Bluff]
environment: any
organization: cell (4–12)
description: Tuned a radio to the gap between two stars, and has been happy ever since.
tactics: Runs in with the knife to keep the party from the transmitter.
loot: An earpiece that whispers.
tags: [person, ruins, minion, cult]
