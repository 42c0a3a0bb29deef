ruleset: starfinder
name: Sand Worm
cr: 14
type: magical beast
size: Gargantuan
shape: long
speed: 20
speeds: {burrow: 50}
modifiers: {int: -4}
abilities: [{blindsense: {sense: vibration, range: 120}}, {grab: bite}, swallow whole]
attacks: [bite]
master_skills: [Athletics]
good_skills: [Stealth]
environment: desert worlds
organization: solitary
description: The locals build on rock, and switch off their generators at dusk.
tactics: Rises under the loudest thing, bites, and swallows what it holds.
loot: Most of a prospector's crawler, with 20,000 credits in gems aboard.
tags: [monster, wasteland, ambusher]
