format: 1
ruleset: oed
name: Hob Withy
race: halfling
class: thief
level: 1
scores: {str: 12, int: 15, wis: 10, dex: 12, con: 13, cha: 8}
hit_rolls: [4]
armor: leather
weapons: [sword, mace, light crossbow]
magic_items:
- {name: sword, plus: 1}
personality: wry but homesick, mimics accents
