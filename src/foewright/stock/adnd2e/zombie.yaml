ruleset: adnd2e
name: Zombie
hit_dice: 2+2
body: undead
armored: no
helm: no
shield: no
ac: 9
movement: 6
attacks: [fist 1d6+1]
specials: [grab, {name: immunity, against: [sleep, charm, hold, fear, poison]}]
intelligence: non
terrain: Graveyards
appearing: 3-12
description: The soil is still in its hair.
tactics: Plods at the nearest warm body, beats on it, and clings when it gets a grip.
loot: A locket worth 3 gp, which someone would like back.
tags: [undead, ruins, brute, grave]
