ruleset: adnd2e
name: Slime
hit_dice: 4
size: L
body: amorphous
ac: 9
movement: 3
attacks: [{form: tentacle, name: lash, damage: 1d10}]
specials: [{name: energy, type: acid}, camouflage, {name: immunity, against: [acid]}]
intelligence: non
terrain: Cisterns and drains
appearing: 1
description: This stretch of corridor is remarkably clean.
tactics: Passes for a puddle until it is stepped in, then burns whatever it touches.
loot: 2d10 gp, polished bright.
tags: [ooze, dungeon, ambusher]
