- name: Invulnerable
  cost: 2
  rule: invulnerable
  summary: Unless a blow meets every condition, a Kill only Wounds and a Wound does nothing. Priced by the condition.
- {name: Immune, aliases: [immunity], cost: 2, rule: immune, summary: One damage type does nothing to it.}
- name: Possession
  means: possession
  aliases: [possess]
  cost: 1
  rule: possession
  summary: Takes over a creature or an object. Priced by the point of bonus, up to its level.
- {name: Regeneration, means: regeneration, aliases: [regenerate], cost: 2, regeneration: 1, summary: Heals 1 wound a round.}
- name: Tough
  cost: 1
  repeatable: yes
  natural_armour: 1
  summary: +1 natural armour, which does not add to worn armour.
- {name: Summonable, cost: 0, not_for_fights: yes, summary: Magic can call it up.}
- name: Damage Increase
  cost: 1
  repeatable: yes
  damage_steps: 1
  summary: One natural weapon rolls the next larger die, or adds 1 past d12.
- name: Reach Increase
  cost: 1
  repeatable: yes
  reach_steps: 1
  summary: One natural weapon reaches a step further.
- name: Additional Natural Weapon
  cost: 1
  rule: weapon
  house_ruling: yes
  summary: Another weapon, at 1d6 and Close reach. The price is a house ruling.
- name: Large
  cost: 1
  excludes: [Small]
  toughness: 1
  carrying: 1.25
  skills: {Stealth: -1}
  summary: "Big for its scale: +1 Toughness, -1 Stealth; carrying and effort limits ×1.25."
- {name: Fast, cost: 1, repeatable: yes, speed: 0.5, summary: Half a square more in one movement mode.}
- {name: Poison, means: poison, cost: 1, rule: poison, summary: A wound from one natural weapon also poisons.}
- {name: Ability Boost, aliases: [boost], cost: 1, repeatable: yes, score: 1, summary: +1 to one score.}
- name: Dominate
  means: charm
  cost: 2
  rule: dominate
  house_ruling: yes
  summary: Takes control of a mind with a Charisma check against Will. The price is a house ruling.
