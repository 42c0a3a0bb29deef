ruleset: unbound
name: Bandit
level: 1
type: humanoid
attributes: {str: 2, end: 1, dex: 1, agl: 1}
skills: [mobility, stealth]
armor: 3
attacks: [{name: shortsword, attribute: str}]
description: One bad harvest from honest work, with a scarf over the nose and a notched blade.
tactics: >-
  Picks a foe that a friend is already fighting, cuts once or twice, and keeps enough wind to Dodge.
loot: A few coins and a pawn ticket.
tags: [person, forest, skirmisher, outlaw]
