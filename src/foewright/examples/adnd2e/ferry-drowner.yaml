ruleset: adnd2e
name: Ferry Drowner
hit_dice: 4+2
size: M (6' tall)
body: human
nature: undead
ac: 5
movement: 9, Sw 12
armored: no
helm: no
shield: no
attacks:
  - {form: spear, name: boat hook, damage: 1d6+2, note: Strength check or be pulled 5 feet}
  - {form: fist, count: 2, damage: 1d4+1, routine: 2}
special_defenses: [immune to sleep and charm]
turned_as: wight
specials:
  - {name: weakness, with: fist, rounds: 1d4}
intelligence: Low (5-7)
alignment: Lawful evil
terrain: River crossings
appearing: 1
description: >-
  A swollen ferryman in a rotted oilskin, who still works the crossing where he was robbed and
  sunk. He carries over anyone who pays before boarding, and never says so.
tactics: >-
  He waits for midstream, hooks the best-armored passenger overboard and follows with his fists.
  Their victim coughs up water. A coin pressed into his hand ends the fight.
loot: Forty years of fares lie under the landing, 620 cp and 210 sp, beside a dagger +1.
tags: [undead, river, bargain]
