# The rules give the numbers of helpless, blinded, poisoned, pinned and invisible, and the +4
# against the stunned. Nothing says how long a condition lasts, so each lasts the fight.
- {name: helpless, helpless: yes, loses_turn: 100, defeats: yes}
- {name: blinded, aliases: [blind], melee_attack: -4, ac: -4, speed: 50}
- name: poisoned
  summary: Helpless, and dead in 1d6 rounds.
  helpless: yes
  loses_turn: 100
  defeats: yes
  tags: [poison]
  special: venom
- name: pinned
  summary: Cannot act; on its turn it breaks free by winning on d6 + Strength modifier.
  loses_turn: 100
  forbids: moving
  ends_on: source
- name: invisible
  summary: +4 to hit and AC 4 better against those who cannot see it, until it attacks.
  tags: [unseen]
  ends_on: attacking
- {name: stunned, ac: -4, loses_turn: 100, defeats: yes, house_ruling: yes}
- {name: asleep, helpless: yes, loses_turn: 100, defeats: yes, ends_on: damage, tags: [sleep, mental], house_ruling: yes}
- {name: held, helpless: yes, loses_turn: 100, defeats: yes, tags: [paralysis, mental], house_ruling: yes}
- {name: paralyzed, helpless: yes, loses_turn: 100, defeats: yes, tags: [paralysis], house_ruling: yes}
- {name: petrified, loses_turn: 100, defeats: yes, house_ruling: yes}
- {name: polymorphed, loses_turn: 100, defeats: yes, house_ruling: yes}
- {name: charmed, loses_turn: 100, defeats: yes, ends_on: damage, tags: [charm, mental], house_ruling: yes}
- {name: hypnotized, loses_turn: 100, defeats: yes, tags: [mental], house_ruling: yes}
- {name: feebleminded, loses_turn: 100, defeats: yes, tags: [mental], house_ruling: yes}
- {name: frightened, flees: yes, defeats: yes, tags: [fear, mental], house_ruling: yes}
- name: confused
  summary: "On 2d6 each turn: 2-5 acts as usual, 6-8 stands idle, 9 or more attacks an ally."
  loses_turn: 44
  betrays: 28
  tags: [mental]
  house_ruling: yes
- name: webbed
  summary: Cannot act; it spends its turn breaking free on a d6 of its Strength modifier or less.
  loses_turn: 100
  forbids: moving
  house_ruling: yes
- name: entangled
  summary: Cannot act, except to break free on a d6 of its Strength modifier or less.
  loses_turn: 100
  forbids: moving
  tags: [webbed]
  house_ruling: yes
- {name: swallowed, inside: yes, attack: -4, ongoing: 1d6, forbids: [moving, spells], ends_on: source, house_ruling: yes}
- name: attached
  summary: Harms its victim each turn, and does nothing else.
  forbids: [attacks, moving]
  special: squeeze
  house_ruling: yes
- {name: drained, summary: "-1 to attacks and saves for each level lost.", attack: -1, saves: -1, again: stacks, house_ruling: yes}
- {name: weakened, melee_attack: -1, damage: -1, again: stacks}
- {name: armor ruined, ac: -1, again: stacks}
- {name: berserk, attack: 2, house_ruling: yes}
- {name: sickened, attack: -2, house_ruling: yes}
- {name: slowed, speed: 50, house_ruling: yes}
- {name: uncontrolled, betrays: 100, house_ruling: yes}
- {name: concentrating, forbids: [attacks, spells], speed: 50, ends_on: damage}
- {name: hidden, summary: It can backstab., ends_on: attacking, house_ruling: yes}
- {name: eyes averted, summary: Safe from gazes., house_ruling: yes}
