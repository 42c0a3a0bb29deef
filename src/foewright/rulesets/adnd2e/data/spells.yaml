# Distances are in feet. A summary says where a spell is played more simply than it is written.
# A wording is the stat block's line, where one made from the actions would be hard to read.
- name: armor
  wizard: 1
  wizard_time: 10
  summary: AC 6 until it has taken 8 damage and 1 more a level
  wording: The caster has AC $amount until it has taken 8 damage and 1 more a level
  actions: [{target: self, effects: [{unless: [ward], condition: armored by magic, special: ward, amount: 6, worth: 2}]}]
- name: burning hands
  wizard: 1
  actions:
    - target: {area: cone, range: 5}
      effects: [{save: spell, on_save: half, damage: 1d3, per_level: {damage: 2, up_to: 10}, tags: [fire]}]
- name: charm person
  wizard: 1
  summary: The charmed stop fighting until they are hurt
  house_ruling: yes
  wording: One person within $range saves against spell, or stops fighting until hurt
  actions: [{target: {range: 360}, effects: [{only: [person], save: spell, condition: charmed, tags: [charm]}]}]
- name: color spray
  wizard: 1
  summary: >-
    1d6 foes. Up to the caster's level they are unconscious for 2d4 rounds; 1 or 2 above, blind for 1d4;
    the rest are stunned for 1. Those above it, or of 6 Hit Dice, save
  wording: >-
    Of 1d6 foes within $range, those up to the caster's level are unconscious for 2d4 rounds, those 1 or 2 above are
    blind for 1d4, and the rest are stunned for 1. Any above its level, or of 6 Hit Dice or more, may save against
    spell
  actions: [{target: {range: 20, count: 6}, effects: [{unless: [undead, golem], special: color spray, worth: 4}]}]
- name: magic missile
  wizard: 1
  range_per_level: 30
  level_change: 1
  wording: Range $range; $times × $damage damage, with no attack roll and no save
  actions:
    - target: {range: 180}
      effects: [{attack: automatic, damage: 1d4+1, per_level: {times: 1, every: 2, up_to: 10}, tags: [magic, magic missile]}]
- name: shield
  wizard: 1
  summary: AC 4 against every attack, and it stops magic missiles
  house_ruling: yes
  wording: For $rounds the caster has AC $amount against every attack, and magic missiles do it no harm
  actions:
    - target: self
      effects:
        - {unless: [shielded], condition: {name: shielded, tags: [ward], protections: [magic missile]},
           per_level: {rounds: 5}, special: ward, amount: 4, worth: 2}
- name: sleep
  wizard: 1
  summary: It takes them as they stand, not the weakest first
  house_ruling: yes
  wording: >-
    $levels Hit Dice of creatures within $range sleep for $rounds or until hurt, with no save. It fails on the
    undead, and on any above 4 Hit Dice
  actions:
    - target: {range: 90, levels: 2d4}
      effects: [{up_to_level: 4, unless: [undead], condition: asleep, per_level: {rounds: 5}, tags: [sleep]}]
- name: glitterdust
  wizard: 2
  range_per_level: 30
  actions: [{target: {area: burst, radius: 10, range: 0}, effects: [{save: spell, condition: blinded, rounds: 1d4+1}]}]
- name: acid arrow
  aliases: [Melf's acid arrow]
  wizard: 2
  attacks_as_warrior: yes
  wording: >-
    Range $range; with an attack roll as a warrior of its level, $damage acid. It burns for as much again in one
    more round for each 3 levels
  actions:
    - target: {range: 540}
      effects:
        - {attack: ranged, damage: 2d4, tags: [acid]}
        - {condition: {name: acid burn, damage_tags: [acid]}, ongoing: 2d4, rounds: 0, per_level: {rounds: 1, every: 3}, tags: [acid]}
- name: mirror image
  wizard: 2
  summary: 1d4 images and 1 for each 3 levels, at most 8
  wording: >-
    For $rounds the caster has 1d4 images and 1 for each 3 levels, at most 8. An attack may strike and destroy one
    instead
  actions: [{target: self, effects: [{unless: [mirrored], condition: mirrored, per_level: {rounds: 3}, special: images, worth: 8}]}]
- name: stinking cloud
  wizard: 2
  summary: Its victims leave the cloud at once
  house_ruling: yes
  wording: >-
    All in a $radius burst within $range save against poison, or stagger out and cannot attack or cast for $rounds
  actions:
    - target: {area: burst, radius: 10, range: 90}
      effects: [{save: death, condition: choking, rounds: 1d4+1, tags: [poison]}]
- name: web
  wizard: 2
  summary: Creatures of size L and up tear free, and the rest are stuck for 10 rounds
  house_ruling: yes
  range_per_level: 15
  wording: >-
    All in a $radius burst within $range save against $save, or are stuck for $rounds. Creatures of
    size L and up tear free
  actions:
    - target: {area: burst, radius: 15, range: 0}
      effects: [{unless: [large], save: spell, save_bonus: -2, condition: webbed, rounds: 10}]
- name: dispel magic
  wizard: 3
  priest: 3
  summary: It works half of the time, as between casters of one level
  house_ruling: yes
  wording: >-
    Range $range; it ends the spells on up to $count allies, or on the foes in a 15-ft. burst. It works half of the
    time
  actions:
    - target: {who: ally, range: 180, count: 4}
      effects: [{chance: 50, remove: [asleep, held, charmed, confused, slowed, webbed, entangled, silenced, afraid, polymorphed]}]
    - name: dispel magic (foes)
      tags: [dispelling]
      target: {area: burst, radius: 15, range: 180}
      effects: [{chance: 50, remove: [ward, mirrored, stoneskin, hasted, blessed, invisible, globe, prayer, protected from evil]}]
- name: fireball
  wizard: 3
  range_per_level: 30
  actions:
    - target: {area: burst, radius: 20, range: 30}
      effects: [{save: spell, on_save: half, per_level: {damage: 1d6, up_to: 10}, tags: [fire]}]
- name: flame arrow
  wizard: 3
  range_per_level: 30
  actions:
    - target: {range: 90}
      effects:
        - {attack: automatic, damage: 1d6, per_level: {times: 1, every: 5}, tags: [piercing]}
        - {save: spell, on_save: half, damage: 4d6, tags: [fire]}
- name: haste
  wizard: 3
  targets_per_level: 1
  actions: [{target: {who: ally, range: 180}, effects: [{condition: hasted, rounds: 3, per_level: {rounds: 1}}]}]
- name: hold person
  wizard: 3
  priest: 2
  summary: A priest's takes two persons, who save at -1, in place of 1d4
  wording: >-
    Up to $count persons within $range save against $save, or are held helpless for $rounds. A lone
    victim saves at $last_save_bonus
  actions:
    - target: {range: 360, count: 4}
      effects: [{only: [person], save: spell, condition: held, per_level: {rounds: 2}, tags: [hold]}]
    - name: hold person (one)
      target: {range: 360}
      effects: [{only: [person], save: spell, save_bonus: -3, condition: held, per_level: {rounds: 2}, tags: [hold]}]
  priest_actions:
    - target: {range: 360, count: 2}
      effects: [{only: [person], save: spell, save_bonus: -1, condition: held, per_level: {rounds: 2}, tags: [hold]}]
    - name: hold person (one)
      target: {range: 360}
      effects: [{only: [person], save: spell, save_bonus: -2, condition: held, per_level: {rounds: 2}, tags: [hold]}]
- name: lightning bolt
  wizard: 3
  range_per_level: 30
  actions:
    - target: {area: line, range: 120, count: 3}
      effects: [{save: spell, on_save: half, per_level: {damage: 1d6, up_to: 10}, tags: [lightning]}]
- name: slow
  wizard: 3
  summary: The slowed lose half of their turns
  house_ruling: yes
  range_per_level: 30
  targets_per_level: 1
  actions: [{target: {range: 270}, effects: [{save: spell, save_bonus: -4, condition: slowed, rounds: 3, per_level: {rounds: 1}}]}]
- name: vampiric touch
  wizard: 3
  summary: 1d6 for each 2 levels, at most 6d6, which the caster gains
  wording: >-
    A melee touch deals 1d6 for each 2 levels, at most 6d6, which the caster gains as hit points. It fails on the
    undead
  actions:
    - effects:
        - {attack: melee}
        - {unless: [undead], special: vampiric touch, per_level: {damage: 1d6, every: 2, up_to: 12}, tags: [magic]}
- name: confusion
  wizard: 4
  summary: It takes 2 foes and 1 a level. Each round one is idle 60% of the time, and fights its own side 15%
  house_ruling: yes
  targets_per_level: 1
  wording: >-
    Up to $count foes within $range save against $save, or are confused for $rounds. Each round one
    is idle 60% of the time, and fights its own side 15%
  actions:
    - target: {range: 360, count: 2}
      effects: [{save: spell, save_bonus: -2, condition: confused, rounds: 2, per_level: {rounds: 1}}]
- name: fear
  wizard: 4
  actions: [{target: {area: cone, range: 60}, effects: [{save: spell, condition: afraid, per_level: {rounds: 1}, tags: [fear]}]}]
- name: ice storm
  wizard: 4
  range_per_level: 30
  actions: [{target: {area: burst, radius: 20, range: 0}, effects: [{damage: 3d10, tags: [cold]}]}]
- name: improved invisibility
  wizard: 4
  actions: [{target: {who: ally, range: 5}, effects: [{condition: invisible, rounds: 4, per_level: {rounds: 1}}]}]
- name: minor globe of invulnerability
  aliases: [minor globe]
  wizard: 4
  summary: It covers the caster alone
  house_ruling: yes
  wording: For $rounds no spell of level 1 to 3 affects the caster, except dispel magic
  actions:
    - target: self
      effects: [{condition: {name: globe, protections: [{against: spell of level 1 to 3, unless: dispelling}]}, per_level: {rounds: 1}}]
- name: polymorph other
  wizard: 4
  summary: The new form is harmless
  house_ruling: yes
  range_per_level: 15
  wording: One creature within $range saves against polymorph, or becomes a harmless animal
  actions: [{target: {range: 0}, effects: [{save: petrification, condition: polymorphed, tags: [polymorph]}]}]
- name: stoneskin
  wizard: 4
  wizard_time: 1
  summary: It stops 1d4 attacks and 1 for each 2 levels. Misses and spells use those up too
  wording: >-
    The caster or an ally touched is unharmed by 1d4 attacks and 1 for each 2 levels. Misses and spells use those up
    too
  actions: [{target: {who: ally, range: 5}, effects: [{unless: [stoneskin], condition: stoneskin, special: skins, worth: 12}]}]
- name: cloudkill
  wizard: 5
  summary: Survivors leave the cloud after one round
  house_ruling: yes
  wording: >-
    All in a $radius burst within $range take $damage poison as they leave it. Those of up to 4 Hit Dice die; those
    of 5 save against poison at -4 or die, and those of 6 save or die
  actions:
    - target: {area: burst, radius: 15, range: 30}
      effects:
        - {damage: 1d10, tags: [poison]}
        - {up_to_level: 4, kills: yes, tags: [poison]}
        - {only: [over 4 HD], up_to_level: 5, save: death, save_bonus: -4, kills: yes, tags: [poison]}
        - {only: [over 5 HD], up_to_level: 6, save: death, kills: yes, tags: [poison]}
- name: cone of cold
  wizard: 5
  range_per_level: 5
  actions:
    - target: {area: cone, range: 0}
      effects: [{save: spell, on_save: half, per_level: {damage: 1d4+1}, tags: [cold]}]
- name: hold monster
  wizard: 5
  range_per_level: 15
  wording: >-
    Up to $count creatures within $range save against spell, or are held helpless for $rounds. A lone victim saves
    at $last_save_bonus
  actions:
    - target: {range: 0, count: 4}
      effects: [{save: spell, condition: held, per_level: {rounds: 1}, tags: [hold]}]
    - name: hold monster (one)
      target: {range: 0}
      effects: [{save: spell, save_bonus: -3, condition: held, per_level: {rounds: 1}, tags: [hold]}]
- name: chain lightning
  wizard: 6
  wizard_time: 5
  summary: Five foes each take the dice of the third jump
  house_ruling: yes
  range_per_level: 15
  level_change: -2
  wording: Up to $count foes within $range each take $damage lightning, or half on a save against spell
  actions:
    - target: {range: 120, count: 5}
      effects: [{save: spell, on_save: half, per_level: {damage: 1d6, up_to: 10}, tags: [lightning]}]
- name: death spell
  wizard: 6
  summary: 4d20 points. A kill costs 1 under 2 Hit Dice, 2 up to 4, 10 up to 6 and 20 up to 8
  range_per_level: 30
  wording: >-
    Slays 4d20 points of foes in a $radius burst within $range, with no save. One under 2 Hit Dice costs 1, up to 4
    costs 2, up to 6 costs 10 and up to 8 costs 20
  actions:
    - target: {area: burst, radius: 45, range: 0, spares_allies: yes}
      effects: [{up_to_level: 8, special: death spell, worth: 25, tags: [death]}]
- name: disintegrate
  wizard: 6
  range_per_level: 15
  wording: One creature within $range saves against spell, or is dust
  actions: [{target: {range: 0}, effects: [{save: spell, kills: yes}]}]
- name: finger of death
  wizard: 7
  wizard_time: 5
  wording: One creature within $range saves against spell or dies. On a save it takes $damage damage
  actions:
    - target: {range: 180}
      effects: [{save: spell, kills: yes, tags: [death]}, {when: saved, damage: 2d8+1, tags: [death]}]

- name: bless
  priest: 1
  priest_time: 10
  summary: It reaches those in melee too, and leaves morale alone
  house_ruling: yes
  wording: Allies within $range have +1 on attack rolls and on saves against fear for $rounds
  actions: [{target: {who: ally, range: 180, count: 25}, effects: [{condition: blessed, rounds: 6}]}]
- name: command
  priest: 1
  priest_time: 1
  wording: >-
    One creature within $range obeys a one-word order, and so loses a round. Only one of 6 Hit Dice or more, or of
    Intelligence 13 or more, may save against spell
  actions:
    - target: {range: 90}
      effects:
        - {unless: [over 5 HD, clever], condition: commanded, rounds: 1, tags: [charm]}
        - {only: [over 5 HD, clever], save: spell, condition: commanded, rounds: 1, tags: [charm]}
- name: cure light wounds
  priest: 1
  priest_time: 5
  wording: A touch heals $heal hit points, and stops all but severe bleeding
  actions: [{target: {who: ally, range: 5}, effects: [{remove: [minor bleeding, major bleeding]}, {heal: 1d8}]}]
- name: entangle
  priest: 1
  summary: There are plants to work with, and a save leaves a foe free
  house_ruling: yes
  wording: All in a $radius burst within $range save against spell, or plants hold them fast for $rounds
  actions: [{target: {area: burst, radius: 20, range: 240}, effects: [{save: spell, condition: entangled, rounds: 10}]}]
- name: protection from evil
  priest: 1
  wizard: 1
  summary: Every foe counts as evil
  house_ruling: yes
  wording: For $rounds the caster or an ally touched is 2 harder for foes to hit, and saves at +2
  actions:
    - target: {who: ally, range: 5}
      effects: [{condition: {name: protected from evil, ac: 2, saves: 2}, per_level: {rounds: 2}}]
  priest_actions:
    - target: {who: ally, range: 5}
      effects: [{condition: {name: protected from evil, ac: 2, saves: 2}, per_level: {rounds: 3}}]
- name: barkskin
  priest: 2
  summary: AC 6, and 1 better for each 4 levels
  improves_every: 4
  wording: For $rounds the caster or an ally touched has AC $amount, unless its own is better
  actions:
    - target: {who: ally, range: 5}
      effects:
        - {unless: [barkskin, well armored], condition: {name: barkskin, tags: [ward]}, rounds: 4,
           per_level: {rounds: 1}, special: ward, amount: 6, worth: 2}
- name: silence
  aliases: ["silence, 15' radius"]
  priest: 2
  summary: It is centered on one caster, who saves
  house_ruling: yes
  wording: One spellcaster within $range saves against spell, or cannot cast for $rounds
  actions: [{target: {range: 360}, effects: [{only: [caster], save: spell, condition: silenced, per_level: {rounds: 2}, worth: 8}]}]
- name: spiritual hammer
  priest: 2
  range_per_level: 30
  level_change: -1
  improves_every: 6
  wording: >-
    For $rounds the caster may strike each round with a hammer of force, at a range of $range: $bonus to hit,
    $damage damage
  actions:
    - target: {range: 0}
      effects:
        - {on_self: yes, condition: {name: spiritual hammer, summary: It may strike again}, rounds: 4, per_level: {rounds: 1}}
        - {attack: ranged, bonus: 1, damage: 1d4+2, tags: [bludgeoning, weapon, plus 1]}
    - name: spiritual hammer (again)
      requires: [spiritual hammer]
      target: {range: 0}
      effects: [{attack: ranged, bonus: 1, damage: 1d4+2, tags: [bludgeoning, weapon, plus 1]}]
- name: prayer
  priest: 3
  summary: The foes' -1 is played as the allies' +1 to AC and 1 less damage; the foes' saves are unchanged
  house_ruling: yes
  wording: >-
    For $rounds allies within $around have +1 on attack rolls, damage and saves, and foes have -1 on attack rolls
    and damage against them
  actions:
    - target: {who: ally, area: around, radius: 60}
      effects:
        - {condition: {name: prayer, attack: 1, damage: 1, saves: 1, ac: 1, protections: [{against: weapon, less: 1}]},
           per_level: {rounds: 1}}
- name: cure serious wounds
  priest: 4
  wording: A touch heals $heal hit points, and stops all but severe bleeding
  actions: [{target: {who: ally, range: 5}, effects: [{remove: [minor bleeding, major bleeding]}, {heal: 2d8+1}]}]
- name: cure critical wounds
  priest: 5
  wording: A touch heals $heal hit points, and stops any bleeding
  actions: [{target: {who: ally, range: 5}, effects: [{remove: [bleeding]}, {heal: 3d8+3}]}]
- name: flame strike
  priest: 5
  actions: [{target: {area: burst, radius: 5, range: 180}, effects: [{save: spell, on_save: half, damage: 6d8, tags: [fire]}]}]
- name: slay living
  priest: 5
  priest_time: 10
  wording: One creature within $range saves against death or dies. On a save it takes $damage damage
  actions:
    - target: {range: 90}
      effects: [{save: death, kills: yes, tags: [death]}, {when: saved, damage: 2d8+1, tags: [death]}]
- name: blade barrier
  priest: 6
  summary: It harms those caught as it forms, and nobody crosses it later
  house_ruling: yes
  actions: [{target: {area: burst, radius: 15, range: 90}, effects: [{save: spell, damage: 8d8, tags: [slashing]}]}]
- name: heal
  priest: 6
  priest_time: 10
  summary: It restores all hit points
  wording: A touch restores all hit points, and ends bleeding and blindness
  actions: [{target: {who: ally, range: 5}, effects: [{remove: [bleeding, blinded]}, {heal: 10000}]}]
- name: harm
  priest: 6
  priest_time: 10
  summary: Heal reversed. A touch leaves 1d4 hit points
  wording: A melee touch leaves a living victim with 1d4 hit points, with no save
  actions: [{effects: [{attack: melee}, {unless: [undead], special: harm, worth: 60}]}]

# A druid's.
- name: faerie fire
  priest: 1
  summary: It outlines one foe, in good light
  house_ruling: yes
  wording: One foe within $range is outlined in light, and is 1 easier to hit for $rounds, with no save
  actions: [{target: {range: 240}, effects: [{condition: {name: outlined, ac: -1}, per_level: {rounds: 4}}]}]
- name: produce flame
  priest: 2
  summary: The flame is thrown once
  house_ruling: yes
  actions: [{target: {range: 120}, effects: [{attack: ranged, damage: 1d4+1, tags: [fire]}]}]
- name: summon insects
  priest: 3
  priest_time: 10
  summary: Its victim fights on, and does not flee the swarm
  house_ruling: yes
  wording: >-
    For $rounds one foe within $range takes $ongoing damage a round, has -2 on attack rolls, is 2 easier to hit and
    cannot cast, with no save
  actions:
    - target: {range: 90}
      effects: [{condition: {name: swarmed, attack: -2, ac: -2, forbids: spells}, ongoing: 4, per_level: {rounds: 1}}]
- name: produce fire
  priest: 4
  actions: [{target: {area: burst, radius: 5, range: 120}, effects: [{damage: 1d4, per_level: {damage: 1}, tags: [fire]}]}]
- name: fire storm
  priest: 7
  priest_time: 10
  summary: Its area does not grow with the caster's level
  house_ruling: yes
  actions:
    - target: {area: burst, radius: 30, range: 480}
      effects: [{save: spell, on_save: half, damage: 2d8, per_level: {damage: 1}, tags: [fire]}]
