ruleset: unbound
name: Skeleton
level: 1
type: undead
attributes: {str: 2, end: 1, dex: 1, agl: 1, int: -4}
armor: 4
health_boost: 1
resistances: [piercing]
immunities: [poison, fear, sleep]
attacks: [shortsword]
description: Brown bones, wired together by someone with a tidy mind.
tactics: Repeats the same sword drill at the nearest foe. Points slip between its ribs.
loot: A numbered brass tag.
tags: [undead, ruins, minion, grave]
