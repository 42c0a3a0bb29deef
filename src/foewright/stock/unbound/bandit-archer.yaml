ruleset: unbound
name: Bandit Archer
level: 1
type: humanoid
role: specialist
attributes: {str: 2, end: 1, dex: 3, agl: 1, acu: 1}
skills: [mobility, stealth]
armor: 2
attacks: [shortbow, dagger]
description: Has been up that tree since sunrise, and is in no mood to haggle.
tactics: Shoots at whoever hangs back, and draws the dagger only if someone climbs up.
loot: A quiver and a birdcall.
tags: [person, forest, shooter, outlaw]
