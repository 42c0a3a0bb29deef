ruleset: adnd2e
name: Bandit Chief
class: fighter
level: 4
strength: 16
armor: chain mail
shield: no
weapons: [broad sword, light crossbow]
alignment: Neutral evil
terrain: Forest roads
appearing: 1
description: Once a sergeant, and still runs the camp by the drum.
tactics: Looses one bolt as the signal, then leads the rush with the sword.
loot: 4d10 gp and a letter from whoever buys the goods.
tags: [person, forest, leader, outlaw]
