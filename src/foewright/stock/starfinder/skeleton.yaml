ruleset: starfinder
name: Skeleton
cr: 1/2
type: undead
alignment: NE
abilities: [mindless, {immunity: cold}]
attacks: [claw]
environment: derelict starships
organization: crew (3–12)
description: Bones rattling in a spacesuit, still reporting for every watch.
tactics: Leaves its station to claw at anyone who is not on the crew list.
loot: Identity tags, for which the family would pay 25 credits.
tags: [undead, starship, minion, grave]
