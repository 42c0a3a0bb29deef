ruleset: starfinder
name: Hive Queen
cr: 12
type: vermin
size: Huge
speed: 20
abilities: [extra hit points, {breath weapon: {shape: cone, damage: acid}}, {immunity: acid}]
attacks: [claw]
environment: asteroid mines
organization: solitary, with 3–6 hive warriors
description: She fills what used to be the miners' canteen.
tactics: Sprays acid over any group, and claws at those who come near the eggs.
loot: Royal jelly worth 12,000 credits to a drug company.
tags: [vermin, caves, boss, hive]
