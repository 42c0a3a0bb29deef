ruleset: starfinder
name: Hacker
cr: 3
race: ysoki
class: technomancer
abilities: [extra hit points]
alignment: CN
attacks: [static arc pistol, survival knife]
spells: [magic missile, overheat, energy ray, daze]
environment: any city
organization: solitary, or with 2–4 bandits
description: Writes spells in the comments of other people's code.
tactics: Casts magic missile from the back, and overheat on any who close in together.
loot: A hacking kit and 300 credits in a dead currency.
tags: [person, station, caster, outlaw]
