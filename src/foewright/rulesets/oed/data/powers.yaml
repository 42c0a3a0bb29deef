# What the built-in spells, potions, rings and feats do in a fight. The rules say only that a spell
# always allows a save, which halves damage. So each of these is a house ruling.

# As in the game's author's simulator, with ranges of our own
- name: Charm Person
  house_ruling: yes
  actions:
    - target: {range: 120}
      effects:
        - {save: spells, condition: charmed, tags: [mental], only: [person]}
- name: Magic Missile
  house_ruling: yes
  level_bonus: 1
  actions:
    - target: {range: 120}
      effects:
        - {attack: automatic, per_level: {times: 1, every: 2, up_to: 10}}
        - {save: spells, damage: 1d6+1, on_save: half}
- name: Sleep
  house_ruling: yes
  actions:
    - target: {area: burst, range: 120, radius: 10, count: 12, levels: 2d6}
      effects:
        - {save: spells, condition: asleep, tags: [sleep, mental], up_to_level: 4}
- name: Darkness
  house_ruling: yes
  actions:
    - target: {range: 120}
      effects:
        - {save: spells, condition: blinded}
- name: Phantasmal Force
  house_ruling: yes
  actions:
    - target: self
      effects:
        - summon:
            name: phantasm
            kind: extraplanar
            level: 1
            ac: 9
            hp: 1
            attack: 1
            damage: 1d6
            special: [phantasm, blank mind]
        - {on_self: yes, condition: concentrating}
- name: Web
  house_ruling: yes
  actions:
    - target: {area: burst, range: 60, radius: 5, count: 4}
      effects:
        - {save: stone, condition: webbed}
- name: Dispel Magic
  house_ruling: yes
  actions:
    - target: {range: 120}
      effects:
        - {kills: yes, only: [dispellable]}
    - name: Dispel Magic on an ally
      target: {who: ally, range: 120}
      effects:
        - {remove: [charmed, held, asleep, confused, webbed, polymorphed]}
- name: Fireball
  house_ruling: yes
  actions:
    - target: {area: burst, range: 120, radius: 10, count: 12}
      effects:
        - {save: spells, on_save: half, tags: [fire], per_level: {damage: 1d6, up_to: 12}}
- name: Lightning Bolt
  house_ruling: yes
  actions:
    - target: {area: line, range: 120, count: 6}
      effects:
        - {save: spells, on_save: half, tags: [lightning], per_level: {damage: 1d6, up_to: 12}}
- name: Hold Person
  house_ruling: yes
  actions:
    - target: {range: 120}
      effects:
        - {save: stone, save_bonus: -2, condition: held, tags: [mental], only: [person]}
- name: Suggestion
  house_ruling: yes
  actions:
    - target: {range: 120}
      effects:
        - {save: spells, condition: charmed, tags: [mental]}
- name: Charm Monster
  house_ruling: yes
  actions:
    - target: {range: 120}
      effects:
        - {save: spells, condition: charmed, tags: [mental]}
- name: Confusion
  house_ruling: yes
  actions:
    - target: {area: burst, range: 120, radius: 10, count: 7}
      effects:
        - {save: spells, condition: confused, tags: [mental]}
- name: Fear
  house_ruling: yes
  actions:
    - target: {area: cone, range: 120, count: 12}
      effects:
        - {save: spells, condition: frightened, tags: [fear, mental]}
- name: Ice Storm
  house_ruling: yes
  actions:
    - target: {area: burst, range: 120, radius: 10, count: 12}
      effects:
        - {save: spells, damage: 8d6, on_save: half, tags: [cold]}
- name: Polymorph Other
  house_ruling: yes
  actions:
    - target: {range: 60}
      effects:
        - {save: spells, condition: polymorphed, unless: [undead, golem]}
- name: Cloudkill
  house_ruling: yes
  actions:
    - target: {area: burst, range: 120, radius: 10, count: 12}
      effects:
        - {save: death, kills: yes, tags: [poison, death], up_to_level: 6}
- name: Conjure Elemental
  house_ruling: yes
  actions:
    - target: self
      effects:
        - worth: 30
          summon:
            name: elemental
            kind: extraplanar
            level: 16
            ac: 2
            hp: 16d6
            attack: 16
            damage: 3d6
            special: [conjured, magic to hit (2)]
        - {on_self: yes, condition: concentrating}
- name: Feeblemind
  house_ruling: yes
  actions:
    - target: {range: 120}
      effects:
        - {save: spells, save_bonus: -4, condition: feebleminded, tags: [mental], only: [caster]}
- name: Hold Monster
  house_ruling: yes
  actions:
    - target: {range: 120}
      effects:
        - {save: stone, save_bonus: -2, condition: held, tags: [mental]}
- name: Death Spell
  house_ruling: yes
  actions:
    - target: {area: burst, range: 120, radius: 15, count: 36, levels: 10d6}
      effects:
        - {save: death, kills: yes, tags: [death], up_to_level: 8}
- name: Disintegrate
  house_ruling: yes
  actions:
    - target: {range: 60}
      effects:
        - {save: death, kills: yes}

# Our own
- name: Protection from Evil
  house_ruling: yes
  actions:
    - target: self
      effects:
        - {condition: {name: warded, ac: 1, saves: 1}}
- name: Protective Sphere
  house_ruling: yes
  actions:
    - target: {who: ally, area: around, radius: 15}
      effects:
        - {condition: {name: warded, ac: 1, saves: 1}}
- name: Shield
  house_ruling: yes
  actions:
    - target: self
      effects:
        - {condition: {name: shielded, ac: 4}}
- name: Detect Invisibility
  house_ruling: yes
  actions:
    - tags: [detects]
      target: self
      effects:
        - {condition: {name: keen-eyed, summary: It sees the invisible., tags: [detects]}, worth: 5}
- name: Invisibility
  house_ruling: yes
  actions:
    - target: {who: ally, range: 5}
      effects:
        - {condition: invisible, worth: 1}
- name: Invisibility Sphere
  house_ruling: yes
  actions:
    - target: {who: ally, area: around, radius: 15}
      effects:
        - {condition: invisible, worth: 1}
- name: Levitate
  house_ruling: yes
  actions:
    - target: self
      effects:
        - {condition: {name: aloft, melee_ac: 4, forbids: moving}}
- name: Fly
  house_ruling: yes
  actions:
    - target: self
      effects:
        - {condition: {name: flying, melee_ac: 4, speed: 200}}
- name: Mirror Image
  house_ruling: yes
  actions:
    - target: self
      effects:
        - {condition: {name: mirrored, concealed: 60}, rounds: 1d4}
- name: Pyrotechnics
  house_ruling: yes
  actions:
    - target: {area: burst, range: 120, radius: 10, count: 4}
      effects:
        - {save: spells, condition: blinded, rounds: 1d4}
- name: Strength
  house_ruling: yes
  actions:
    - target: {who: ally, range: 5}
      effects:
        - {condition: {name: strong, melee_attack: 1, damage: 1}}
- name: Haste
  house_ruling: yes
  actions:
    - target: {who: ally, area: around, radius: 15}
      effects:
        - {condition: {name: hasted, extra_attacks: 1, speed: 200}}
- name: Slow
  house_ruling: yes
  actions:
    - target: {area: burst, range: 120, radius: 10, count: 12}
      effects:
        - {save: stone, condition: {name: slowed, loses_turn: 50}}
- name: Protection from Missiles
  house_ruling: yes
  actions:
    - target: {who: ally, range: 5}
      effects:
        - {condition: {name: arrow-proof, protections: [{against: missile, unless: ["+1"]}]}}
- name: Polymorph Self
  house_ruling: yes
  actions:
    - target: self
      effects:
        - {condition: {name: beast-shaped, ac: 4, damage: 3, forbids: spells}}
- name: Wall of Fire
  house_ruling: yes
  actions:
    - target: {range: 60, count: 100}
      effects:
        - {save: spells, damage: 1d6, on_save: half, tags: [fire]}
- name: Wall of Ice
  house_ruling: yes
  actions:
    - target: {area: burst, range: 60, radius: 10, count: 6}
      effects:
        - {save: stone, rounds: 1d4, condition: {name: walled off, loses_turn: 100, concealed: 100}}
- name: Wall of Stone
  house_ruling: yes
  actions:
    - target: {area: burst, range: 60, radius: 10, count: 6}
      effects:
        - {save: stone, rounds: 2d4, condition: {name: walled off, loses_turn: 100, concealed: 100}}
- name: Wall of Iron
  house_ruling: yes
  actions:
    - target: {area: burst, range: 60, radius: 10, count: 6}
      effects:
        - {save: stone, rounds: 2d6, condition: {name: walled off, loses_turn: 100, concealed: 100}}
- name: Plant Growth
  house_ruling: yes
  actions:
    - target: {area: burst, range: 120, radius: 15, count: 12}
      effects:
        - {save: stone, condition: {name: entangled, attack: -2, speed: 25}}
- name: Transmute Rock to Mud
  house_ruling: yes
  actions:
    - target: {area: burst, range: 120, radius: 15, count: 12}
      effects:
        - {save: stone, condition: {name: mired, attack: -2, speed: 10}}
- name: Animal Growth
  house_ruling: yes
  actions:
    - target: {who: ally, area: around, radius: 15}
      effects:
        - {condition: {name: huge, attack: 2, damage: 3}, only: [animal]}
- name: Animate Dead
  house_ruling: yes
  actions:
    - target: self
      effects:
        - summon:
            name: skeleton
            count: 3
            kind: undead
            level: 1
            ac: 7
            move: 6
            hp: 1d6
            attack: 1
            damage: 1d6
- name: Magic Jar
  house_ruling: yes
  actions:
    - target: {range: 120}
      effects:
        - {save: spells, condition: {name: possessed, betrays: 100, ends_on: source}, tags: [mental]}
        - {on_self: yes, on_save: none, condition: {name: entranced, loses_turn: 100, ends_on: damage}}
- name: Telekinesis
  house_ruling: yes
  actions:
    - target: {range: 60}
      effects:
        - {save: spells, damage: 2d6, on_save: half, push: 20}
- name: Antimagic Sphere
  house_ruling: yes
  actions:
    - target: self
      effects:
        - {condition: {name: unmagicked, forbids: spells, protections: [magic]}}
- name: Geas
  house_ruling: yes
  actions:
    - target: {range: 30}
      effects:
        - {save: spells, condition: charmed, tags: [mental]}
- name: Invisible Stalker
  house_ruling: yes
  actions:
    - target: self
      effects:
        - summon:
            name: stalker
            kind: extraplanar
            level: 8
            ac: 3
            hp: 8d6
            attack: 8
            damage: 2d6
            special: [invisibility]
- name: Project Image
  house_ruling: yes
  actions:
    - target: self
      effects:
        - {condition: {name: doubled, concealed: 50}}
- name: Stone to Flesh
  house_ruling: yes
  actions:
    - target: {who: ally, range: 60}
      effects:
        - {remove: [petrified]}

# Potions, rings and feats
- name: potion of healing
  aliases: [healing potion]
  actions:
    - target: {who: ally, range: 5}
      effects:
        - {heal: 1d6+1}
- name: mithridate
  actions:
    - target: {who: ally, range: 5}
      effects:
        - {remove: [poisoned]}
- name: ring of embers
  house_ruling: yes
  protections: [{against: fire, unless: [magic]}]
- name: ring of waking
  house_ruling: yes
  protections: [sleep]
- name: Berserking
  actions:
    - timing: extra
      uses: 1
      target: self
      effects:
        - {condition: {name: raging, attack: 4, saves: 4}, temporary_hp: 20}
