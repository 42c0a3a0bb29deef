ruleset: adnd2e
name: Wizard
class: mage
level: 8
spells: [magic missile, shield, mirror image, web, acid arrow, flame arrow]
terrain: Towers
appearing: 1
description: Moved out here to be left alone, and has strong views about visitors.
tactics: >-
  Puts up mirror image if there is time, then answers with flame arrow and magic missile, and webs
  whoever is still coming.
loot: A trapped spellbook, and instruments worth 800 gp.
tags: [person, ruins, caster, cult]
