ruleset: adnd2e
name: Cult Priest
class: cleric
level: 5
armor: chain mail
shield: no
weapons: [mace]
spells: [bless, command, cure light wounds, hold person, silence]
alignment: Chaotic evil
terrain: Cellars and shrines
appearing: 1
description: Began it as a swindle, and then one night something answered.
tactics: Holds the fighters and silences the mage, while the faithful do the stabbing.
loot: A black idol worth 150 gp, and the list of members.
tags: [person, dungeon, caster, cult]
