ruleset: starfinder
name: Pirate
cr: 2
race: half-orc
alignment: CE
save_bonus: ref
attacks: [tactical dueling sword, static arc pistol]
armor: freebooter armor I
master_skills: [Athletics]
good_skills: [Piloting]
environment: any starship
organization: boarding party (3–8)
description: Comes through the hull with a sword, because bullets make holes in the prize.
tactics: Rushes the nearest defender with the blade, and shoots only at those out of reach.
loot: 150 credits and a share certificate for the voyage.
tags: [person, starship, skirmisher, outlaw]
