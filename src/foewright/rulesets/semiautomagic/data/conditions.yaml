# The rules name these states and give them no numbers, so most are house rulings.
- {name: Stunned, summary: no actions and no defence roll, loses_turn: 100, house_ruling: yes}
- {name: Staggered, summary: it loses half of its turns, loses_turn: 50, house_ruling: yes}
- {name: Blinded, summary: -2 attacks and no defence roll, attack: -2, forbids: reactions, house_ruling: yes}
- {name: Deafened, summary: it hears nothing, house_ruling: yes}
- {name: poisoned, attack: -1, tags: [poison], house_ruling: yes}
- {name: morale penalty, summary: -1 Will, saves: -1, only_saves: [will], again: stacks}
- name: dominated
  summary: It fights for its master, until that one falls
  betrays: 100
  defeats: yes
  ends_on: source
  house_ruling: yes
- name: possessed
  summary: Its body is another's, until that one is exorcised
  loses_turn: 100
  defeats: yes
  ends_on: source
- {name: hostless, summary: It may try to possess someone}
