ruleset: starfinder
name: Commando
cr: 11
race: human
class: soldier
attacks: [aurora arc rifle, ultrathin longsword, frag grenade IV]
armor: golemforged plating IV
environment: any
organization: team (2–5)
description: No insignia, no name and no record of having been here.
tactics: Grenade through the door, then rifle fire on one target until it drops.
loot: Gear with the serial numbers burned off, and 7,000 credits.
tags: [person, starship, soldier, army]
