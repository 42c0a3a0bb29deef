format: 1
ruleset: unbound
name: Moor Strider
level: 4
size: large
type: Beast
variants: [Work]
attributes: {str: 3, end: 1, dex: 1, agl: 2, int: -4, cun: -5, acu: 1, wil: -2}
skills: {mobility: Trained, unarmored: Trained}
traits: [Beastial Defense, Mount, Strong Runner]
attacks:
- {name: hooves, damage: 1d10, type: bludgeoning, attribute: str, reach: 5}
