ruleset: adnd2e
name: Minotaur
hit_dice: 7
size: L
body: ogre
armored: no
helm: no
shield: no
ac: 6
movement: 15
attacks: [{form: horn, name: horns, damage: 1d10}, {form: battle axe, damage: 1d8+2}]
specials: [charge]
intelligence: low
alignment: Chaotic evil
terrain: Mazes
appearing: 1
description: The walls are scored at the height of its horns, all the way in.
tactics: Charges from the far end of a passage, then stands and hews.
loot: Tribute worth 600 gp, never spent.
tags: [monster, dungeon, brute]
