ruleset: oed
name: Osanna Crowhurst
class: wizard
level: 9
alignment: chaotic
public_alignment: neutral
scores: {str: 9, int: 16, wis: 13, dex: 14, con: 13, cha: 14}
hit_rolls: [4, 3, 3, 4, 3, 4, 4, 3, 3]
spellbook: [Read Magic, Charm Person, Detect Magic, Hold Portal, Light, Magic Missile,
  Protection from Evil, Read Languages, Shield, Sleep, Darkness, Detect Invisibility, Invisibility,
  Knock, Locate Object, Magic Mouth, Mirror Image, Read Minds, Wizard Lock, Clairaudience,
  Clairvoyance, Dispel Magic, Fly, Hold Person, Lightning Bolt, Protection from Missiles,
  Suggestion, Charm Monster, Confusion, Dimension Door, Fear, Polymorph Other, Remove Curse,
  Wizard Eye, Animate Dead, Cloudkill, Contact Other Plane, Feeblemind, Magic Jar, Teleport]
memorized: [Charm Person, Hold Portal, Magic Missile, Shield, Invisibility, Mirror Image,
  Read Minds, Dispel Magic, Lightning Bolt, Suggestion, Confusion, Dimension Door, Feeblemind]
weapons: [staff, dagger]
gear: [spellbook, silver mirror]
silver: 400
magic_items:
  - {name: wand, powers: [Fear, Hold Person], charges: 14}
  - ring of protection +2
  - {name: potion of healing, doses: 2}
trade: sage
personality: gracious but forgetful, calls every visitor by the last one's name
next_of_kin: Lambert Crowhurst, nephew, in the capital
share: none
secret: She forgets nothing. She sends parties after the pieces of a jar that will hold her soul.
description: The town's only sage, who identifies items for nothing if she may keep them overnight.
tactics: >-
  Reads minds over tea and settles trouble with Suggestion. In a fight she casts Mirror Image,
  then Feeblemind on any wizard, and saves Dimension Door for the way out.
loot: Five of the seven shards of a black jar, and files on everyone who has consulted her.
tags: [patron, villain, sage, town]
