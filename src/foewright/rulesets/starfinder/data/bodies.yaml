# Beasts
- {name: prowler, aliases: [stalker, lynx], types: [animal, magical beast], attacks: [bite, claw], subtle: yes, sizes: [Small, Medium, Large, Huge], speed: 40, unsuited: [trample], summary: A low-slung hunter on six padded feet.}
- {name: hound, aliases: [jackal], types: [animal, magical beast], attacks: [bite], sizes: [Small, Medium, Medium, Large], speed: 50, unsuited: [trample], summary: A lean runner with a jaw that opens too far.}
- {name: ram, aliases: [bull, grazer], types: [animal, magical beast], attacks: [gore, hoof], sizes: [Medium, Large, Huge, Gargantuan], speed: 40, unsuited: [pounce], summary: A plated grazer that lowers its horns at anything new.}
- {name: shrike, aliases: [kite, raptor], types: [animal, magical beast], attacks: [bite, talon], subtle: yes, sizes: [Small, Medium, Large, Huge], speed: 15, speeds: {fly: 60}, unsuited: [trample], summary: A four-winged flier with hooked feet.}
- {name: quillback, types: [animal, magical beast], attacks: [tail, bite], shoots: spine, sizes: [Small, Medium, Large, Huge], unsuited: [pounce], summary: A humped forager that rattles its spines before it throws them.}
- {name: serpent, aliases: [coil], types: [animal, magical beast], attacks: [bite, tail], shoots: energy, subtle: yes, sizes: [Small, Medium, Large, Huge, Gargantuan], speeds: {climb: 20}, unsuited: [trample, pounce, ferocious charge], summary: A banded length of muscle with a flaring hood.}
- {name: eel, aliases: [shark, lamprey], types: [animal, magical beast], subtypes: [aquatic], attacks: [bite, tail], sizes: [Small, Medium, Large, Huge, Gargantuan], speed: 0, speeds: {swim: 60}, summary: A sleek swimmer that is mostly mouth.}
- {name: squid, aliases: [nautilus], types: [animal, magical beast, aberration], subtypes: [aquatic], attacks: [bite, tentacle], sizes: [Small, Medium, Large, Huge, Gargantuan], speed: 0, speeds: {swim: 50}, unsuited: [pounce, ferocious charge], summary: A mantle that flickers with color above a knot of arms.}
- {name: rat swarm, aliases: [skink swarm], types: [animal], subtypes: [swarm], sizes: [Tiny], speed: 20, speeds: {climb: 20}, summary: Hundreds of small bodies that pour through a gap like water.}
- {name: ape, aliases: [howler], types: [animal, magical beast], attacks: [slam, bite], shoots: rock, sizes: [Small, Medium, Large, Huge], shape: tall, speeds: {climb: 30}, summary: A long-armed climber that throws whatever comes to hand.}
- {name: toad, aliases: [gulper], types: [animal, magical beast], attacks: [bite], shoots: acid spit, sizes: [Small, Medium, Large, Huge], speed: 20, speeds: {swim: 20}, unsuited: [trample], summary: A warty boulder until it blinks.}

# Vermin
- {name: beetle, aliases: [scarab], types: [vermin], attacks: [bite], shoots: acid spit, sizes: [Small, Medium, Large, Huge], speeds: {burrow: 15}, summary: A domed shell on busy legs.}
- {name: spider, aliases: [weaver], types: [vermin], attacks: [bite], sizes: [Small, Medium, Large, Huge], speeds: {climb: 30}, unsuited: [swallow whole], summary: Ten jointed legs around a cluster of eyes.}
- {name: wasp, aliases: [hornet], types: [vermin], attacks: [sting], sizes: [Small, Medium, Large], speed: 20, speeds: {fly: 50}, summary: A droning flier that trails a barbed sting.}
- {name: scorpion, types: [vermin], attacks: [sting, pincer], sizes: [Small, Medium, Large, Huge, Gargantuan], summary: It is flat and patient and holds its tail high.}
- {name: worm, aliases: [borer], types: [vermin, magical beast], attacks: [bite], sizes: [Medium, Large, Huge, Gargantuan, Colossal], speed: 20, speeds: {burrow: 30}, unsuited: [trample, pounce, ferocious charge], summary: A ringed tunneler with rows of grinding teeth.}
- {name: crab, types: [vermin], subtypes: [aquatic], attacks: [pincer], sizes: [Small, Medium, Large, Huge], speed: 20, abilities: [amphibious], summary: A crusted shell with one oversized claw.}
- {name: mite swarm, aliases: [tick swarm], types: [vermin], subtypes: [swarm], sizes: [Fine], speed: 20, speeds: {climb: 20}, summary: A living carpet that hisses as it comes.}
- {name: locust swarm, aliases: [gnat swarm], types: [vermin], subtypes: [swarm], sizes: [Diminutive], speed: 10, speeds: {fly: 40}, summary: A cloud of wings and tiny jaws.}

# Oozes and plants
- {name: slime, aliases: [ooze, sludge], types: [ooze], attacks: [pseudopod], sizes: [Small, Medium, Large, Huge, Gargantuan], speed: 20, speeds: {climb: 20}, summary: A glistening sheet that flows uphill.}
- {name: gel, aliases: [glob], types: [ooze], attacks: [pseudopod], shoots: energy, sizes: [Small, Medium, Large, Huge], speed: 20, summary: A quivering mound with its last meal still visible inside.}
- {name: jelly, types: [ooze], subtypes: [aquatic], attacks: [tentacle], sizes: [Small, Medium, Large, Huge], speed: 0, speeds: {swim: 30}, summary: A clear bell that pulses above stinging threads.}
- {name: creeper, aliases: [strangler], types: [plant], attacks: [vine], sizes: [Medium, Large, Huge, Gargantuan], speed: 15, speeds: {climb: 15}, abilities: [mindless], unsuited: [trample], summary: A tangle of runners that turns toward warmth.}
- {name: bloom, aliases: [orchid], types: [plant], attacks: [bite, vine], shoots: thorn, subtle: yes, sizes: [Small, Medium, Large, Huge], speed: 10, unsuited: [trample], summary: A sweet-smelling flower on walking roots.}
- {name: shambler, aliases: [stump], types: [plant], attacks: [slam], subtle: yes, sizes: [Medium, Large, Huge, Gargantuan], speed: 20, summary: A stooped trunk shelved with fungus.}
- {name: wrack, types: [plant], subtypes: [aquatic], attacks: [vine], sizes: [Medium, Large, Huge, Gargantuan], speed: 5, speeds: {swim: 30}, abilities: [mindless], unsuited: [trample], summary: A drifting mat of weed that closes like a hand.}

# Aberrations
- {name: lurker, aliases: [horror], types: [aberration], attacks: [bite, tentacle], sizes: [Small, Medium, Large, Huge, Gargantuan], shape: long, speeds: {climb: 20}, summary: A sack of eyes that hauls itself along on ropy limbs.}
- {name: drifter, aliases: [watcher], types: [aberration], attacks: [tentacle], shoots: energy, focus: ranged, subtle: yes, sizes: [Small, Medium, Large, Huge], speed: 0, speeds: {fly: 30}, flight: "Su, perfect", summary: A veined bladder that hangs in the air and hums.}
- {name: skulker, aliases: [gaunt], types: [aberration], attacks: [claw], subtle: yes, sizes: [Medium, Medium, Large], speed: 40, summary: It is almost a person and has too many elbows.}

# Constructs
- {name: sentry, aliases: [warden], types: [construct], subtypes: [technological], attacks: [slam], shoots: energy, focus: ranged, sizes: [Small, Medium, Large, Huge], summary: A scuffed security frame that still obeys its last order.}
- {name: drone, types: [construct], subtypes: [technological], attacks: [slam], shoots: energy, focus: ranged, subtle: yes, sizes: [Tiny, Small, Medium, Large], speed: 10, speeds: {fly: 50}, flight: "Ex, perfect", unsuited: [trample], summary: A lens and an emitter slung between ducted fans.}
- {name: excavator, aliases: [loader], types: [construct], subtypes: [technological], attacks: [pincer], sizes: [Medium, Large, Huge, Gargantuan], speed: 20, abilities: [mindless], summary: A tracked work machine that no longer tells cargo from crew.}
- {name: golem, aliases: [effigy], types: [construct], subtypes: [magical], attacks: [slam], sizes: [Medium, Large, Large, Huge], speed: 20, abilities: [mindless], summary: A heavy figure whose seams glow with script.}
- {name: oracle engine, aliases: [idol], types: [construct], subtypes: [magical], attacks: [slam], shoots: energy, subtle: yes, sizes: [Small, Medium, Large], summary: Nested rings that turn around a speaking mask.}
- {name: nanite swarm, types: [construct], subtypes: [swarm, technological], sizes: [Fine], speed: 10, speeds: {fly: 30}, abilities: [mindless], summary: A gray haze that strips whatever it settles on.}

# Dragons
- {name: drake, types: [dragon], attacks: [bite, claw], subtle: yes, sizes: [Small, Medium, Large, Huge, Gargantuan, Colossal], speed: 40, speeds: {fly: 100}, summary: Scarred scales and vast wings behind an appraising eye.}
- {name: wyvern, types: [dragon], attacks: [bite, sting], sizes: [Medium, Large, Huge, Gargantuan], speed: 20, speeds: {fly: 80}, summary: It walks on its wing joints and strikes with its tail.}
- {name: wyrm, types: [dragon], attacks: [bite, tail], subtle: yes, sizes: [Medium, Large, Huge, Gargantuan, Colossal], speeds: {burrow: 20}, summary: A wingless coil crowned with horns.}

# Fey
- {name: sprite, aliases: [gremlin], types: [fey], attacks: [bite], shoots: energy, focus: ranged, subtle: yes, sizes: [Tiny, Small], speed: 20, speeds: {fly: 40}, summary: A bright and spiteful thing that collects small vital parts.}
- {name: nymph, aliases: [muse], types: [fey], attacks: [claw], shoots: energy, armed: yes, subtle: yes, sizes: [Medium], summary: The spirit of one place and jealous of it.}
- {name: huntsman, aliases: [piper], types: [fey], attacks: [gore], armed: yes, subtle: yes, sizes: [Medium, Medium, Large], speed: 40, summary: An antlered figure who offers a head start.}

# Monstrous humanoids
- {name: reaver, aliases: [marauder], types: [monstrous humanoid], attacks: [bite, claw], armed: yes, sizes: [Medium, Medium, Large], summary: A hulking raider hung with trophies.}
- {name: mantid, types: [monstrous humanoid], attacks: [claw], armed: yes, subtle: yes, sizes: [Small, Medium, Large], speed: 40, speeds: {climb: 20}, summary: An upright insect with folded blades and careful manners.}
- {name: hag, aliases: [seer], types: [monstrous humanoid], attacks: [claw], armed: yes, subtle: yes, sizes: [Medium], summary: A stooped dealer in secrets whose fingers have an extra joint.}
- {name: minotaur, aliases: [ogre], types: [monstrous humanoid], attacks: [gore, slam], armed: yes, sizes: [Medium, Large, Large, Huge], summary: It has to turn its horns sideways to pass a hatch.}
- {name: siren, types: [monstrous humanoid, fey], subtypes: [aquatic], attacks: [claw], armed: yes, subtle: yes, sizes: [Medium, Medium, Large], speed: 20, speeds: {swim: 50}, abilities: [amphibious], summary: A finned and wide-eyed hunter who mimics distress calls.}

# Outsiders
- {name: herald, aliases: [emissary], types: [outsider], attacks: [slam], shoots: energy, armed: yes, subtle: yes, sizes: [Small, Medium, Large, Huge], speeds: {fly: 60}, flight: "Su, perfect", summary: A winged shape that casts its shadow the wrong way.}
- {name: sentinel, aliases: [keeper], types: [outsider], attacks: [slam], armed: yes, subtle: yes, sizes: [Medium, Medium, Large, Huge], summary: A masked figure bound to a single task.}
- {name: anomaly, aliases: [spirit], types: [outsider], attacks: [slam], shoots: energy, subtle: yes, sizes: [Small, Medium, Large, Huge, Gargantuan], summary: A piece of another plane that has learned to walk.}
- {name: protean, types: [outsider], subtypes: [protean], attacks: [bite, tail], subtle: yes, sizes: [Small, Medium, Large, Huge, Gargantuan], shape: long, summary: A serpent that is never the same length twice.}

# Undead
- {name: husk, aliases: [corpse], types: [undead], attacks: [slam], sizes: [Medium, Medium, Large], speed: 20, abilities: [mindless], summary: A dried body in a split pressure suit.}
- {name: ghoul, aliases: [gnawer], types: [undead], attacks: [bite, claw], subtle: yes, sizes: [Medium], speeds: {climb: 20}, summary: A castaway who outlasted the rations and then the crew.}
- {name: revenant, aliases: [wight], types: [undead], attacks: [claw], armed: yes, subtle: yes, sizes: [Medium], summary: A dead officer who remembers exactly who is to blame.}
- {name: wraith, aliases: [shade], types: [undead], subtypes: [incorporeal], attacks: [chilling touch], subtle: yes, sizes: [Medium, Medium, Large], speed: 0, speeds: {fly: 40}, flight: "Su, perfect", summary: A smear of cold static in the outline of a person.}

# For templates that make the whole creature
- {name: dragon, types: [dragon], templates: [black dragon, blue dragon, green dragon, red dragon, white dragon], attacks: [bite, claw], sizes: [Small, Medium, Large, Huge, Gargantuan, Colossal], speed: 40, speeds: {fly: 150}, summary: It keeps its hoard in shares and hulls as well as in coin.}
- {name: elemental, types: [outsider], templates: [air elemental, earth elemental, fire elemental, water elemental], attacks: [slam], sizes: [Small, Medium, Large, Huge, Gargantuan], speed: 20, unsuited: [secondary magic, frightful presence, see in darkness], summary: A churning mass of one element with the hint of a face.}
- {name: skeleton, types: [undead], templates: [skeletal undead], attacks: [claw], sizes: [Medium, Medium, Large], summary: Clean bones that keep walking their old patrol.}
- {name: bone trooper, types: [undead], templates: [bone trooper], attacks: [claw], armed: yes, subtle: yes, sizes: [Medium], summary: A skull behind a well-polished visor.}
- {name: zombie, types: [undead], templates: [occult zombie, cybernetic zombie], attacks: [slam], sizes: [Medium, Medium, Large], summary: A crew member who never reported the end of the shift.}
- {name: drifter, types: [undead], templates: [nihili, marooned one, corpsefolk], attacks: [slam], subtle: yes, sizes: [Medium], summary: A frost-burned figure in what is left of a space suit.}
- {name: deathless sage, types: [undead], templates: [necrovite], attacks: [claw], armed: yes, subtle: yes, sizes: [Medium], summary: A dry skull wired into a very expensive suit.}
- {name: carrion eater, types: [undead], templates: [ghoul, ghast, lacedon], attacks: [bite, claw], subtle: yes, sizes: [Medium], summary: A gray and long-tongued thing that was once a passenger.}
- {name: night lord, types: [undead], templates: [vampire, jiang-shi], attacks: [claw], armed: yes, subtle: yes, sizes: [Medium], summary: A pale aristocrat who books only windowless cabins.}
- {name: drone, types: [construct], templates: [combat drone, hover drone, stealth drone], attacks: [slam], subtle: yes, sizes: [Medium], summary: A patched machine that keeps looking round for its mechanic.}
