ruleset: starfinder
name: Ghost
cr: 8
borrow: {hp: spellcaster}
type: undead
subtypes: [incorporeal]
alignment: CE
speed: 0
speeds: {fly: 40}
flight: Su, perfect
top_modifiers: [dex, str, cha]
attacks: [{name: freezing touch, kind: melee, type: cold}]
master_skills: [Stealth]
good_skills: [Intimidate]
environment: derelict starships
organization: solitary
description: It knocks on the outside of the airlock, as it did on the day that nobody opened it.
tactics: Comes through the bulkhead and lays a hand on whoever wears an officer's badge.
loot: The log that shows who gave the order.
tags: [undead, starship, skirmisher, grave]
