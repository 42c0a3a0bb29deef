ruleset: starfinder
name: Mercenary
cr: 5
race: vesk
class: soldier
attacks: [thunderstrike sonic rifle, tactical swoop hammer, frag grenade II]
armor: lashunta ringwear II
environment: any war zone
organization: solitary or squad (3–6)
description: Has fought on both sides of this war, and rates the other side's catering higher.
tactics: Throws the grenade at any two who stand together, then advances with the rifle.
loot: 900 credits and a contract with a surrender clause.
tags: [person, wasteland, soldier, army]
