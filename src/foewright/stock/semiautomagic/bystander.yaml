ruleset: semiautomagic
name: Bystander
level: 1
attacks: [{name: fist, type: bludgeoning}]
skills: {weapon skill: 1, perception: 2, lore: 2}
description: Was only out for milk, and will remember none of this correctly.
tactics: Throws a punch if cornered, and otherwise looks for the exit.
loot: House keys and a shopping list.
tags: [person, town, minion]
