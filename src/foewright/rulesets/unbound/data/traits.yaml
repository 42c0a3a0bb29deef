- name: Beastial Defense
  aliases: [bestial defense]
  summary: Agility counts toward its Passive Armor, and its Dodge starts from Passive Armor.
  adds: [{to: passive_armor, of: agl}]
  dodges_with_passive_armor: yes
- name: Bone Armor
  means: spikes
  summary: Endurance counts toward its Armor. Its spurs deal 1 piercing damage to anyone within 5 feet who hits it in melee.
  adds: [{to: armor, of: end}]
  spikes: 1
- name: Echolocation
  summary: Being Deafened takes away its blindsight.
  needs: [blindsight]
  hears_to_see: yes
- name: Keen
  means: keen senses
  aliases: [keen sense, keen senses]
  summary: Advantage on Awareness with a sense of your choice.
  title: Keen {sense}
  text: It rolls Awareness with advantage when using its {sense}.
  parameters:
    - {name: sense, help: Which sense, choices: [hearing, sight, smell, hearing and smell], required: yes}
  not_for_fights: yes
- name: Keen Hearing
  means: keen senses
  summary: It rolls Awareness with advantage when using its hearing.
  not_for_fights: yes
- name: Keen Sight
  means: keen senses
  summary: It rolls Awareness with advantage when using its sight.
  not_for_fights: yes
- name: Keen Smell
  means: keen senses
  summary: It rolls Awareness with advantage when using its smell.
  not_for_fights: yes
- name: Multiple Heads
  means: many heads
  summary: Flanking does not work on it. It rolls with advantage for Awareness, and to resist being Blinded or Deafened and any Entrancement, Fear, Sleep or Stun.
  advantage_against: [blinded, deafened, entrancement, fear, sleep, stun]
- name: Amphibious
  means: amphibious
  summary: It breathes both air and water.
  natural_swimmer: yes
  not_for_fights: yes
- name: Water Breathing
  means: water breathing
  summary: It breathes water, and not air.
  excludes: [Amphibious, Hold Breath]
  not_for_fights: yes
- name: Hold Breath
  means: hold breath
  summary: Goes without air for a time of your choice.
  text: One breath lasts it {duration}.
  parameters:
    - {name: duration, help: "How long, such as 1 hour", default: 15 minutes}
  not_for_fights: yes
- name: Underwater Camouflage
  summary: Under water, it rolls Stealth with advantage.
  not_for_fights: yes
- name: Flyby
  means: flyby
  summary: Flying out of a foe's reach draws no counterattack.
  needs: [fly]
  actions:
    - timing: automatic
      trigger: turn end
      target: self
      effects: [{condition: out of reach, rounds: 1}]
      recharge: 2
      note: It flies off after one turn, and back in the next (house ruling).
- name: Charge
  means: charge
  summary: Extra damage after a straight run of 20 feet.
  text: After a straight run of 20 feet or more at a target, a hit that turn with its {attack} deals an extra {damage} {type} damage.
  needs: [attack]
  parameters:
    - {name: damage, kind: dice, help: The extra dice; by default the die of its size}
    - {name: attack, help: Which attack; by default the first}
    - {name: type, help: The kind of damage; by default the attack's}
  after_a_run: yes
- name: Sure-Footed
  summary: It resists being knocked Prone with advantage.
  advantage_against: [prone]
- name: Strong Runner
  summary: Strength counts toward its movement.
  needs: [movement]
  adds: [{to: movement, of: str}]
- name: Strong Swimmer
  summary: Strength counts toward its swim speed.
  needs: [swim]
  adds: [{to: swim, of: str}]
- name: Wall Climbing
  summary: It climbs as fast as it moves on the ground.
  needs: [movement]
  copies_movement: climb
  not_for_fights: yes
- name: Spider Climb
  means: spider climb
  summary: It climbs as fast as it moves on the ground, and needs no roll for sheer walls or ceilings.
  needs: [movement]
  copies_movement: climb
  not_for_fights: yes
- name: Brachiator
  summary: Built for swinging, it climbs 2 faster and walks 1 slower.
  needs: [climb]
  adds: [{to: climb, amount: 2, last: yes}, {to: movement, amount: -1, last: yes}]
- name: Serpentine
  summary: It swims along the surface of water as fast as it moves on the ground.
  needs: [movement]
  copies_movement: swim
  not_for_fights: yes
- name: Mount
  summary: It can be ridden.
  not_for_fights: yes
- name: Blood Frenzy
  means: frenzy
  summary: Attacking a Bloodied or Winded target costs it 1 Action Point less.
  adds: [{to: frenzy_cost, amount: -1}]
- name: Pack Tactics
  means: pack tactics
  summary: It attacks with advantage while an ally that can act is within 5 feet of its target.
  advantage_beside_ally: yes
- name: Efficient Attacks
  summary: Each attack costs it 1 Action Point less (already counted).
  adds: [{to: attack_cost, amount: -1}]
- name: Pounce
  means: pounce
  summary: A hit after a run of 20 feet may knock the target Prone.
  text: After a run of 20 feet at a target, a hit with its {attack} knocks that target Prone unless it makes a target {target} Body (Strength) defense roll.
  needs: [attack]
  target_attribute: str
  parameters:
    - {name: attack, help: Which attack; by default the first}
    - {name: target, kind: whole, low: -100, high: 1000, help: By default 8 + skill bonus + Strength}
  after_a_run: yes
  on_hit: [{save: strength, condition: prone, rounds: 1}]
- name: Natural Armor
  summary: Its size modifier counts toward its Armor.
  adds: [{to: armor, of: size}]
- name: Chitinous Shell
  summary: Strength counts toward its Armor and its Shield.
  adds: [{to: armor, of: str}, {to: shield, of: str}]
- name: Thick Fat
  summary: Strength or Endurance counts toward its Armor.
  text: "{attribute} counts toward its Armor."
  adds: [{to: armor, chosen: attribute}]
  parameters:
    - {name: attribute, kind: choice, choices: [str, end], default: end, help: Which is added}
# These three are known from published beasts.
- name: Mimicry
  means: mimicry
  summary: It copies sounds. Seeing through them takes a target 10 Awareness (Insight) roll.
  not_for_fights: yes
- name: Water Jets
  summary: Once a round, it can move at double speed.
  needs: [swim]
  doubles_speed: yes
- name: Swarm
  means: swarm
  summary: It shares spaces with others, and Agility counts toward its Armored Defense. It never regains Health, nor gains temporary Health or Vitality.
  adds: [{to: armored_defense, of: agl}]
  house_ruling: yes
  never_heals: yes
