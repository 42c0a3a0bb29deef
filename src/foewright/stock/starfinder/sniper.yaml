ruleset: starfinder
name: Sniper
cr: 8
race: human
save_bonus: ref
attacks: [advanced shirren-eye rifle, tactical seeker rifle, tactical knife]
armor: kasatha microcord III
master_skills: [Stealth]
good_skills: [Survival, Athletics]
environment: any war zone
organization: solitary or pair
description: Has lain under the same sheet of scrap for two days.
tactics: >-
  Shoots whoever gives orders from as far off as possible, and changes to the lighter rifle as they
  close.
loot: A rangefinder and 3,000 credits.
tags: [person, wasteland, shooter, army]
