# The rules name these states and give them no numbers, so each is a house ruling.
- {name: prone, attack: -2, melee_ac: -2, speed: 50, house_ruling: yes}
- {name: grappled, forbids: moving, house_ruling: yes}
- {name: restrained, attack: -2, ac: -2, forbids: [moving, reactions], house_ruling: yes}
- name: blinded
  summary: 2 easier to hit, and without blindsight it attacks with disadvantage
  ac: -2
  house_ruling: yes
- {name: deafened, summary: it hears nothing, house_ruling: yes}
- {name: frightened, attack: -2, tags: [fear], house_ruling: yes}
- {name: poisoned, attack: -2, saves: -2, tags: [poison], house_ruling: yes}
- {name: exhausted, attack: -1, saves: -1, speed: 50, tags: [exhaustion], house_ruling: yes}
- {name: stunned, loses_turn: 100, tags: [stun], house_ruling: yes}
- {name: asleep, loses_turn: 100, ends_on: damage, tags: [sleep], house_ruling: yes}
- name: entranced
  aliases: [charmed]
  forbids: attacks
  ends_on: damage
  tags: [entrancement, charm, charmed]
  house_ruling: yes
- {name: out of reach, summary: Only fliers and ranged attacks go for it, house_ruling: yes}
