ruleset: semiautomagic
name: Bandit
level: 1
wielded: [{name: knife, type: piercing, damage: 1d6}]
attacks: [{name: fist, type: bludgeoning}]
skills: {weapon skill: 2, reflex: 2, stealth: 4, intimidation: 4}
description: Waits where the streetlight is broken, and wants the wallet more than the trouble.
tactics: Shows the knife first. Uses it only with friends on either side.
loot: Three wallets, none of them his.
tags: [person, town, skirmisher, outlaw]
