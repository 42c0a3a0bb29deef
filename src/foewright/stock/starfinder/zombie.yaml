ruleset: starfinder
name: Zombie
cr: 1
type: undead
alignment: NE
speed: 20
abilities: [mindless, extra hit points]
attacks: [slam]
environment: derelict starships
organization: mob (3–12)
description: Its sleep pod failed sixty years ago, and it has only now been woken.
tactics: Stumbles toward warmth and beats on it.
loot: A ticket to a colony that no longer exists.
tags: [undead, starship, brute, grave]
