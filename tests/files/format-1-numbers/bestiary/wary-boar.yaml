format: 1
ruleset: starfinder
name: Wary Boar
cr: 3
modifiers: {wis: 1}
type: animal
