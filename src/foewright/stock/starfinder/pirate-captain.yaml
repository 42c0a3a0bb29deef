ruleset: starfinder
name: Pirate Captain
cr: 7
race: human
alignment: CE
abilities: [extra hit points, ferocity]
save_bonus: ref
attacks: [fangblade, red star plasma pistol]
armor: freebooter armor II
master_skills: [Intimidate]
good_skills: [Piloting, Bluff]
environment: any starship
organization: solitary, or with 4–12 pirates
description: Elected by the crew, and aware that the next vote is one bad raid away.
tactics: Boards first and crosses swords with the other captain, where the crew can see it.
loot: 2,500 credits and the route of a bullion freighter.
tags: [person, starship, leader, outlaw]
