ruleset: starfinder
name: Guard
cr: 1
race: human
alignment: LN
save_bonus: ref
attacks: [azimuth laser pistol, tactical baton]
armor: estex suit I
master_skills: [Intimidate]
good_skills: [Athletics, Sense Motive]
environment: any settlement
organization: pair or patrol (3–6)
description: >-
  A contractor in a pressed uniform, whose camera is on and whose insurance is not generous.
tactics: >-
  Calls it in, takes cover and fires the pistol. Uses the baton on anyone who rushes the post.
loot: A door pass, binders and 30 credits.
tags: [person, station, soldier, watch]
