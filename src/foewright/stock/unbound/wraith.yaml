ruleset: unbound
name: Wraith
level: 8
type: undead
gait: flier
modes: [fly]
attributes: {str: 2, end: 2, dex: 4, agl: 3, wil: 3}
skills: [mobility]
armor: 4
resistances: [slashing, piercing, bludgeoning]
immunities: [poison, fear, sleep, prone]
attacks: [{name: cold hand, damage: 2d6, type: necrotic}]
description: Frost spreads over the wall, and then the frost leans out.
tactics: Glides through the swordplay, which barely stirs it, to lay hold of whoever uses magic.
loot: A crown of black iron.
tags: [undead, ruins, skirmisher, grave]
