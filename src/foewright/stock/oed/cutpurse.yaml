ruleset: oed
name: Cutpurse
level: 2
class: thief
scores: {str: 9, int: 11, wis: 9, dex: 15, con: 10, cha: 11}
hit_rolls: [4, 3]
armor: leather
weapons: [dagger]
description: Forgettable on purpose, with a sliver of blade behind one thumb.
tactics: Hides, stabs once from behind, and makes for the nearest crowd.
loot: Three purses with their strings cut, holding 4d6 silver.
tags: [person, town, ambusher, outlaw]
