ruleset: starfinder
name: Star Kraken
cr: 24
type: aberration
size: Colossal
speed: 0
speeds: {fly: 60}
flight: Su, average
abilities: [{grab: tentacle}, void adaptation, {spaceflight: {free: yes}}]
attacks: [tentacle, bite]
multiattack: [3 tentacles, bite]
master_skills: [Athletics]
good_skills: [Stealth]
environment: deep space
organization: solitary
description: The charts show a small moon here, on some dates.
tactics: Wraps a tentacle around each thing that moves, and bites what it has caught.
loot: The cargoes of a century of lost ships.
tags: [monster, space, boss]
