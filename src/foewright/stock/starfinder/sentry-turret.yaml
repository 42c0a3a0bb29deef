ruleset: starfinder
name: Sentry Turret
cr: 4
type: construct
subtypes: [technological]
size: Small
speed: 0
abilities: [mindless, integrated weapons, extra hit points, {vulnerability: electricity}]
attacks: [{name: autocannon, kind: ranged, type: piercing}]
environment: any installation
organization: solitary or battery (2–4)
description: A ceiling panel slides back, and something behind it starts to spin.
tactics: Shoots at anything without a badge. It cannot move, so the next corner is safe.
loot: 200 rounds and a targeting sensor worth 400 credits.
tags: [robot, starship, shooter, security]
