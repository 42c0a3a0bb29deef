ruleset: adnd2e
name: Basilisk
hit_dice: 9
size: M
body: serpent
ac: 5
movement: 6
attacks: [{form: fangs, damage: 1d8}]
specials: [{name: petrification, with: gaze, save_bonus: 4}]
intelligence: animal
terrain: Wastes
appearing: 1
description: >-
  The little king of serpents. No bird sings within a mile of it, though many are perched there.
tactics: Rears up and looks at each intruder in turn. Its bite is an afterthought.
loot: The packs of stone travelers, holding 1d6 x 50 gp.
tags: [monster, desert, controller]
