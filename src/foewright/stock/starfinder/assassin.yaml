ruleset: starfinder
name: Assassin
cr: 9
race: android
class: operative
alignment: LE
attacks: [aphelion laser pistol, tactical knife]
armor: D-suit III
environment: any city
organization: solitary
description: Has a different face on each of its documents, and an appointment with the target.
tactics: Makes a trick attack every round on the one that it was paid for, and ignores the rest.
loot: Half of a fee of 10,000 credits.
tags: [person, station, ambusher, outlaw]
