ruleset: oed
name: Bandit Archer
level: 1
class: fighter
alignment: chaotic
scores: {str: 10, int: 9, wis: 10, dex: 14, con: 9, cha: 8}
hit_rolls: [4]
armor: leather
weapons: [short bow, dagger]
gear: [20 arrows]
description: A poacher who found that carters are slower than deer.
tactics: Shoots from the trees while the others close, and draws the dagger only when cornered.
loot: A brace of rabbits and 1d6 silver.
tags: [person, forest, shooter, outlaw]
