ruleset: adnd2e
name: Giant Snake
hit_dice: 5
size: L
body: serpent
features: [normal animal]
ac: 6
movement: 6, Sw 12
attacks: [bite 1d6, {form: tail, name: coils, damage: 1d6}]
specials: [{name: constriction, with: coils}, camouflage]
intelligence: animal
terrain: Swamps and jungles
appearing: 1
description: Mottled like the riverbank, and as thick as a man's waist.
tactics: Lies unseen by the ford, throws its coils around one wader, and tightens them each round.
loot: A skin worth 40 gp.
tags: [animal, swamp, ambusher]
