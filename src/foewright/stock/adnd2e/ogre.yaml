ruleset: adnd2e
name: Ogre
hit_dice: 5
size: L
body: ogre
armored: no
helm: no
shield: no
ac: 6
movement: 12
attacks: [{form: club, name: uprooted sapling, damage: 1d6+6}]
intelligence: low
alignment: Chaotic evil
terrain: Hills and caves
appearing: 1-3
description: It smells the party before it sees them, and is already thinking about gravy.
tactics: Clubs the plumpest foe first. A riddle or a bribe of food will stall it.
loot: A cauldron with 5d10 gp at the bottom.
tags: [giant, hills, brute, goblin]
