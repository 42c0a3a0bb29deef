ruleset: adnd2e
name: Goblin
hit_dice: 1/2
size: S
body: human
armored: no
helm: no
shield: no
ac: 8
movement: 9
attacks: [{form: dagger, name: shiv, damage: 1d4}]
specials: [ambush]
intelligence: low
alignment: Chaotic evil
terrain: Caves and cellars
appearing: 5-20
description: All ears and elbows. It sours milk for fun and cuts throats for the same reason.
tactics: Jumps out with a dozen others, stabs once, and squeals for mercy if that did not work.
loot: A dead mouse and 1d8 cp.
tags: [humanoid, dungeon, minion, goblin]
