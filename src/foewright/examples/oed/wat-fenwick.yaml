ruleset: oed
name: Wat Fenwick
level: 0
alignment: lawful
scores: {str: 13, int: 8, wis: 11, dex: 10, con: 12, cha: 9}
hit_rolls: [4]
xp: -400
weapons: [crude club, sling]
gear: [10 sling bullets, lantern, oil flask, large sack, ferret in a basket]
silver: 4
trade: ratcatcher
personality: eager but credulous, asks the ferret's opinion
next_of_kin: Annot Fenwick, mother, at the mill
description: >-
  A gangling youth who knows every cellar and culvert in the village. He will carry the lantern
  for anyone who promises that he may one day carry a sword.
tactics: Stays in the second rank and slings. Drops everything but the ferret when he runs.
loot: A ring of cellar keys, one of which fits no door in the village.
tags: [hireling, torchbearer, village]
