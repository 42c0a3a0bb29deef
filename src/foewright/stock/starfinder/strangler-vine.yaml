ruleset: starfinder
name: Strangler Vine
cr: 7
type: plant
size: Large
speed: 10
abilities:
  - mindless
  - {grab: vine}
  - {blindsense: {sense: vibration, range: 30}}
  - extra hit points
  - {vulnerability: fire}
attacks: [{name: vine, kind: melee, type: bludgeoning}]
master_skills: [Stealth]
environment: jungles and hydroponic decks
organization: solitary or thicket (2–4)
description: The one plant on the deck that has done well since the gardener went missing.
tactics: Waits for a footstep, seizes the walker and squeezes. It shrinks from fire.
loot: The gardener's keys, and seeds worth 1,500 credits.
tags: [plant, wilderness, ambusher]
