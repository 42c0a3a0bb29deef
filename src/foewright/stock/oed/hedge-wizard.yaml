ruleset: oed
name: Hedge Wizard
hit_dice: 2
ehd: 6
kind: men
ac: 9
attacks: [{name: staff, damage: 1d4}]
special: [spells (3)]
spells: [Charm Person, Magic Missile, Web]
number_appearing: 1
description: Sells cures for warts, and keeps three real spells for customers who complain.
tactics: >-
  Webs the front rank, charms whoever is left standing, and saves Magic Missile for a rival caster.
loot: A damp spellbook and 1d6 jars of nothing useful.
tags: [person, forest, caster, cult]
