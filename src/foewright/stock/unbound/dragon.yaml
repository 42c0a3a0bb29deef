ruleset: unbound
name: Dragon
level: 20
size: huge
type: dragon
gait: beast
modes: [fly]
attributes: {str: 5, end: 3, dex: 2, agl: 1, int: 2, cun: 2, acu: 3, wil: 3}
skills: [body, awareness]
armor: 7
immunities: [fear]
protections: [fire]
attacks: [{name: bite, attribute: str, reach: 15}]
actions:
  - name: Fire Breath
    cost: 8
    recharge: 1d4
    target: {area: cone, range: 60}
    effects: [{save: agility, damage: 6d6, tags: [fire], on_save: half}]
description: Its shadow takes a slow count of three to pass over.
tactics: Burns the whole party from the air, then lands to bite whoever is still upright.
loot: The treasury of a kingdom that is no longer on maps.
tags: [dragon, mountains, boss]
