ruleset: starfinder
name: Demon
cr: 15
type: outsider
save_bonus: will
subtypes: [chaotic, evil, extraplanar]
alignment: CE
size: Large
speed: 40
speeds: {fly: 60}
abilities: [{immunity: fire}, frightful presence]
attacks: [claw, {name: hellfire, kind: ranged, type: fire}]
master_skills: [Intimidate]
good_skills: [Mysticism, Bluff]
environment: wherever a jump went wrong
organization: solitary
description: It came aboard between one star and the next, and has been redecorating.
tactics: Hurls hellfire as it flies in, then claws at whoever is most afraid.
loot: A drive core that can reach the place it came from.
tags: [demon, ruins, brute, cult]
