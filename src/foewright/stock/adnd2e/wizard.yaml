ruleset: adnd2e
name: Wizard
class: mage
level: 10
spells: [magic missile, magic missile, shield, mirror image, web, acid arrow, lightning bolt, slow]
terrain: Towers
appearing: 1
description: Moved out here to be left alone, and has strong views about visitors.
tactics: Puts up mirror image if there is time, then answers with lightning bolt and slow.
loot: A trapped spellbook, and instruments worth 800 gp.
tags: [person, ruins, caster, cult]
