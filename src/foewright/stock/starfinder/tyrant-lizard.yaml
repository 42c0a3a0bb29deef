ruleset: starfinder
name: Tyrant Lizard
cr: 9
type: animal
size: Huge
speed: 40
abilities: [{grab: bite}, extra hit points]
attacks: [bite]
master_skills: [Athletics]
good_skills: [Survival, Intimidate]
environment: young worlds
organization: solitary
description: >-
  The survey listed this planet as having no large animals. The survey was not completed.
tactics: Takes one victim in its jaws and shakes until it stops screaming.
loot: The surveyor's recorder.
tags: [animal, wilderness, brute]
