ruleset: adnd2e
name: Giant Spider
hit_dice: 4
size: M
body: spider
ac: 6
movement: 9, Cl 9
attacks: [bite 1d6]
specials: [weak poison, web]
intelligence: animal
terrain: Caves and old forests
appearing: 1-4
description: The ropes across the passage are not ropes.
tactics: Webs the first through the door, and bites whoever comes to help.
loot: 3d10 gp among the husks.
tags: [animal, dungeon, ambusher]
