ruleset: unbound
name: Wolf
level: 1
type: beast
attributes: {str: 1, end: 1, dex: 2, agl: 1, int: -3, cun: -1, acu: 3}
skills: [mobility, awareness]
traits: [beastial defense, pack tactics, {keen: smell}]
attacks: [bite]
description: Eyes at the edge of the firelight, and more of them each night.
tactics: Bites only where a packmate is already snapping, and Dodges away from the answer.
loot: A thick winter pelt.
tags: [animal, forest, skirmisher, pack]
