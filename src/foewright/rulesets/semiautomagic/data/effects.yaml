- {name: Radioactive, not_for_fights: yes, summary: "takes moderate radiation (high, if the exposure is extreme)"}
- {name: Disease, infects: yes, not_for_fights: yes, summary: "is exposed, whatever its immunities, to a disease"}
- {name: Death, reward: 6, kills: yes, summary: dies}
- name: Slow Ability Drain
  reward: 1
  drains: yes
  not_for_fights: yes
  summary: takes 1 damage a day, unhealable during exposure, to one score
- name: Ability Drain
  drains: yes
  summary: takes 1 damage a round, unhealable during exposure, to one score
- name: Can't Heal
  aliases: [cant heal, cannot heal]
  reward: 1
  stops_healing: yes
  summary: heals no wounds
- {name: Blinded, aliases: [blind], excludes: [Deafened], condition: Blinded, summary: is blind until 1d4 rounds after exposure ends}
- {name: Deafened, aliases: [deaf], excludes: [Blinded], condition: Deafened, summary: is deaf until 1d4 rounds after exposure ends}
- {name: Ability Countered, reward: 1, counters: yes, summary: loses the use of an ability}
- name: Pain
  summary: is Stunned while that lasts, then Staggered for 1 round
  condition: Stunned
  staggers: yes
  on_hit: is Staggered for 1 round
