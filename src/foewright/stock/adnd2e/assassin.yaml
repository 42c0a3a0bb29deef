ruleset: adnd2e
name: Assassin
class: thief
level: 5
dexterity: 17
strength: 16
constitution: 16
armor: leather
weapons: [short sword +2, {name: dagger, off_hand: yes}]
alignment: Lawful evil
terrain: Cities
appearing: 1
description: Has worked in the kitchens for a month, and everybody likes him.
tactics: >-
  Waits for one chance at a backstab, then fights with both blades toward the nearest window.
loot: Half of a fee of 400 gp, and half of a torn playing card.
tags: [person, town, ambusher, outlaw]
