ruleset: unbound
name: Ghoul
level: 3
type: undead
attributes: {str: 2, end: 1, dex: 2, agl: 2, int: -1}
skills: [mobility, stealth]
armor: 2
senses: [darkvision 60 ft.]
immunities: [poison, sleep]
attacks: [{name: claw, effects: [{save: endurance, condition: exhausted, rounds: 2}]}]
description: Long-nailed from digging, and never quite full.
tactics: Scratches at one victim until the grave-chill slows them too much to run.
loot: Rings, some with the fingers.
tags: [undead, ruins, ambusher, grave]
