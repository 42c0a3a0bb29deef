ruleset: unbound
name: Giant Snake
level: 5
size: large
type: beast
gait: crawler
attributes: {str: 3, end: 2, dex: 1, agl: 2, int: -4}
skills: [stealth, body]
traits: [beastial defense, serpentine]
attacks:
  - name: coils
    damage: 1d10
    type: bludgeoning
    attribute: str
    effects: [{save: strength, condition: restrained, rounds: 1}]
description: It crosses the pond without a splash, and is still arriving when its head is ashore.
tactics: Loops one victim and crushes, so that it can neither run nor defend itself.
loot: A patterned skin, ten paces long.
tags: [animal, swamp, ambusher]
