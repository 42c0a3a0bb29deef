# Spells that many games have, under the names that they give them. A game takes its own spell of any
# of these names. One that has none plays the action, whose dice are weighed against the caster's
# other attacks. All are house rulings.
- name: fire bolt
  aliases: [produce flame, sacred flame, energy ray]
  action: {target: {range: 60}, effects: [{attack: ranged, damage: 2d6, tags: [fire]}]}
- name: ray of frost
  aliases: [chill touch]
  action: {target: {range: 60}, effects: [{attack: ranged, damage: 2d6, tags: [cold]}]}
- name: eldritch blast
  aliases: [telekinetic projectile]
  action: {target: {range: 60}, effects: [{attack: ranged, damage: 2d6}]}
- name: shocking grasp
  aliases: [jolting surge]
  action: {effects: [{attack: melee, damage: 2d8, tags: [electricity]}]}
- name: magic missile
  action: {uses: 2, target: {range: 120}, effects: [{attack: automatic, damage: 3d4+3}]}
- name: guiding bolt
  action: {uses: 2, target: {range: 120}, effects: [{attack: ranged, damage: 4d6}]}
- name: inflict wounds
  aliases: [cause light wounds]
  action: {uses: 2, effects: [{attack: melee, damage: 3d8}]}
- name: burning hands
  aliases: [overheat]
  action: {uses: 1, target: {area: cone, range: 15}, effects: [{save: reflex, damage: 3d6, on_save: half, tags: [fire]}]}
- name: thunderwave
  aliases: [shatter]
  action: {uses: 1, target: {area: cone, range: 15}, effects: [{save: fortitude, damage: 2d8, on_save: half, tags: [sonic]}]}
- name: scorching ray
  action: {uses: 1, target: {range: 120}, effects: [{attack: ranged, times: 3, damage: 2d6, tags: [fire]}]}
- name: acid arrow
  aliases: [Melf's acid arrow, caustic conversion]
  action: {uses: 1, target: {range: 90}, effects: [{attack: ranged, damage: 6d4, tags: [acid]}]}
- name: fireball
  aliases: [explosive blast]
  action:
    uses: 1
    target: {area: burst, range: 150, radius: 20}
    effects: [{save: reflex, damage: 8d6, on_save: half, tags: [fire]}]
- name: lightning bolt
  aliases: [arcing surge, call lightning]
  action:
    uses: 1
    target: {area: line, range: 100}
    effects: [{save: reflex, damage: 8d6, on_save: half, tags: [electricity]}]
- name: ice storm
  action:
    uses: 1
    target: {area: burst, range: 150, radius: 20}
    effects: [{save: reflex, damage: 7d6, on_save: half, tags: [cold]}]
- name: cone of cold
  aliases: [heat leech]
  action: {uses: 1, target: {area: cone, range: 60}, effects: [{save: reflex, damage: 8d8, on_save: half, tags: [cold]}]}
- name: flame strike
  action:
    uses: 1
    target: {area: burst, range: 60, radius: 10}
    effects: [{save: reflex, damage: 8d6, on_save: half, tags: [fire]}]
- name: cloudkill
  action:
    uses: 1
    target: {area: burst, range: 120, radius: 20}
    effects: [{save: fortitude, damage: 5d8, on_save: half, tags: [poison]}]
- name: chain lightning
  aliases: [chain surge]
  action:
    uses: 1
    target: {range: 150, count: 4}
    effects: [{save: reflex, damage: 10d8, on_save: half, tags: [electricity]}]
- name: disintegrate
  action: {uses: 1, target: {range: 60}, effects: [{save: reflex, damage: 20d6}]}
- name: finger of death
  aliases: [snuff life]
  action: {uses: 1, target: {range: 60}, effects: [{save: fortitude, damage: 14d8, on_save: half, tags: [death]}]}

- name: sleep
  aliases: [deep slumber]
  action: {uses: 1, target: {range: 60}, effects: [{save: will, condition: asleep, rounds: 10, tags: [sleep]}]}
- name: charm person
  action: {uses: 1, target: {range: 30}, effects: [{save: will, condition: charmed, tags: [charm]}]}
- name: charm monster
  action: {uses: 1, target: {range: 30}, effects: [{save: will, condition: charmed, tags: [charm]}]}
- name: command
  action: {uses: 1, target: {range: 60}, effects: [{save: will, condition: stunned, rounds: 1, tags: [charm]}]}
- name: hold person
  action: {uses: 1, target: {range: 60}, effects: [{save: will, condition: paralyzed, rounds: 1d4, tags: [paralysis]}]}
- name: hold monster
  action: {uses: 1, target: {range: 90}, effects: [{save: will, condition: paralyzed, rounds: 1d4, tags: [paralysis]}]}
- name: entangle
  action: {uses: 1, target: {area: burst, range: 90, radius: 10}, effects: [{save: reflex, condition: restrained, rounds: 1d4}]}
- name: web
  action: {uses: 1, target: {area: burst, range: 60, radius: 10}, effects: [{save: reflex, condition: restrained, rounds: 1d4}]}
- name: fear
  action: {uses: 1, target: {area: cone, range: 30}, effects: [{save: will, condition: frightened, rounds: 1d4, tags: [fear]}]}
- name: slow
  action: {uses: 1, target: {range: 120, count: 3}, effects: [{save: will, condition: slowed, rounds: 1d4}]}
- name: confusion
  action: {uses: 1, target: {area: burst, range: 90, radius: 10}, effects: [{save: will, condition: confused, rounds: 1d4}]}

- name: cure wounds
  aliases: [cure light wounds, healing word, mystic cure]
  action: {uses: 2, target: {who: ally, range: 5}, effects: [{heal: 1d8+3}]}
- name: greater invisibility
  aliases: [improved invisibility]
  action: {uses: 1, target: self, effects: [{condition: {name: hard to see, concealed: 50}, rounds: 10}]}

# These have only their names to offer.
- {name: mage armor, aliases: [armor]}
- {name: spiritual weapon, aliases: [spiritual hammer]}
- {name: protection from evil and good, aliases: [protection from evil]}
- {name: detect evil and good, aliases: [detect evil]}
- {name: detect thoughts, aliases: [read minds, ESP]}
- {name: see invisibility, aliases: [detect invisibility]}
- {name: clairvoyance, aliases: [clairaudience/clairvoyance]}
- {name: fly, aliases: [flight]}
- {name: polymorph other, aliases: [baleful polymorph]}
