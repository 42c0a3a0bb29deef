# The rules name these states and give them no numbers, so each is a house ruling.
- {name: asleep, helpless: yes, loses_turn: 100, defeats: yes, ends_on: damage, tags: [sleep, mental], house_ruling: yes}
- {name: held, aliases: [paralyzed], helpless: yes, loses_turn: 100, tags: [paralysis], house_ruling: yes}
- {name: charmed, loses_turn: 100, defeats: yes, ends_on: damage, tags: [charm, mental], house_ruling: yes}
- {name: webbed, loses_turn: 100, forbids: moving, house_ruling: yes}
- {name: invisible, ac: 4, ends_on: attacking, house_ruling: yes}
- {name: blinded, attack: -4, house_ruling: yes}
- {name: poisoned, attack: -2, tags: [poison], house_ruling: yes}
