ruleset: starfinder
name: Battle Mage
cr: 12
race: human
class: technomancer
picks: [harmful spells, tech countermeasures]
attacks: [perihelion laser pistol, repeller staff]
spells:
  - corrosive haze
  - rewire flesh
  - explosive blast
  - arcing surge
  - slow
  - displacement
  - caustic conversion
  - mirror image
environment: any war zone
organization: solitary, or with 2–4 commandos
description: Is listed in the regiment's inventory under artillery.
tactics: >-
  Puts explosive blast or arcing surge through the thickest of the party, and keeps troops in
  between.
loot: A spell cache full of classified work, and 9,000 credits.
tags: [person, wasteland, caster, army]
