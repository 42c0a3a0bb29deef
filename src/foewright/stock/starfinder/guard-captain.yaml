ruleset: starfinder
name: Guard Captain
cr: 4
race: human
class: soldier
abilities: [extra hit points]
alignment: LN
attacks: [thunderstrike sonic rifle, tactical baton]
armor: officer ceremonial plate
environment: any settlement
organization: solitary, or with 4–8 guards
description: Can close any bulkhead on the deck, and would like to get home on time for once.
tactics: Orders weapons down, then keeps the rifle on whoever was slowest to obey.
loot: A master pass and 500 credits.
tags: [person, station, leader, watch]
