ruleset: adnd2e
name: Giant
hit_dice: 11
size: H
body: giant
armored: no
helm: no
shield: no
ac: 4
movement: 15
attacks: [{form: club, name: pine trunk, damage: 3d6+7}]
specials: [{name: missiles, damage: 3d6, range: 150}]
intelligence: low
terrain: Mountains
appearing: 1-2
description: The boulders in the valley are where it missed.
tactics: Throws rocks for as long as the party is far off, then lays about it with the tree.
loot: A bag with 1d6 x 100 gp, a harp and a sheep.
tags: [giant, mountains, brute]
