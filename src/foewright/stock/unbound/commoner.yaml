ruleset: unbound
name: Commoner
level: 0
type: humanoid
role: specialist
attributes: {str: 1}
attacks: [club]
description: A porter, a laundress or a drover, with whatever came to hand.
tactics: Swings wildly while friends are near, and runs for the watch when they are not.
loot: Lunch in a cloth.
tags: [person, town, minion]
