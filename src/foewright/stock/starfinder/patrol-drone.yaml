ruleset: starfinder
name: Patrol Drone
cr: 1/2
type: construct
subtypes: [technological]
size: Tiny
speed: 0
speeds: {fly: 40}
flight: Ex, perfect
abilities: [mindless, {vulnerability: electricity}]
attacks: [{name: zapper, kind: ranged, type: electricity}]
environment: any settlement
organization: solitary or flight (2–6)
description: A flying dinner plate with a camera, which asks everyone to remain where they are.
tactics: Hovers overhead and zaps whoever moves.
loot: A battery, and the last hour of video.
tags: [robot, station, minion, security]
