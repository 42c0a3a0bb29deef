ruleset: starfinder
name: Hive Worker
cr: 1
type: vermin
size: Small
speeds: {burrow: 15, climb: 20}
attacks: [{name: mandibles, kind: melee, type: slashing}]
environment: asteroid mines
organization: gang (4–12)
description: A dog-sized insect that is taking the mine apart and carrying it somewhere.
tactics: Ignores the party until one is harmed. Then all turn and bite.
loot: A lump of refined ore worth 40 credits.
tags: [vermin, caves, minion, hive]
