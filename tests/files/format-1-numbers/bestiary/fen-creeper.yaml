format: 1
ruleset: adnd2e
name: Fen Creeper
hit_dice: 3+1
ac: 5
movement: 9
attacks:
- {form: claw, count: 2, damage: 1d6}
alignment: N
thac0: 17
hp: 17
morale: 12
xp: 120
guessed: [body, attacks]
