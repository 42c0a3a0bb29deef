ruleset: adnd2e
name: Guard
class: fighter
level: 1
armor: studded leather
shield: yes
weapons: [spear]
alignment: Lawful neutral
terrain: Towns and castles
appearing: 2-8
description: Wears the town's badge on a borrowed jerkin, and is paid by the night.
tactics: Raises the alarm, then blocks the way with shield and spear until help comes.
loot: A whistle, a lantern and 1d8 sp.
tags: [person, town, soldier, watch]
