# The numbers here are the usual ones. A recipe gives a monster's own.
# A phrase is of the first kind whose name or alias begins one of its words. One of up to four
# letters must be the whole word, give or take an ending: `hugs` is a hug, and `huge` is not.
- name: petrification
  means: petrification
  aliases: [petrif, to stone, stoning]
  counts_as: petrification
  summary: Save or turn to stone
  on_hit: [{save: petrification, condition: petrified, tags: [petrification]}]
- name: energy drain
  means: energy drain
  aliases: [level drain, drains level, drain level, life drain, drains energy]
  counts_as: energy drain
  summary: Each hit drains a level, with no save. Draining level 0 kills
  on_hit: [{special: drain, amount: 1, worth: 7, tags: [drain]}]
- name: paralysis
  means: paralysis
  aliases: [paraly]
  counts_as: paralysis
  summary: Save against each hit, or be helpless
  on_hit: [{save: death, condition: paralyzed, rounds: 1d6+2, tags: [paralysis]}]
- name: poison
  means: poison
  aliases: [venom]
  counts_as: poison
  summary: Save or die, unless it has a class or a damage
  forms: [sting, fangs, bite]
  on_hit: [{save: death, kills: yes, tags: [poison]}]
- name: weak poison
  means: poison
  counts_as: poison
  summary: Save or take the attack's damage again
  house_ruling: yes
  forms: [sting, fangs, bite]
  own_damage: yes
  on_hit: [{save: death, damage: 1, tags: [poison]}]
- name: swallowing
  means: swallow
  aliases: [swallow]
  counts_as: swallowing
  summary: A victim of size M or less that is hit by 4 or more is swallowed, and dies in 6 rounds
  forms: [bite]
  on_hit: [{margin: 4, unless: [large, swallowed], condition: swallowed, rounds: 7, worth: 15}]
- name: constriction
  means: constrict
  aliases: [constrict, hug, squeez]
  counts_as: other attack
  summary: After a hit, it deals its damage each round until the victim breaks free
  forms: [tail, touch, tentacle, claw]
  own_damage: yes
  on_hit: [{condition: constricted, ongoing: 1}]
- name: blood drain
  means: blood drain
  aliases: [drains blood, drain blood, sucks blood]
  counts_as: blood drain
  summary: After a hit, it drains 1d4 hp each round until it is killed
  house_ruling: yes
  forms: [bite, sting]
  on_hit: [{unless: [undead, golem], condition: {name: losing blood, ends_on: source}, ongoing: 1d4}]
- name: fear
  means: fear
  counts_as: fear
  summary: Those who first see it save or flee
  house_ruling: yes
  action:
    timing: automatic
    trigger: turn start
    uses: 1
    tags: [each fight]
    target: {area: around, radius: 60, spares_allies: yes}
    effects: [{save: spell, condition: afraid, rounds: 1d4, tags: [fear]}]
- name: stench
  means: stench
  aliases: [odor, odour, stink]
  counts_as: other attack
  summary: Those within 10 feet save or attack at -2
  house_ruling: yes
  action:
    timing: automatic
    trigger: turn end
    uses: 1
    tags: [each fight]
    target: {area: around, radius: 10, spares_allies: yes}
    effects: [{save: death, condition: nauseated, tags: [poison]}]
- name: charm
  means: charm
  counts_as: magical attack
  summary: One victim saves or stops fighting until it is hurt
  house_ruling: yes
  action:
    target: {range: 30}
    caster_level: 1
    effects: [{save: spell, condition: charmed, tags: [charm]}]
- name: confusion
  means: confusion
  aliases: [confus]
  counts_as: magical attack
  summary: Save or be confused, as by the spell, for 1d4+2 rounds
  house_ruling: yes
  on_hit: [{save: spell, condition: confused, rounds: 1d4+2}]
- name: deadly touch
  means: death
  aliases: [death touch, death gaze, death ray, gaze of death, gaze causes death, kills, slay]
  counts_as: magical attack
  summary: Save or die
  on_hit: [{save: death, kills: yes, tags: [death]}]
- name: breath weapon
  means: breath weapon
  aliases: [breath]
  counts_as: breath weapon
  summary: No attack roll, a save for half, every third round. Left out, its damage is 1d6 for each 2 Hit Dice
  action:
    recharge: 3
    target: {area: cone, range: 30}
    effects: [{save: breath, on_save: half, per_level: {damage: 1d6, every: 2}, tags: [breath]}]
- name: weakness
  means: weakness
  aliases: [weaken, strength drain, drains strength]
  counts_as: fear
  summary: Each hit takes 1 off the victim's attacks and damage
  house_ruling: yes
  on_hit: [{condition: weakened, tags: [drain]}]
- name: missiles
  aliases: [missile, hurl, rock throw, throws, boulder, spit, spray, squirt, tail spike]
  counts_as: missiles
  summary: It attacks at range. Left out, its damage is that of its first attack
  house_ruling: yes
  own_damage: yes
  action:
    target: {range: 120}
    effects: [{attack: ranged, damage: 1, tags: [bludgeoning, weapon]}]
- name: web
  means: web
  counts_as: other attack
  summary: Once a fight, one victim saves or is stuck
  house_ruling: yes
  action:
    uses: 1
    tags: [each fight]
    target: {range: 30}
    effects: [{save: breath, condition: webbed, rounds: 2d4}]
- name: ambush
  means: ambush
  aliases: [surprise]
  counts_as: other attack
  summary: Its first attacks are at +4
  house_ruling: yes
  conditions: [hidden]
- name: charge
  means: charge
  counts_as: other attack
  summary: Once a fight, after a run, one attack rolls its dice twice
  house_ruling: yes
  forms: [horn, butt]
  own_damage: yes
  action:
    uses: 1
    tags: [each fight]
    charge: yes
    note: Its damage dice count twice
    effects: [{attack: melee, damage: 1, worth: 8, details: {extra_dice: 1}}]
- name: sweep
  means: knockdown
  aliases: [knockdown, trip]
  counts_as: other attack
  summary: Save or be knocked down
  house_ruling: yes
  forms: [tail]
  on_hit: [{save: death, condition: prone, rounds: 1}]
- name: grab
  means: grab
  aliases: [grapple]
  counts_as: other attack
  summary: A victim hit by 4 or more is held
  house_ruling: yes
  forms: [fist, claw, tentacle]
  on_hit: [{margin: 4, condition: grabbed}]
- name: rend
  means: rend
  aliases: [rake, rear claws]
  counts_as: other attack
  summary: If two claws hit one victim in a round, it deals a claw's damage once more
  house_ruling: yes
  forms: [claw]
  own_damage: yes
  on_hit: [{special: rend, ongoing: 1, worth: 1}]
- name: energy
  means: extra damage
  aliases: [acid, fire, flame, flaming, heat, burn, cold, chill, electric, lightning, shock]
  counts_as: other attack
  summary: A hit deals energy damage too, 1d6 if left out
  house_ruling: yes
  on_hit: [{damage: 1d6}]
- {name: disease, means: disease, counts_as: disease, summary: "A wound from it may bring on a sickness days later, which does nothing in a fight"}

- name: regeneration
  means: regeneration
  aliases: [regenerat]
  counts_as: regeneration
  is_defense: yes
  summary: It heals 'amount' each round, even when down, but not what fire or acid dealt
  regenerates: 1
- name: magic to hit
  means: magic to hit
  aliases: [weapon to hit, weapons to hit, or better, hit only by, only hit by, silver, needed to hit, magical weapon, magic weapon]
  counts_as: magic to hit
  is_defense: yes
  summary: Only a weapon of +1, or of 'amount', hurts it
  protections: [{against: weapon}]
- name: resistance
  means: resistance
  aliases: [half damage, 1/2 damage, resist]
  counts_as: other defense
  is_defense: yes
  summary: It takes half damage from what it is 'against'
  protections: [{against: fire, takes: 50}]
- name: immunity
  means: immunity
  aliases: [immun, unaffected by, impervious]
  counts_as: other defense
  is_defense: yes
  summary: What it is 'against' does nothing to it
  protections: [{against: poison}]
- name: vulnerability
  means: vulnerability
  aliases: [vulnerab, double damage]
  is_defense: yes
  summary: It takes double damage from what it is 'against'
  house_ruling: yes
  protections: [{against: fire, takes: 200}]
- name: camouflage
  means: camouflage
  aliases: [chameleon]
  counts_as: other defense
  is_defense: yes
  summary: It is 4 harder to hit until it attacks
  house_ruling: yes
  conditions: [camouflaged]
- name: invisibility
  means: invisibility
  aliases: [invisib]
  counts_as: invisibility
  is_defense: yes
  summary: It is 4 harder to hit, and saves at +4
  conditions: [invisible]
