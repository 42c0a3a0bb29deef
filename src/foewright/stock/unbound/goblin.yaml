ruleset: unbound
name: Goblin
level: 0
size: small
type: humanoid (goblin)
role: specialist
attributes: {dex: 1, agl: 1, wil: -2}
skills: [mobility, stealth]
armor: 1
senses: [darkvision 60 ft.]
attacks: [dagger, sling]
description: A giggle in the dark, followed by a stone.
tactics: Slings from cover, and closes with the dagger only on someone who is down or alone.
loot: A bag of shiny rubbish.
tags: [humanoid, dungeon, minion, goblin]
