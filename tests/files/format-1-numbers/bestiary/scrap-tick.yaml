format: 1
ruleset: starfinder
name: Scrap Tick
cr: 1
array: combatant
type: vermin
without: [darkvision, mindless]
alignment: N
size: Small
languages: []
attacks: []
master_skills: []
good_skills: []
adjust: {hp: 3}
