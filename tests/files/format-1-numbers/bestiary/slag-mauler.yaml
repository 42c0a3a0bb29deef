format: 1
ruleset: starfinder
name: Slag Mauler
cr: 5
array: combatant
top_modifiers: [str, dex, con]
modifiers: {int: -1, wis: 2}
type: aberration
alignment: CE
size: Large
languages: []
attacks: [claw]
master_skills: [Stealth]
good_skills: [Athletics, Survival]
adjust: {kac: 2}
