ruleset: adnd2e
name: Bandit Archer
class: fighter
level: 1
armor: leather
shield: no
weapons: [short bow, dagger]
alignment: Neutral evil
terrain: Forest roads
appearing: 2-8
description: Lost two fingers to the king's foresters, and learned to draw with the others.
tactics: Shoots from cover at whoever wears no armor, and keeps the dagger for the last.
loot: A dozen arrows and 1d6 sp.
tags: [person, forest, shooter, outlaw]
