format: 1
ruleset: starfinder
name: Dock Bravo
cr: 3
top_modifiers: [str, dex, con]
modifiers: {int: 1, wis: 1, cha: 1}
type: humanoid
subtypes: [human]
race: human
class: soldier
picks: []
without: [fighting styles]
alignment: NE
size: Medium
languages: [Common]
attacks:
- {name: longsword, kind: melee, type: [slashing], weapon: none, dice: 1d8}
- name: azimuth laser pistol
  kind: ranged
  type: [fire]
  weapon: none
  critical: burn 1d4
armor: none
master_skills: [Athletics]
good_skills: [Intimidate]
adjust: {init: 4, hp: 1, kac: 1}
