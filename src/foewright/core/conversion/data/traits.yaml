# Each meaning, and how it is played in a game that has no option for it. All are house rulings.
# A damage or a healing of 1 stands for the trait's own, or else for its `share` of a round's.
# An ability of a GM's own has the meaning whose name or alias is among the words of its name.
- name: poison
  aliases: [venom, poisonous]
  summary: Its hit is poisonous.
  follows: [sting, stinger, tail, fangs, bite]
  on_hit: [{save: fortitude, damage: 1, on_save: half, condition: sickened, rounds: 1d4, tags: [poison]}]
- {name: disease, aliases: [fever, rot], summary: "Its hit may infect, and the sickness shows days later."}
- name: paralysis
  aliases: [paralyzing, paralyze]
  summary: Its hit paralyzes.
  follows: [tentacle, sting, touch, claw]
  on_hit: [{save: fortitude, condition: paralyzed, rounds: 1d4, tags: [paralysis]}]
- name: petrifying gaze
  aliases: [stony gaze]
  summary: Its gaze turns flesh to stone.
  action: {target: {range: 30}, effects: [{save: fortitude, condition: petrified, tags: [petrification]}]}
- name: death gaze
  aliases: [deadly gaze]
  summary: Its gaze kills.
  action: {target: {range: 30}, recharge: 3, effects: [{save: fortitude, kills: yes, tags: [death]}]}
- name: petrification
  aliases: [petrifying, petrify]
  summary: Its hit turns flesh to stone.
  on_hit: [{save: fortitude, condition: petrified, tags: [petrification]}]
- name: energy drain
  aliases: [life drain, level drain]
  summary: Its hit drains life.
  on_hit: [{save: fortitude, condition: drained}]
- name: weakness
  aliases: [strength drain]
  summary: Its hit saps strength.
  on_hit: [{save: fortitude, condition: weakened}]
- name: blood drain
  aliases: [attach]
  summary: It latches on and drinks.
  follows: [proboscis, bite]
  share: 0.3
  on_hit: [{condition: {name: losing blood, ends_on: source}, ongoing: 1}]
- name: death
  aliases: [deadly touch]
  summary: Its hit may kill outright.
  on_hit: [{save: fortitude, kills: yes, tags: [death]}]
- {name: stun, aliases: [stunning], summary: Its hit stuns., on_hit: [{save: fortitude, condition: stunned, rounds: 1}]}
- {name: slow, aliases: [slowing], summary: Its hit slows., on_hit: [{save: fortitude, condition: slowed, rounds: 1d4}]}
- name: grab
  aliases: [grapple, grappling]
  summary: Its hit holds the victim.
  follows: [tentacle, pincer, claw]
  on_hit: [{save: fortitude, condition: grappled, rounds: 1}]
- name: constrict
  aliases: [constriction, hug, squeeze]
  summary: It holds and crushes what it hits.
  follows: [constrict, coils, tail, tentacle, claw]
  on_hit: [{save: fortitude, condition: grappled, ongoing: 1, rounds: 2}]
- name: swallow
  aliases: [swallowing, engulf]
  summary: It swallows smaller creatures whole.
  follows: [bite]
  on_hit: [{margin: 4, save: reflex, condition: restrained, ongoing: 1, rounds: 3}]
- name: knockdown
  aliases: [trip]
  summary: Its hit knocks the victim down.
  follows: [tail]
  on_hit: [{save: fortitude, condition: prone, rounds: 1}]
- {name: rend, aliases: [rending, rake], summary: A solid hit tears the victim., follows: [claw], on_hit: [{margin: 4, damage: 1}]}
- {name: extra damage, summary: Its hit does further harm., share: 0.3, on_hit: [{damage: 1}]}

- name: breath weapon
  aliases: [breath]
  summary: It breathes harm over an area.
  share: 1.5
  action: {target: {area: cone, range: 30}, recharge: 1d4, effects: [{save: reflex, damage: 1, on_save: half}]}
- name: fearless
  aliases: [brave]
  summary: Nothing frightens it.
  protections: [fear]
- name: fear
  aliases: [frightful, dread, terrifying, horrifying]
  summary: The sight of it terrifies.
  action:
    timing: extra
    uses: 1
    target: {area: around, radius: 60, spares_allies: yes}
    effects: [{save: will, condition: frightened, rounds: 1d4, tags: [fear]}]
- name: charm
  aliases: [dominate, luring, hypnosis, hypnotic, charming]
  summary: It bends a mind to its will.
  action: {target: {range: 30}, recharge: 3, effects: [{save: will, condition: charmed, tags: [charm]}]}
- name: confusion
  aliases: [confusing]
  summary: It muddles a mind.
  action: {target: {range: 30}, recharge: 3, effects: [{save: will, condition: confused, rounds: 1d4}]}
- name: possession
  summary: It takes over a living body.
  action: {target: {range: 5}, uses: 1, effects: [{save: will, condition: possessed, tags: [charm]}]}
- name: stench
  summary: Its smell sickens those near it.
  action:
    timing: automatic
    trigger: enemy turn
    target: {range: 10}
    effects: [{save: fortitude, condition: sickened, rounds: 1, tags: [poison]}]
- name: web
  summary: It snares a victim from afar.
  action: {target: {range: 30}, recharge: 3, effects: [{save: reflex, condition: restrained, rounds: 1d4}]}
- name: charge
  summary: It hits harder after a run.
  share: 1.25
  action: {charge: yes, uses: 1, effects: [{attack: melee, damage: 1}]}
- name: pounce
  summary: It leaps on a victim and bears it down.
  share: 1
  action: {charge: yes, uses: 1, effects: [{attack: melee, damage: 1}, {save: fortitude, condition: prone, rounds: 1}]}
- name: trample
  aliases: [trampling]
  summary: It runs over smaller creatures.
  action: {timing: full, target: {area: line, range: 30}, effects: [{save: reflex, damage: 1, on_save: half, tags: [bludgeoning]}]}
- name: explosion
  aliases: [death burst, death throes, self destruct]
  summary: It bursts when it falls.
  share: 1
  action: {timing: automatic, trigger: falls, target: {area: around, radius: 10}, effects: [{save: reflex, damage: 1, on_save: half}]}
- {name: summoning, aliases: [summon], summary: It calls others to its aid.}
- {name: spells, aliases: [spell, spellcasting], summary: It casts spells.}

- {name: pack tactics, summary: It fights better beside an ally.}
- {name: frenzy, aliases: [berserk, rampage], summary: Blood drives it wild.}
- {name: ambush, aliases: [ambusher, surprise], summary: It strikes from hiding.}
- {name: flyby, summary: It strikes and flies on.}
- {name: many heads, aliases: [multiple heads, two heads], summary: It has several heads.}

- {name: magic resistance, aliases: [spell resistance], summary: Spells often fail against it., protections: [{against: spell, save: 2}]}
- {name: immunity, summary: It is immune., protections: [{against: poison}]}
- {name: resistance, summary: It takes half damage., protections: [{against: fire, takes: 50}]}
- {name: vulnerability, summary: It takes more damage., protections: [{against: fire, takes: 150}]}
- name: magic to hit
  summary: Weapons that are not magical do little to it.
  protections: [{against: [bludgeoning, piercing, slashing], unless: magic, takes: 50}]
- name: silver to hit
  summary: Weapons that are not silver or magical do little to it.
  protections: [{against: [bludgeoning, piercing, slashing], unless: [silver, magic], takes: 50}]
- name: regeneration
  summary: Its wounds close as it fights.
  share: 0.25
  action: {timing: automatic, trigger: turn start, target: self, effects: [{heal: 1}]}
- name: invisibility
  aliases: [invisible]
  summary: It cannot be seen.
  action: {timing: automatic, trigger: turn start, uses: 1, target: self, effects: [{condition: {name: hard to see, concealed: 50}}]}
- name: displacement
  summary: It is not quite where it seems to be.
  action: {timing: automatic, trigger: turn start, uses: 1, target: self, effects: [{condition: {name: displaced, concealed: 20}}]}
- {name: incorporeal, summary: "It has no body, and passes through walls."}
- name: spikes
  aliases: [spines, barbed]
  summary: It hurts whoever strikes it.
  share: 0.2
  action: {timing: automatic, trigger: hit in melee, target: {range: 5}, effects: [{damage: 1}]}
- {name: mindless, summary: It has no mind to affect., protections: [{against: [charm, fear, sleep]}]}
- {name: light sensitivity, aliases: [sunlight], summary: Bright light hinders it.}
- {name: swarm, summary: It is a mass of small bodies.}

- {name: camouflage, aliases: [false appearance], summary: It is hard to make out while it keeps still.}
- {name: keen senses, aliases: [keen], summary: Its senses are sharp.}
- {name: amphibious, summary: It breathes both air and water.}
- {name: water breathing, summary: It breathes water.}
- {name: hold breath, summary: It goes long without air.}
- {name: spider climb, summary: It walks on walls and ceilings.}
- {name: shapechange, aliases: [shapechanger, change shape], summary: It takes other forms.}
- {name: mimicry, summary: It copies sounds.}
- {name: telepathy, summary: It speaks mind to mind.}
