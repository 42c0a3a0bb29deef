ruleset: starfinder
name: Giant Spider
cr: 3
type: vermin
speeds: {climb: 30}
top_modifiers: [dex, str, con]
abilities: [void adaptation]
attacks: [bite]
actions:
  - name: web
    uses: 2
    target: {range: 30}
    effects: [{save: reflex, condition: entangled, rounds: 1d4}]
master_skills: [Stealth]
environment: derelict starships
organization: solitary or cluster (2–5)
description: >-
  With no gravity to hold it back, it just kept growing. It does not mind the lack of air.
tactics: Webs the first through the hatch, and comes along the ceiling to bite.
loot: A cocooned spacer with 250 credits.
tags: [vermin, starship, ambusher]
