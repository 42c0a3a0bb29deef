ruleset: starfinder
name: Warlord
cr: 16
race: vesk
class: soldier
style: [hit-and-run, blitz]
alignment: LE
attacks: [meteoric hammer, white star plasma rifle]
armor: vesk monolith II
environment: any war zone
organization: solitary, or with 2–4 commandos
description: Took three moons with one ship, and has the dents in the hammer labeled.
tactics: Fires while walking forward, then takes the hammer to the strongest foe.
loot: The command keys of a small fleet.
tags: [person, wasteland, boss, army]
