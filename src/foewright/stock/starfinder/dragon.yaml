ruleset: starfinder
name: Dragon
cr: 20
type: dragon
size: Colossal
alignment: NE
speed: 50
speeds: {fly: 120}
abilities:
  - {breath weapon: {shape: cone, damage: fire}}
  - {immunity: fire}
  - frightful presence
  - {void adaptation: {free: yes}}
  - {spaceflight: {free: yes}}
attacks: [bite]
master_skills: [Intimidate]
good_skills: [Mysticism, Piloting]
environment: close orbit around any star
organization: solitary
description: It basks in the corona of a sun, and collects starships.
tactics: Breathes on the whole party, then bites whoever did not flinch.
loot: Eleven ships, two of which still fly.
tags: [dragon, space, boss]
