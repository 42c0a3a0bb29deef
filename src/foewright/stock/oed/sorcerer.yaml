ruleset: oed
name: Sorcerer
hit_dice: 6
ehd: 9
kind: men
alignment: chaotic
ac: 8
attacks: [{name: dagger, damage: 1d4}]
special: [spells (7)]
spells: [Magic Missile, Shield, Mirror Image, Web, Fireball, Hold Person, Confusion]
number_appearing: 1
description: Has a tower, a plan and no living teacher.
tactics: >-
  Opens with Fireball or Confusion from behind servants, and holds whoever gets through them.
loot: A spellbook in cipher and a ring worth 300 silver.
tags: [person, ruins, caster, cult]
