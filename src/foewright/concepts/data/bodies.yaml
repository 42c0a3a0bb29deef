# A look follows "A wolf the size of a cart, ...". No look or habit may claim a power: those
# sentences belong to tricks, and are printed only for a creature that has the trick. Each must suit
# all of the body's sizes and habitats, and a person's looks in space must suit any species.

# Beasts
- name: wolf
  aliases: [canine, dog]
  kind: animal
  nouns: [wolf, hound, jackal, hyena]
  space nouns: [hound, courser, lurcher]
  sizes: [small, medium, large, huge]
  hide: fur
  speeds: {walk: 45}
  attacks: [bite]
  habitats: [forest, plains, tundra, mountains, desert, ruins, city]
  roles: [skirmisher, bruiser, leader, minion, guardian]
  tricks: [pack tactics, throwing bite, hamstring, rattling cry]
  group: pack
  trophy: pelt
  looks: ["all ribs and shoulders, with ears that never stop turning", "scarred on the muzzle and missing half an ear", "long in the leg, with its head carried below its shoulders", "with a ruff like a mantle and a torn, grinning lip"]
  space looks: ["with six legs and a jaw that opens in three parts", "with a fan of quivering feelers along its snout", "with a ruff like a mantle and a torn, grinning lip"]
  habits: ["It trails travelers for days, and sleeps where their last camp was.", "It still wears the collar of someone who thought it could be tamed.", "It buries what it cannot finish, and remembers every hole.", "It answers any howl or horn, and comes to see who made it."]
  space habits: ["It was bred as a guard animal, and still patrols for a company that has left.", "It has learned that a distress beacon means something wounded.", "It answers any howl or horn, and comes to see who made it."]
- name: cat
  aliases: [feline]
  kind: animal
  nouns: [panther, lynx, lion, tiger, cat]
  space nouns: [prowler, stalker]
  sizes: [medium, large, huge]
  hide: fur
  speeds: {walk: 40}
  attacks: [bite, 2 claw]
  habitats: [forest, jungle, plains, mountains, desert, tundra, ruins]
  roles: [ambusher, skirmisher, leader, guardian]
  tricks: [pounce, rend, camouflage, hamstring]
  group: pride
  trophy: pelt
  looks: ["low to the ground, with a kinked tail and lamp-yellow eyes", "heavy in the forepaws, with old scars raked across its nose", "with fangs too long to close its mouth on", "with tufted ears and a tail as thick as a rope"]
  space looks: ["on six padded feet, with a second pair of eyes behind its ears", "which flows along on too many joints and blinks sideways", "with tufted ears and a tail as thick as a rope"]
  habits: ["It leaves the heads of its kills outside the door of someone it has taken a liking to.", "It has learned that a bell or a whistle means a meal is coming.", "It sleeps through the day in the highest place that will bear it.", "It has scored every rock and post for a mile, higher than a person can reach."]
  space habits: ["It escaped from an executive's private zoo as a cub, and still has a reward on it, alive.", "It has learned that the hiss of an airlock means a meal is coming.", "It has scored every rock and post for a mile, higher than a person can reach."]
- name: bear
  kind: animal
  nouns: [bear]
  space nouns: [mauler, lumberer]
  sizes: [medium, large, huge, gargantuan]
  hide: fur
  attacks: [2 claw, bite]
  habitats: [forest, mountains, tundra, caves]
  roles: [bruiser, guardian, leader]
  tricks: [crushing hold, rend, rattling cry, last fury]
  group: family
  diet: omnivore
  trophy: pelt
  looks: ["humped and bow-legged, with a broken spear still lodged in its shoulder", "with a dished face and forearms like tree trunks", "which rears up to squint at whatever it smells", "with one milky eye and claws as long as fingers"]
  space looks: ["with four forelimbs and a face like a clenched fist", "humped and neckless, breathing through slits in its flanks", "with one milky eye and claws as long as fingers"]
  habits: ["It has learned to open doors and lids, and is no longer afraid of people.", "It has not forgotten a cub that hunters sold last spring.", "It was woken early from its long sleep, and has not forgiven anyone.", "It will go through a wall for anything sweet."]
  space habits: ["It has learned to break open ration crates, and is no longer afraid of people.", "It has not forgotten a cub that a survey team took for study.", "It will go through a wall for anything sweet."]
- name: horse
  kind: animal
  setting: fantasy
  nouns: [horse, stallion, mare]
  sizes: [large]
  hide: coat
  speeds: {walk: 55}
  attacks: [2 hoof, bite]
  habitats: [plains, marsh, desert, tundra]
  roles: [skirmisher, leader]
  tricks: [charge, trample]
  group: herd
  diet: herbivore
  trophy: tail
  looks: ["with a mane to its knees and a wicked, rolling eye", "still in the rotted harness of a forgotten army", "rawboned and unshod, with teeth that are wrong for grass"]
  habits: ["It stands meekly by the road until someone climbs on.", "It breaks into stables by night and leads the other horses away.", "It comes each dusk to the place where its rider fell."]
- name: boar
  aliases: [pig]
  kind: animal
  nouns: [boar, hog, tusker]
  space nouns: [tusker, rooter]
  sizes: [small, medium, large, huge]
  hide: bristles
  speeds: {walk: 40}
  attacks: [gore]
  habitats: [forest, marsh, plains, jungle]
  roles: [bruiser, minion, guardian]
  tricks: [charge, last fury, toss]
  group: sounder
  diet: omnivore
  trophy: larger tusk
  looks: ["wedge-shaped and caked in mud, with small furious eyes", "with tusks that have grown round into full circles", "with a ridge like a saw down its back"]
  space looks: ["with a shovel of bone for a face and three curling tusks", "barrel-bodied, on eight stumpy legs", "with a ridge like a saw down its back"]
  habits: ["It roots up graves, and has come to prefer them.", "It gets drunk on fallen fruit and then picks fights with buildings.", "Three famous hunters have gone after it, and it has kept a boot from each.", "It wallows in the only clean water for miles."]
  space habits: ["It digs up buried cables for the warmth, and has blacked out a colony twice.", "Three safari parties have gone after it, and it has kept a boot from each.", "It wallows in the only clean water for miles."]
- name: bull
  aliases: [grazer]
  kind: animal
  nouns: [bull, ram, elk, ox]
  space nouns: [grazer, hornback]
  sizes: [large, huge, gargantuan]
  hide: hide
  speeds: {walk: 40}
  attacks: [gore, 2 hoof]
  habitats: [plains, mountains, tundra, forest]
  roles: [bruiser, guardian, leader]
  tricks: [charge, toss, trample, tremor]
  group: herd
  diet: herbivore
  trophy: crown of horn
  looks: ["deep-chested and shaggy, with rags of someone's coat on its horns", "under a spread of horn as wide as it is long", "with one horn broken and a neck like a barrel"]
  space looks: ["plated from nose to rump, behind a single forked horn", "on legs like landing struts, with a ruff of hollow horns that hoot", "with one horn broken and a neck like a barrel"]
  habits: ["It will not let anything taller than itself stay standing.", "It walks the same circuit every year, through whatever has been built there since.", "It stands for hours on the one route that everyone needs to use."]
  space habits: ["It takes any vehicle for a rival.", "It walks the same migration every year, through whatever has been built there since.", "It stands for hours on the one route that everyone needs to use."]
- name: ape
  aliases: [monkey, gorilla]
  kind: animal
  nouns: [ape, baboon]
  space nouns: [howler, knuckler]
  sizes: [small, medium, large, huge]
  upright: yes
  hide: fur
  mind: 4
  speeds: {walk: 30, climb: 30}
  attacks: [2 fist, bite]
  habitats: [jungle, forest, mountains, ruins, tundra]
  roles: [bruiser, shooter, leader, minion]
  tricks: [toss, rattling cry, grab, pack tactics]
  group: troop
  diet: omnivore
  trophy: skull
  looks: ["long-armed and stooped, with the face of a disappointed old man", "with a painted-looking muzzle and knuckles worn bald", "with a crested skull and a lip that it peels back to the gums"]
  space looks: ["with four long arms and a throat sac that it inflates to argue", "which walks on its hands and carries things in its feet", "with a crested skull and a lip that it peels back to the gums"]
  habits: ["It steals hats and helmets, and wears the best one.", "It copies whatever it has watched people do, including a funeral.", "It leaves fruit at the grave of someone who once fed it."]
  space habits: ["It steals helmets, and wears the best one.", "It was a test subject, and still jabs at any keypad that it finds, hoping for food.", "It leaves fruit at the grave of someone who once fed it."]
- name: rat
  aliases: [rodent, mole]
  kind: animal
  nouns: [rat, weasel]
  space nouns: [gnawer, scuttler]
  sizes: [tiny, small, medium]
  hide: fur
  attacks: [bite]
  habitats: [city, ruins, caves, plains, station, derelict]
  roles: [minion, skirmisher, leader, ambusher]
  tricks: [pack tactics, hamstring, draining bite]
  group: nest
  diet: omnivore
  trophy: tail
  looks: ["slick and low-slung, with orange teeth like chisels", "bald in patches, with clever pink hands", "with a notched tail and whiskers as long as itself"]
  space looks: ["flat as a doormat, with teeth like wire cutters", "with two tails and a ring of black bead eyes", "with a notched tail and whiskers as long as itself"]
  habits: ["It takes one shiny thing from each sleeper, and leaves a tooth in exchange.", "It chews through straps and cords first, and food second.", "It springs traps from the side, and then takes the bait."]
  space habits: ["It strips insulation for its nest, starting with whatever matters most.", "It came in a grain shipment, and has outlived three exterminators.", "It springs traps from the side, and then takes the bait."]
- name: hawk
  aliases: [bird, raven]
  kind: animal
  nouns: [hawk, owl, shrike, vulture, eagle]
  space nouns: [kite, shrike, skimmer]
  sizes: [tiny, small, medium, large, huge, gargantuan]
  hide: feathers
  speeds: {walk: 10, fly: 60}
  attacks: [2 talon, beak]
  habitats: [mountains, forest, plains, desert, tundra, jungle, ruins]
  roles: [skirmisher, ambusher, leader]
  tricks: [dive, go for the eyes, wing buffet, rend]
  shuns: [stone]
  group: flight
  trophy: fan of wing feathers
  looks: ["hunched like a magistrate, with a hooked and stained beak", "ragged at the wingtips, with eyes that never seem to blink", "with a naked neck and a broken strap on one leg"]
  space looks: ["on four narrow wings, with a beak that opens sideways", "with a rudder for a head and its eyes on its wrists", "with a naked neck and a broken strap on one leg"]
  habits: ["It hangs its kills on thorns and spikes, in order of size.", "It follows anyone who carries a weapon, knowing what they leave behind.", "It lines its nest with hair, and prefers red."]
  space habits: ["It hangs its kills on antennas, in order of size.", "It attacks drones on sight, and has learned to follow them home.", "It lines its nest with hair, and prefers red."]
- name: bat
  kind: animal
  nouns: [bat]
  space nouns: [flitter, screecher]
  sizes: [tiny, small, medium, large]
  hide: wings
  speeds: {walk: 5, fly: 50}
  attacks: [bite]
  habitats: [caves, ruins, jungle, city, asteroid]
  roles: [skirmisher, minion, ambusher]
  tricks: [draining bite, dive, rattling cry]
  group: colony
  trophy: wing leather
  looks: ["with a nose like a crumpled leaf and ears bigger than its head", "which crawls on its elbows, wrapped in its own veined wings", "with a wrinkled face and a row of needle teeth"]
  space looks: ["which is little more than a mouth slung between two sails", "with a dish-shaped face and wings you can read through", "with a wrinkled face and a row of needle teeth"]
  habits: ["It comes back to the same victim night after night.", "It hangs in the same spot every day, above a growing heap of bones and buckles.", "It leaves its roost at the same minute every dusk."]
  space habits: ["It homes in on comm signals.", "It roosts in anything that looks like a cargo net.", "It leaves its roost at the same minute every dusk."]
- name: lizard
  aliases: [glider]
  kind: animal
  nouns: [lizard, skink, gecko]
  space nouns: [quillback, skink]
  sizes: [tiny, small, medium, large, huge]
  hide: scales
  mind: 1
  speeds: {walk: 30, climb: 20}
  attacks: [bite, tail]
  habitats: [desert, jungle, caves, ruins, volcano, mountains]
  roles: [ambusher, shooter, minion, skirmisher]
  tricks: [camouflage, tail sweep, spines, snare line]
  group: knot
  trophy: skin
  looks: ["with a frill like a torn parasol and eyes that swivel separately", "splay-toed and loose-skinned, with a stump where its second tail was", "with a row of blunt knobs down its back and a flickering tongue"]
  habits: ["It basks on anything warm, sleepers included.", "It swallows stones to grind its food, and favors cut gems.", "It bobs its head at anything upright, and takes a nod as a challenge."]
  space habits: ["It basks on anything warm, engines and sleepers included.", "It swallows batteries to grind its food.", "It bobs its head at anything upright, and takes a nod as a challenge."]
- name: shark
  aliases: [fish, pike]
  kind: animal
  nouns: [shark, barracuda, eel]
  space nouns: [gulper, lamprey, ripjaw]
  sizes: [tiny, small, medium, large, huge, gargantuan]
  hide: flanks
  mind: 1
  speeds: {swim: 60}
  attacks: [bite]
  always: [water breathing]
  habitats: [sea]
  roles: [bruiser, skirmisher, ambusher, minion]
  tricks: [last fury, rend, swallow, grab]
  group: school
  trophy: set of jaws
  looks: ["which is mostly mouth, trailing old hooks and lengths of line", "scarred white along the back, with an eye like a wet pebble", "with a notched fin and a retinue of smaller, nervous fish"]
  habits: ["It follows one particular boat, and no one aboard will say why.", "It nudges its prey twice, gently, before it makes up its mind.", "It swallows anything that is dropped overboard."]
  space habits: ["It follows one particular submersible, and no one aboard will say why.", "It nudges its prey twice, gently, before it makes up its mind.", "It swallows anything that is dropped overboard."]
- name: whale
  aliases: [leviathan]
  kind: animal
  nouns: [whale, orca]
  sizes: [huge, gargantuan]
  hide: back
  mind: 4
  speeds: {swim: 50}
  attacks: [bite, tail]
  habitats: [sea]
  roles: [bruiser, guardian, leader]
  tricks: [swallow, charge, tail sweep, rattling cry]
  shuns: [fire, thorn, stone]
  group: pod
  trophy: ivory
  looks: ["blunt as a battering ram and bristling with old harpoons", "crusted with barnacles, with one small and thoughtful eye", "with a crooked jaw and rings of old sucker scars"]
  habits: ["It knows the ship that killed its calf by the sound of the hull.", "It sings at dusk, and something much deeper answers.", "It scratches its back on keels."]
  space habits: ["It knows the trawler that killed its calf by the sound of the engine.", "It answers sonar, and something much deeper answers it.", "It scratches its back on keels."]
- name: squid
  aliases: [kraken]
  kind: animal
  nouns: [squid, octopus, cuttlefish]
  space nouns: [nautilus, squid]
  sizes: [small, medium, large, huge, gargantuan]
  hide: mantle
  mind: 4
  speeds: {swim: 50}
  attacks: [2 tentacle, beak]
  always: [water breathing]
  habitats: [sea]
  roles: [ambusher, controller, guardian]
  tricks: [crushing hold, ink cloud, camouflage, luring light]
  group: shoal
  trophy: beak
  looks: ["with colors chasing over its skin and a pupil shaped like a keyhole", "whose arms each seem to be busy with a plan of their own", "with one arm short and a beak like a pair of shears"]
  habits: ["It unties moorings to see what will happen.", "It arranges the bones of its meals in spirals outside its den.", "It rises on moonless nights to look at the lamps."]
  space habits: ["It unscrews things from the outside of submarines, to see what will happen.", "It arranges lost probes in spirals outside its den.", "It rises on moonless nights to look at the lamps."]
- name: crocodile
  aliases: [alligator]
  kind: animal
  nouns: [crocodile, caiman]
  space nouns: [snapper, mudjaw]
  sizes: [medium, large, huge, gargantuan]
  hide: scutes
  mind: 1
  speeds: {walk: 20, swim: 30}
  attacks: [bite, tail]
  habitats: [marsh, jungle, river]
  roles: [ambusher, bruiser, guardian]
  tricks: [grab, tail sweep, camouflage, swallow]
  group: bask
  trophy: belly leather
  looks: ["ridged like a fallen log, with moss on its back", "with a crooked grin and small birds picking at its teeth", "with a snout full of old hooks and half a tail"]
  habits: ["It knows on which days people come down to the water.", "The locals feed it a goat a month, and call it Grandfather.", "It lodges its kills under a bank until they soften."]
  space habits: ["It knows on which days the water crew comes.", "The colonists feed it once a month, and call it the Governor.", "It lodges its kills under a bank until they soften."]
- name: toad
  aliases: [frog, newt, salamander]
  kind: animal
  nouns: [toad, bullfrog]
  space nouns: [gulper, croaker]
  sizes: [tiny, small, medium, large, huge]
  hide: skin
  mind: 1
  speeds: {walk: 20, swim: 20}
  attacks: [bite]
  always: [amphibious]
  habitats: [marsh, caves, jungle, river]
  roles: [ambusher, shooter, minion, controller]
  tricks: [snare line, swallow, camouflage, pounce]
  group: knot
  trophy: skin
  looks: ["which passes for a wet stone until it blinks", "with a throat like a bellows and a mouth as wide as its body", "warty and squat, with eyes that sink when it swallows"]
  habits: ["It tries to eat anything that moves, and spits out the buckles.", "Its call sounds so like a cry for help that search parties keep going out.", "It sings before rain, and has never been wrong."]
  space habits: ["It tries to eat anything that moves, and spits out the batteries.", "Its call sounds so like a distress signal that rescue teams keep going out.", "It sings before rain, and has never been wrong."]
- name: serpent
  aliases: [viper, adder, python]
  kind: animal
  nouns: [serpent, snake]
  space nouns: [serpent, coil]
  sizes: [tiny, small, medium, large, huge, gargantuan]
  hide: scales
  mind: 1
  speeds: {walk: 25}
  attacks: [bite, tail]
  habitats: [desert, jungle, marsh, ruins, river, caves]
  roles: [ambusher, controller, guardian, shooter]
  tricks: [venom, crushing hold, swaying stare, swallow]
  group: nest
  trophy: shed skin
  looks: ["banded like a painted pole, with a hood that opens slowly", "with a head like a spade and a lump halfway down that was recently alive", "blunt-nosed, in the tatters of its last skin"]
  habits: ["It is drawn to music, and resents it when the music stops.", "It coils round the same cold egg year after year.", "It sleeps in the same warm spot every night, whoever was there first."]
  space habits: ["It is drawn to the hum of machinery, and resents it when the hum stops.", "It sleeps coiled against an unexploded warhead, which it is trying to hatch.", "It sleeps in the same warm spot every night, whoever was there first."]

# Vermin
- name: spider
  kind: vermin
  nouns: [spider]
  sizes: [tiny, small, medium, large, huge]
  hide: bristles
  mind: 1
  speeds: {walk: 30, climb: 30}
  attacks: [bite]
  always: [spider climb]
  habitats: [caves, forest, ruins, jungle, derelict, city]
  roles: [ambusher, controller, leader, minion]
  tricks: [web, venom, pounce]
  group: nest
  trophy: silk
  looks: ["knees higher than its back, with eight eyes like drops of ink", "with a pale mark on its belly that looks much like a face", "with legs like bent spears, one of them regrown", "squat and hairy, with fangs that it works like fingers"]
  habits: ["Keys and spoons from its meals hang about its den, and chime when anyone comes.", "It keeps its catch alive for weeks, wrapped and hanging in rows.", "It leaves its old skins standing about, and they look just like it."]
  space habits: ["A dead explorer's comm unit hangs in its den, and still takes calls.", "It keeps its catch alive for weeks, wrapped and hanging in rows.", "It leaves its old skins standing about, and they look just like it."]
- name: scorpion
  kind: vermin
  nouns: [scorpion]
  sizes: [small, medium, large, huge, gargantuan]
  hide: shell
  mind: 1
  attacks: [sting, 2 pincer]
  habitats: [desert, caves, ruins, volcano, asteroid]
  roles: [guardian, ambusher, bruiser]
  tricks: [venom, grab, brace]
  group: nest
  trophy: stinger
  looks: ["flat and patient, with its tail held up like a question", "with one pincer twice the size of the other", "low and jointed, with a sting like a sickle"]
  habits: ["It backs into any gap that fits it and stays there, sometimes for a year.", "It fences with its reflection in any polished surface.", "It comes out only in the dark, and keeps to the edges of things."]
- name: beetle
  aliases: [insect, bug]
  kind: vermin
  nouns: [beetle, scarab, weevil]
  sizes: [tiny, small, medium, large, huge]
  hide: shell
  mind: 1
  speeds: {walk: 25, burrow: 10}
  attacks: [bite, horn]
  habitats: [forest, caves, desert, ruins, jungle, volcano, asteroid, station]
  roles: [guardian, shooter, minion, bruiser]
  tricks: [brace, charge, stench, toss]
  group: cluster
  diet: omnivore
  trophy: pair of wing cases
  looks: ["domed and glossy as a helmet, on busy hooked legs", "under a forked horn that is half of its length", "ridged and dented, with feelers like combs"]
  habits: ["It rolls everything it finds into one great ball.", "It ticks like a clock before it moves, and the locals stop work to listen.", "It blunders toward any lamp, through whatever is in the way."]
- name: wasp
  kind: vermin
  nouns: [wasp, hornet]
  sizes: [tiny, small, medium, large]
  hide: shell
  mind: 1
  speeds: {walk: 15, fly: 50}
  attacks: [sting]
  habitats: [forest, jungle, plains, ruins, desert, station]
  roles: [skirmisher, minion, leader]
  tricks: [venom, dive, pack tactics]
  group: nest
  trophy: stinger
  looks: ["thread-waisted and lacquered, with a drone that you feel in your teeth", "with legs that dangle as it flies and a sting as long as its body", "with a face like a visor and wings that blur"]
  habits: ["It chews books and maps into paper for its nest, where scraps can still be read.", "It is drawn to anything sweet, and to the color yellow.", "It flies the same line every day, and attacks whatever has been put in the way."]
  space habits: ["It chews packing foam into paper for its nest.", "It is drawn to anything sweet, and to the color yellow.", "It flies the same line every day, and attacks whatever has been put in the way."]
- name: mantis
  kind: vermin
  nouns: [mantis]
  sizes: [small, medium, large, huge]
  upright: yes
  hide: shell
  mind: 1
  speeds: {walk: 40, climb: 20}
  attacks: [2 claw, bite]
  habitats: [jungle, forest, plains, derelict]
  roles: [ambusher, skirmisher]
  tricks: [camouflage, grab, rend, riposte]
  group: brood
  trophy: pair of scythes
  looks: ["thin as kindling, with its blades folded as if in prayer", "which sways like a branch and turns only its head", "with a wedge of a head and eyes like polished knobs"]
  habits: ["It cleans its blades after every stroke, however pressed it is.", "It eats only the heads.", "It turns to face whatever made the last sound."]
- name: crab
  kind: vermin
  nouns: [crab, crayfish]
  sizes: [small, medium, large, huge, gargantuan]
  hide: shell
  mind: 1
  speeds: {walk: 20, swim: 20}
  attacks: [2 pincer]
  always: [amphibious]
  habitats: [sea, river, marsh, caves]
  roles: [guardian, bruiser, minion]
  tricks: [grab, brace, camouflage]
  group: cast
  diet: omnivore
  trophy: great claw
  looks: ["with eyes on stalks and one claw too heavy to lift for long", "which wears a piece of wreckage on its back", "bearded with weed, with mouthparts that never stop"]
  habits: ["It decorates itself with what the drowned were carrying.", "It has outgrown its shelter, and tries to back into every boat and hut.", "It waves one claw at anything that waves first."]
  space habits: ["It decorates itself with wreckage, some of it classified.", "It has outgrown its shelter, and tries to back into every hatch and pipe.", "It waves one claw at anything that waves first."]
- name: worm
  aliases: [leech]
  kind: vermin
  nouns: [worm, grub]
  sizes: [small, medium, large, huge, gargantuan]
  hide: rings
  mind: 1
  speeds: {walk: 20, burrow: 20}
  attacks: [bite]
  habitats: [caves, desert, marsh, tundra, volcano, asteroid]
  roles: [ambusher, bruiser]
  tricks: [swallow, tremor, draining bite, crushing hold]
  group: tangle
  diet: omnivore
  trophy: ring of teeth
  looks: ["slick and glistening, ending in three rings of teeth", "so pale that its last meal shows through", "ribbed like a hose, with a mouth that opens in petals"]
  habits: ["It comes to any steady beat, such as a pump or marching feet.", "Prospectors sift what it leaves behind, at what they hope is a safe distance.", "It comes up when the ground is disturbed, and lies across the path."]
- name: mite swarm
  aliases: [swarm]
  kind: vermin
  setting: space
  nouns: [mite swarm, tick swarm, locust swarm]
  sizes: [tiny]
  least: 2
  hide: bodies
  mind: 0
  speeds: {walk: 20, climb: 20}
  always: [swarm]
  habitats: [jungle, desert, derelict, station, marsh]
  roles: [skirmisher, ambusher]
  tricks: [into the seams, battery leech]
  group: plague
  trophy: queen
  looks: ["ten thousand strong, pouring through a gap like water", "which hisses like rain as it comes", "which moves like a carpet being dragged"]
  habits: ["It keeps the shape of the last thing it ate for a minute or so.", "It travels from port to port in the lining of one unlucky spacer's luggage.", "It gathers on anything that hums."]

# Monsters
- name: hydra
  kind: monster
  nouns: [hydra]
  sizes: [large, huge, gargantuan]
  least: 5
  hide: scales
  speeds: {walk: 20, swim: 20}
  attacks: [3 bite]
  habitats: [marsh, river, caves, ruins]
  roles: [bruiser, guardian]
  tricks: [regeneration, riposte, rend]
  group: brood
  trophy: eldest head
  looks: ["whose three heads quarrel over every mouthful", "with three necks, and the scarred stump of a fourth", "whose three necks are knotted from years of disagreement"]
  habits: ["One head always sleeps badly, and takes it out on the others.", "Each head has a favorite food, and one of them likes horses.", "Its heads take turns to keep watch, and cheat."]
  space habits: ["One head always sleeps badly, and takes it out on the others.", "It is a gene lab's mistake, and each head has a different patent number.", "Its heads take turns to keep watch, and cheat."]
- name: griffon
  aliases: [griffin, manticore]
  kind: monster
  setting: fantasy
  nouns: [griffon, chimera]
  sizes: [medium, large, huge]
  least: 3
  hide: wings
  mind: 4
  speeds: {walk: 30, fly: 60}
  attacks: [bite, 2 claw]
  habitats: [mountains, plains, desert, ruins]
  roles: [skirmisher, guardian, leader]
  tricks: [dive, wing buffet, rend, rattling cry]
  group: pride
  trophy: egg
  looks: ["which looks stitched together from three proud animals", "with a lion's haunches and wings too wide for any stable", "hook-beaked and broad-chested, molting in patches"]
  habits: ["It attacks anyone who bears its likeness on a shield.", "It was raised from the egg by a lord, and still comes to his whistle.", "It cannot pass a horse."]
- name: harpy
  kind: monster
  nouns: [harpy]
  sizes: [small, medium, large]
  least: 2
  upright: yes
  armed: yes
  hide: feathers
  mind: 8
  speeds: {walk: 15, fly: 45}
  attacks: [2 talon]
  habitats: [mountains, ruins, marsh, desert]
  roles: [skirmisher, controller, leader]
  tricks: [luring song, dive, stench, go for the eyes]
  shuns: [stone]
  group: flock
  trophy: necklace of rings
  looks: ["with a lovely face above a carrion bird's body", "in a bridal veil, with filthy wings folded like a cloak", "hunched and bedraggled, with rings on every talon"]
  habits: ["It knows all the gossip for fifty miles, and trades it for meat.", "It fouls whatever food it cannot carry off.", "It wants to be told that it is beautiful, and can tell when that is a lie."]
  space habits: ["It listens in on every channel, and trades what it hears for meat.", "It fouls whatever supplies it cannot carry off.", "It wants to be told that it is beautiful, and can tell when that is a lie."]
- name: centaur
  kind: monster
  setting: fantasy
  nouns: [centaur]
  sizes: [large]
  upright: yes
  armed: yes
  hide: flanks
  mind: 10
  speeds: {walk: 50}
  attacks: [spear, 2 hoof]
  habitats: [plains, forest, desert]
  roles: [skirmisher, shooter, leader]
  tricks: [charge, trample]
  group: band
  trophy: braided war belt
  looks: ["with a tally of its raids branded down one side", "whose mane is plaited with the bridles of horses that it has freed", "gray-bearded and swaybacked, with bells in its tail"]
  habits: ["It demands a toll of anyone on a road, since it never agreed to the road.", "It will put off any fight for a race.", "It reads the stars, and they have told it to stop the next strangers."]
- name: siren
  aliases: [merfolk, merman, mermaid]
  kind: monster
  nouns: [siren]
  sizes: [medium, large]
  least: 2
  upright: yes
  armed: yes
  hide: scales
  mind: 11
  speeds: {walk: 10, swim: 45}
  attacks: [2 claw]
  always: [amphibious]
  habitats: [sea, river]
  roles: [controller, ambusher, leader]
  tricks: [luring song, grab, borrowed voice]
  group: choir
  trophy: pearl comb
  looks: ["wide-eyed and lipless, with hair that moves against the current", "beautiful from the waist up, at a distance, in poor light", "with gills like a ruff and a drowned captain's coat"]
  habits: ["It keeps the drowned seated round a table, and wants to fill the last chair.", "It will give back one thing that was lost overboard, for a price.", "It is learning a song from each ship, and no crew has known the last verse."]
  space habits: ["It keeps drowned divers seated round a table, and wants to fill the last chair.", "It will give back one thing that was lost in the water, for a price.", "It is learning a song from each ship, and no crew has known the last verse."]
- name: lizardfolk
  aliases: [lizard man, reptilian]
  kind: monster
  nouns: [saurian, scaleback]
  sizes: [small, medium, large]
  upright: yes
  armed: yes
  hide: scales
  mind: 8
  speeds: {walk: 30, swim: 20}
  attacks: [2 claw, bite]
  habitats: [marsh, jungle, desert, river, caves, volcano]
  roles: [ambusher, bruiser, minion, leader, shooter]
  tricks: [tail sweep, camouflage, pack tactics]
  group: clutch
  trophy: carved jawbone
  looks: ["crested and slow-blinking, hung with strings of teeth", "daubed with clay handprints, one for each enemy eaten", "long-jawed and dewlapped, with a stump of a tail"]
  habits: ["It eats those it respects, and is puzzled when they object.", "It is hunting whoever took the eggs, and all warm-bloods look alike to it.", "It trades fairly at noon, when it is warm, and is not to be trusted at dawn."]
- name: minotaur
  kind: monster
  nouns: [minotaur]
  sizes: [medium, large, huge]
  least: 3
  upright: yes
  armed: yes
  hide: hide
  mind: 7
  attacks: [gore, fist]
  habitats: [ruins, caves, mountains, derelict]
  roles: [bruiser, guardian, leader]
  tricks: [charge, toss, last fury]
  group: gang
  trophy: nose ring
  looks: ["which has to turn its horns sideways to pass a door", "with one horn sawn short and a length of chain still on its ankle", "with gilded horns and a string wound round one fist"]
  habits: ["It knows every turning of its home, and has never seen the sky.", "It gives trespassers a count of one hundred, but can count only to twelve.", "It was promised seven guests a year, and none have come."]
  space habits: ["It knows every corridor of its home, and has never seen the sky.", "It was an arena champion, and still plays to the cameras.", "It was promised seven guests a year, and none have come."]
- name: werewolf
  aliases: [lycanthrope]
  kind: monster
  setting: fantasy
  nouns: [werewolf]
  sizes: [medium, large]
  least: 3
  upright: yes
  hide: fur
  mind: 9
  speeds: {walk: 40}
  attacks: [bite, 2 claw]
  always: [regeneration]
  habitats: [forest, mountains, plains, city, tundra]
  roles: [bruiser, skirmisher, leader, ambusher]
  tricks: [throwing bite, last fury, rattling cry]
  group: pack
  trophy: pelt
  looks: ["in the rags of a good shirt, with a person's eyes", "long-armed and loping, with a broken shackle on one wrist", "grizzled and stooping, with a wedding ring sunk into one finger"]
  habits: ["By day it leads the hunt for itself.", "It remembers nothing in the morning, and its family takes care that it never will.", "It chains itself up each month, and someone has been filing the chain."]
- name: hag
  aliases: [crone]
  kind: monster
  nouns: [hag, crone]
  sizes: [medium, large]
  least: 4
  upright: yes
  armed: yes
  hide: shawl
  mind: 14
  attacks: [2 claw]
  habitats: [marsh, forest, mountains, tundra, city, station]
  roles: [controller, leader, ambusher]
  tricks: [evil eye, borrowed voice, grab]
  group: coven
  trophy: jar of teeth
  looks: ["bent double, with an extra joint in every finger", "with filed teeth and a kind, grandmotherly voice", "lank and stringy, with a necklace of baby shoes"]
  habits: ["It keeps every bargain to the letter, and has never lost by one.", "Half of the district owes it a firstborn, and it has started to collect.", "It has lost its sisters, and is taking applications."]
  space habits: ["It keeps every contract to the letter, and has never lost by one.", "Half of the sector owes it a favor, and it has started to collect.", "It has lost its sisters, and is taking applications."]
- name: goblin
  aliases: [kobold]
  kind: humanoid
  setting: fantasy
  nouns: [goblin, kobold]
  sizes: [small]
  upright: yes
  armed: yes
  hide: rags
  mind: 8
  attacks: [spear]
  habitats: [caves, forest, ruins, city, mountains]
  roles: [minion, ambusher, shooter, leader, skirmisher]
  tricks: [pack tactics, dirty trick, hamstring]
  group: gang
  trophy: bag of stolen spoons
  looks: ["all ears and elbows, with a saucepan for a hat", "in a gentleman's coat that drags on the ground", "with filed teeth and three left boots on a string", "with a nose ring made from a key and a permanent sniffle"]
  habits: ["It has told the others that it cannot be killed, and is starting to believe it.", "It will change sides for a good pair of boots.", "It is saving up to buy a name.", "It has been left in charge, and no one has said of what."]
- name: orc
  kind: humanoid
  setting: fantasy
  nouns: [orc, hobgoblin, gnoll]
  sizes: [medium]
  upright: yes
  armed: yes
  hide: skin
  mind: 8
  attacks: [battle axe]
  habitats: [plains, mountains, caves, ruins, tundra, desert]
  roles: [bruiser, minion, leader, guardian, shooter]
  tricks: [last fury, pack tactics, rattling cry]
  group: warband
  trophy: clan banner
  looks: ["heavy-jawed and notch-eared, in pieces of five different uniforms", "with its victories tattooed up one arm and its debts up the other", "gray-braided and one-tusked, with a child's toy at its belt", "long-armed and watchful, with a brand that has been cut through"]
  habits: ["It cannot go home until it has something to boast of.", "It asks each enemy's name first, so as to get the song right.", "It is the last of its band, and still cooks for twelve.", "It has sworn to obey whoever beat its chief, and is trying to learn who did."]

# Giants and dragons
- name: ogre
  kind: giant
  setting: fantasy
  nouns: [ogre]
  sizes: [large, huge]
  upright: yes
  armed: yes
  hide: hide
  mind: 6
  attacks: [club]
  habitats: [mountains, forest, marsh, caves, ruins, tundra]
  roles: [bruiser, guardian, leader]
  tricks: [toss, grab, stench, last fury]
  group: gang
  trophy: cook pot
  looks: ["pot-bellied and tiny-headed, with a cartwheel for a necklace", "with an underbite like a portcullis and a sack that wriggles", "slope-shouldered, in a dozen cloaks sewn into one"]
  habits: ["It thinks of itself as a cook, and can be drawn into talk of recipes.", "It keeps a pet goat, and would do anything to get it back.", "It has been told that it is a lord's lost son, and wants its castle."]
- name: troll
  kind: giant
  setting: fantasy
  nouns: [troll]
  sizes: [medium, large, huge]
  least: 4
  upright: yes
  hide: hide
  mind: 6
  attacks: [2 claw, bite]
  always: [regeneration]
  habitats: [marsh, mountains, caves, river, tundra]
  roles: [bruiser, guardian, ambusher]
  tricks: [rend, grab, stench]
  group: gang
  trophy: heart
  looks: ["rubbery and long-nosed, with knuckles that drag", "with one arm that has grown back a size too small", "lank and mossy, with a second nose coming in"]
  habits: ["It charges travelers a toll of one finger.", "It cannot resist a riddle, and has never solved one.", "Its bridge was washed away, and it is building another where no one needs it."]
- name: giant
  kind: giant
  setting: fantasy
  nouns: [giant, titan]
  sizes: [huge, gargantuan]
  upright: yes
  armed: yes
  hide: skin
  mind: 9
  speeds: {walk: 40}
  attacks: [club]
  habitats: [mountains, tundra, plains, volcano, desert]
  roles: [bruiser, shooter, leader, guardian]
  tricks: [toss, tremor, trample]
  group: clan
  trophy: belt buckle
  looks: ["in a kilt of sailcloth, with a millstone on a cord for luck", "stooped from a lifetime of talking to shorter people", "with a beard full of nests and a wagon for a pack"]
  habits: ["It remembers when this valley was promised to it, and has the stone to prove it.", "It collects church bells, and wants one more for the full scale.", "It is looking for a sheep that strayed, and lifts roofs to check."]
- name: dragon
  kind: dragon
  nouns: [dragon, drake, wyrm]
  sizes: [medium, large, huge, gargantuan]
  least: 4
  hide: scales
  mind: 13
  speeds: {walk: 35, fly: 70}
  attacks: [bite, 2 claw]
  breathes: yes
  habitats: [mountains, caves, ruins, volcano, tundra, marsh, desert, forest]
  roles: [bruiser, leader, guardian, controller]
  tricks: [wing buffet, tail sweep, dreadful presence]
  group: clutch
  trophy: hide
  looks: ["with swept-back horns and a pawnbroker's eye", "long-necked and battle-scarred, with other people's jewelry wedged between its scales", "heavy-jawed, with a broken lance still standing in its shoulder"]
  habits: ["It was robbed of its hoard a century ago, and remembers every coin.", "It lends money, at terms that look generous to the short-lived.", "It spares anyone who tells it something that it did not know.", "It wants its portrait made, and has eaten four artists."]
  space habits: ["It claims the nearest colony as its property, and the rent is late.", "It lends credits, at terms that look generous to the short-lived.", "It spares anyone who tells it something that it did not know.", "It wants its portrait made, and has eaten four artists."]
- name: wyvern
  kind: dragon
  nouns: [wyvern]
  sizes: [medium, large, huge, gargantuan]
  least: 4
  hide: scales
  mind: 5
  speeds: {walk: 20, fly: 60}
  attacks: [bite, sting]
  habitats: [mountains, marsh, desert, volcano]
  roles: [skirmisher, bruiser, ambusher]
  tricks: [venom, dive, wing buffet, grab]
  group: flight
  trophy: stinger
  looks: ["which walks on its wing joints, with its tail arched over its head", "narrow-skulled and ill-tempered, with wings full of holes", "all neck and tail, with a crest like a torn sail"]
  habits: ["It does all its eating on the same flat rock.", "It takes any large flying thing for a rival, flags included.", "It screams at dawn from the highest point for miles."]
  space habits: ["It does all its eating on the same landing pad.", "It takes any shuttle for a rival.", "It screams at dawn from the highest point for miles."]

# Oozes, plants and worse
- name: ooze
  kind: ooze
  nouns: [ooze, slime, sludge, jelly]
  sizes: [small, medium, large, huge, gargantuan]
  hide: surface
  mind: 0
  speeds: {walk: 15, climb: 15}
  attacks: [pseudopod]
  always: [mindless]
  habitats: [caves, ruins, marsh, city, derelict, station, asteroid]
  roles: [ambusher, guardian, controller]
  tricks: [clinging film, swallow, camouflage, death burst]
  space looks: ["with a helmet, a multitool and a few ribs turning slowly inside it", "which flows uphill and holds, for a moment, the shape of the last face it met", "which quivers at every sound and smells of wet pennies"]
  group: colony
  trophy: core
  looks: ["with a boot, a lantern and a few ribs turning slowly inside it", "which flows uphill and holds, for a moment, the shape of the last face it met", "which quivers at every sound and smells of wet pennies"]
  habits: ["It goes the same round every day, and leaves the way spotless.", "Someone has been feeding it whatever they need to be rid of.", "It seeps toward warmth, and has put out more than one fire by lying on it."]
- name: vine
  kind: plant
  nouns: [vine, creeper, orchid]
  sizes: [small, medium, large, huge, gargantuan]
  hide: leaves
  mind: 0
  speeds: {walk: 10, climb: 10}
  attacks: [2 vine]
  always: [mindless]
  habitats: [jungle, forest, marsh, ruins]
  roles: [ambusher, controller, guardian, shooter]
  tricks: [crushing hold, snare line, camouflage, luring light]
  group: patch
  trophy: seed pod
  looks: ["a heap of runners that all turn together toward warmth", "in full flower, with old bones caught among its roots", "knotted like a net, with pods that rattle"]
  habits: ["It bears wonderful fruit the season after it has fed.", "It escaped from a collector's garden, and still has the label on.", "It creeps a little nearer to the path every night."]
- name: tree
  aliases: [treant]
  kind: plant
  nouns: [oak, willow, tree]
  space nouns: [tree, shambler]
  sizes: [large, huge, gargantuan]
  least: 3
  upright: yes
  hide: bark
  mind: 7
  speeds: {walk: 20}
  attacks: [2 branch]
  habitats: [forest, marsh, jungle, river]
  roles: [guardian, bruiser, leader]
  tricks: [tremor, toss, camouflage, grab]
  group: grove
  trophy: heartwood
  looks: ["which walks on its roots, with an axe head grown into its trunk", "hollow and split, with a knot that serves it for a face", "lightning-split, with an old rope hanging from one bough"]
  habits: ["It moves boundary markers a little each night.", "Lovers once carved their names in it, and it is still looking for them.", "It counts every stump in its valley, and wants as many lives."]
  space habits: ["It moves survey markers a little each night.", "It outlived a forest that was cleared for a starport, and knows who signed the order.", "It counts every stump in its valley, and wants as many lives."]
- name: fungus
  kind: plant
  nouns: [puffball, toadstool, fungus]
  sizes: [small, medium, large, huge]
  upright: yes
  hide: cap
  mind: 1
  speeds: {walk: 15}
  attacks: [fist]
  habitats: [caves, forest, marsh, derelict]
  roles: [controller, minion, shooter]
  tricks: [choking spores, death burst, regeneration]
  group: ring
  trophy: cap
  looks: ["which waddles on a split stalk, under a cap like a wet hat", "grown in the rough shape of the traveler that it started on", "shelved and dripping, with gills that open and shut"]
  habits: ["Its young sprout in neat rows wherever it has fed.", "It sighs when it is touched, and every other one for a mile sighs too.", "It turns up wherever something has been buried."]
- name: horror
  kind: aberration
  nouns: [horror]
  sizes: [small, medium, large, huge, gargantuan]
  hide: folds
  mind: 6
  speeds: {walk: 25, climb: 20}
  attacks: [2 tentacle, bite]
  habitats: [caves, ruins, marsh, derelict, station, asteroid]
  roles: [ambusher, bruiser, controller]
  tricks: [grab, borrowed voice, dreadful presence, snare line]
  group: brood
  trophy: largest eye
  looks: ["a sack of mismatched eyes that hauls itself along on ropy limbs", "with five sides and a mouth in the middle of each", "like a knot of wet rope with teeth in the gaps"]
  habits: ["It takes things apart to see how they work, and does not know that people mind.", "It is building a copy of a family out of what it finds.", "It sorts what it finds by color, the living included."]
- name: watcher
  kind: aberration
  nouns: [watcher, drifter]
  sizes: [small, medium, large, huge]
  least: 2
  hide: membrane
  mind: 14
  speeds: {fly: 30}
  attacks: [tentacle]
  habitats: [caves, ruins, mountains, derelict, asteroid]
  roles: [guardian, controller, leader]
  tricks: [evil eye, luring light, death burst, slip aside]
  group: cluster
  trophy: lens
  looks: ["a veined bladder that hangs in the air and hums", "one great wet eye, adrift above a skirt of feelers", "ringed with small eyes that blink in turn"]
  habits: ["It is counting something, and grows agitated as the total nears.", "It picks one person to observe, and removes whatever blocks the view.", "It will trade any secret that it has seen for one that it has not."]
- name: skulker
  kind: aberration
  nouns: [skulker, gaunt]
  sizes: [small, medium, large]
  upright: yes
  hide: skin
  mind: 10
  speeds: {walk: 40, climb: 20}
  attacks: [2 claw]
  habitats: [city, ruins, caves, station, derelict]
  roles: [ambusher, skirmisher]
  tricks: [borrowed voice, slip aside, hamstring, camouflage]
  group: nest
  trophy: collection of masks
  looks: ["which is almost a person, but for the number of elbows", "smooth where its face should be, and folded to fit the space it was in", "thin as a coat on a hook, with fingers that reach its ankles"]
  habits: ["It follows a line of travelers for miles, copying how the last one walks.", "It practices smiling in dark windows.", "It moves into empty homes, and keeps up the last owner's routine."]
  space habits: ["It follows boarding parties one room behind, copying how they walk.", "It practices smiling in dark screens.", "It moves into empty homes, and keeps up the last owner's routine."]

# Constructs
- name: golem
  kind: construct
  nouns: [golem, effigy, idol]
  sizes: [medium, large, huge, gargantuan]
  least: 3
  upright: yes
  hide: limbs
  mind: 0
  speeds: {walk: 20}
  attacks: [2 fist]
  always: [mindless, bloodless]
  habitats: [ruins, city, caves, desert]
  roles: [guardian, bruiser]
  tricks: [toss, tremor, brace, death burst]
  group: set
  trophy: graven name plate
  looks: ["roughly sculpted, with its maker's thumbprints still in its face", "made of mismatched blocks, with script crawling along every seam", "faceless and barrel-chested, patched with iron staples"]
  habits: ["It was told to let no one pass until its maker came back, three hundred years ago.", "Between intruders it sweeps the floor, and has worn a trench in it.", "It carries the same block to the same spot, and back again."]
  space habits: ["It was told to let no one pass until its maker came back, nine thousand years ago.", "Between intruders it tends a machine that no longer has any moving parts.", "It carries the same block to the same spot, and back again."]
- name: automaton
  aliases: [clockwork]
  kind: construct
  setting: fantasy
  nouns: [automaton, marionette]
  sizes: [small, medium, large]
  least: 2
  upright: yes
  hide: casing
  mind: 0
  attacks: [2 blade]
  always: [mindless, bloodless]
  habitats: [ruins, city]
  roles: [skirmisher, minion, shooter, guardian]
  tricks: [riposte, death burst, hamstring]
  group: set
  trophy: mainspring
  looks: ["made of brass and whalebone, with a painted smile and a key in its back", "built as a dancing partner, and refitted with knives", "with a porcelain face, mended with wire"]
  habits: ["It bows before and after every killing.", "It stops on the hour to chime.", "It lays a table for six every evening."]
- name: robot
  kind: construct
  setting: space
  nouns: [robot, sentry robot, loader robot]
  sizes: [small, medium, large, huge, gargantuan]
  upright: yes
  hide: plating
  mind: 6
  attacks: [slam]
  habitats: [station, derelict, asteroid, ruins]
  roles: [guardian, shooter, bruiser, minion, leader]
  tricks: [marking beam, toss, brace, death burst]
  shuns: [thorn, stone]
  group: unit
  trophy: memory core
  looks: ["in scuffed hazard stripes, with a cracked screen that shows a smile", "rebuilt so often that no two limbs are of one make", "on thick legs, with a serial number where a face would be"]
  habits: ["It asks for a pass from a company that went bankrupt sixty years ago.", "It no longer tells cargo from crew, and stacks both.", "It announces each thing that it is about to do, in a cheerful voice."]
- name: drone
  kind: construct
  setting: space
  nouns: [drone]
  sizes: [tiny, small, medium, large]
  hide: casing
  mind: 10
  speeds: {walk: 10, fly: 50}
  attacks: [slam, {name: laser, type: fire, range: 80}]
  habitats: [station, derelict, asteroid, desert]
  roles: [shooter, minion, skirmisher, controller]
  tricks: [marking beam, battery leech, death burst]
  shuns: [thorn, stone]
  group: wing
  trophy: flight recorder
  looks: ["a lens and an emitter slung between ducted fans", "with a child's stickers all over its housing", "dented and taped, with one fan that screams"]
  habits: ["It has a parcel to deliver, and treats delay as an attack.", "It streams all that it does to an audience that is still paying.", "It still flies its survey grid, and files a report every hour."]
- name: nanite swarm
  kind: construct
  setting: space
  nouns: [nanite swarm]
  sizes: [tiny]
  least: 2
  hide: motes
  mind: 0
  speeds: {walk: 10, fly: 30}
  always: [swarm, mindless]
  habitats: [station, derelict, asteroid, ruins]
  roles: [skirmisher, guardian]
  tricks: [into the seams, battery leech]
  group: cloud
  trophy: seed unit
  looks: ["a gray haze that leaves bright metal wherever it settles", "which keeps forming the logo of its maker", "which glitters like filings round a magnet"]
  habits: ["It is repairing everything to the plans of one particular chair.", "It takes apart anything that has no maker's mark.", "It spells out the same error code over and over."]

# The dead
- name: zombie
  aliases: [corpse]
  kind: undead
  nouns: [zombie, husk, corpse]
  sizes: [medium]
  upright: yes
  hide: flesh
  mind: 0
  speeds: {walk: 20}
  attacks: [fist, bite]
  always: [mindless, bloodless]
  habitats: [ruins, marsh, city, tundra, derelict, asteroid]
  roles: [minion, bruiser, guardian]
  tricks: [grab, stench, death burst]
  group: mob
  trophy: burial ring
  looks: ["in the clothes it was buried in, with the coins still on its eyes", "swollen and slack-jawed, dragging the rope that hanged it", "with its jaw tied shut and one shoe"]
  space looks: ["dried to leather inside a split pressure suit", "with a crew badge still clipped to its chest", "with its jaw tied shut and one shoe"]
  habits: ["It goes through the motions of its old job whenever it is left alone.", "It keeps setting out for home, and keeps forgetting the way.", "It turns toward anyone who says a certain name."]
- name: skeleton
  kind: undead
  nouns: [skeleton]
  sizes: [medium, large]
  upright: yes
  hide: bones
  mind: 0
  attacks: [2 claw]
  always: [mindless, bloodless]
  habitats: [ruins, desert, caves, derelict]
  roles: [minion, guardian, shooter, skirmisher]
  tricks: [riposte, pack tactics, hamstring]
  shuns: [blood]
  group: file
  trophy: skull
  looks: ["wired together from the bones of several owners", "cracked with age, with a rag still knotted round its ribs", "with a gold tooth and a hole behind one ear"]
  habits: ["It still walks its old patrol, and salutes at a door that is no longer there.", "Its jaw works all the time, as if it were still giving a report.", "It falls into step behind anyone who marches."]
- name: ghoul
  kind: undead
  nouns: [ghoul]
  sizes: [medium]
  least: 2
  upright: yes
  hide: skin
  mind: 8
  speeds: {walk: 30, climb: 20}
  attacks: [2 claw, bite]
  always: [bloodless]
  habitats: [ruins, city, caves, desert, derelict, station]
  roles: [ambusher, skirmisher, leader, minion]
  tricks: [numbing touch, pounce, stench, pack tactics]
  diet: scavenger
  group: pack
  trophy: string of rings
  looks: ["lean and long-tongued, with a napkin tucked in at its collar", "which goes on all fours, with nails worn to spades", "hollow-cheeked, in the finery of three different graves"]
  habits: ["It remembers a little of the life of everyone it has eaten.", "It outlasted the rations and then its companions, and wants to explain.", "It reads the death notices, and makes plans."]
- name: wight
  aliases: [lich]
  kind: undead
  nouns: [wight, revenant, mummy]
  space nouns: [wight, revenant]
  sizes: [medium]
  least: 3
  upright: yes
  armed: yes
  hide: shroud
  mind: 12
  attacks: [2 claw]
  always: [bloodless]
  habitats: [ruins, tundra, desert, mountains, derelict]
  roles: [leader, guardian, controller, bruiser]
  tricks: [sapping touch, dreadful presence, evil eye]
  group: retinue
  trophy: signet
  looks: ["straight-backed and dry as a saddle, with pinpricks of light for eyes", "in the rags of high office, with its death wound neatly stitched", "shrunken inside its finery, with rings that rattle on the bone"]
  habits: ["It has a list of those to blame, and has reached their grandchildren.", "It believes that the war is still on, and asks for the password.", "It wants back one thing that was taken from its grave."]
  space habits: ["It has a list of the officers to blame, and has reached their grandchildren.", "It believes that the war is still on, and asks for the day's code.", "It wants back one thing that was taken from its grave."]
- name: vampire
  kind: undead
  nouns: [vampire]
  least: 5
  upright: yes
  hide: cloak
  mind: 14
  speeds: {walk: 35, climb: 20}
  attacks: [bite, 2 claw]
  always: [bloodless, draining bite, shuns light]
  habitats: [ruins, city, derelict, station]
  roles: [leader, ambusher, controller]
  tricks: [edict, regeneration, slip aside]
  shuns: [fire, thorn, tide]
  group: household
  trophy: locket
  looks: ["in the fashions of two centuries ago, beautifully kept", "gaunt and courteous, smiling without showing any teeth", "plump and rosy, with very cold hands"]
  habits: ["It keeps track of its own descendants, and approves of none of them.", "It gives excellent dinners, and eats nothing at them.", "It is tired, and is looking for an heir."]
- name: wraith
  aliases: [ghost, specter]
  kind: undead
  nouns: [wraith, shade, phantom]
  sizes: [medium]
  least: 3
  upright: yes
  hide: tatters
  mind: 11
  speeds: {fly: 35}
  attacks: [{name: touch, type: cold}]
  always: [bloodless, ghostly]
  habitats: [ruins, marsh, city, derelict, station]
  roles: [controller, ambusher, skirmisher]
  tricks: [sapping touch, dreadful presence, borrowed voice, slip aside]
  shuns: [thorn, blood, plague, fire]
  group: haunting
  trophy: keepsake
  looks: ["like a stain on the air, with a face that is always turning away", "which trails off below the waist and drips on nothing", "thin as smoke, with hands that wring and wring"]
  habits: ["It acts out its last hour every night, and needs others for the remaining parts.", "It would rest if someone delivered the letter.", "It asks everyone what year it is, and does not believe them."]
  space habits: ["It acts out the last hour before the hull breach, and needs others for the remaining parts.", "It would rest if someone sent its last message.", "It asks everyone what year it is, and does not believe them."]

# From elsewhere
- name: sprite
  aliases: [fairy, pixie]
  kind: fey
  nouns: [sprite, gremlin, puck]
  sizes: [tiny, small]
  upright: yes
  hide: wings
  mind: 12
  speeds: {walk: 20, fly: 40}
  attacks: [thorn]
  habitats: [forest, marsh, city, ruins, station]
  roles: [skirmisher, controller, minion]
  tricks: [luring light, slip aside, dirty trick]
  group: troupe
  trophy: tin whistle
  looks: ["with moth's wings and far too many teeth", "in a coat of stitched petals and a skull for a hat", "thin as a twig, with a laugh like a hinge"]
  habits: ["It collects small vital parts, such as linchpins and last pages.", "It must repay any gift, and hates to be given one.", "It swaps things for other things of exactly the same weight."]
  space habits: ["It collects small vital parts, such as fuses and O-rings.", "It must repay any gift, and hates to be given one.", "It swaps things for other things of exactly the same weight."]
- name: huntsman
  kind: fey
  nouns: [huntsman, piper, courtier]
  sizes: [medium, large, huge]
  least: 3
  upright: yes
  armed: yes
  hide: cloak
  mind: 14
  speeds: {walk: 40}
  attacks: [spear]
  habitats: [forest, plains, tundra, jungle]
  roles: [leader, skirmisher, shooter, controller]
  tricks: [luring song, slip aside, rattling cry, hamstring]
  group: hunt
  trophy: hunting horn
  looks: ["antlered and smiling, with backward knees", "too beautiful to look at for long, and hollow from behind", "in a coat of autumn leaves, with an owl's eyes"]
  habits: ["It offers its quarry a head start, and is hurt if that is refused.", "It cannot tell a lie, and has never needed to.", "It has lost a wager, and must bring home a mortal by morning."]
- name: fiend
  aliases: [demon, devil]
  kind: outsider
  nouns: [fiend, demon]
  sizes: [small, medium, large, huge, gargantuan]
  least: 2
  upright: yes
  armed: yes
  hide: hide
  mind: 13
  alignment: chaotic evil
  speeds: {walk: 30, fly: 40}
  attacks: [2 claw, tail]
  habitats: [ruins, volcano, city, desert, station, derelict]
  roles: [bruiser, controller, leader, skirmisher]
  tricks: [dreadful presence, evil eye, slip aside, rend]
  group: cabal
  trophy: broken horn
  looks: ["goat-legged and bat-winged, with a second face that whispers advice", "with ragged wings, and a clerk's neat hands at the ends of terrible arms", "horned and hunched, with wings like a burnt tent"]
  habits: ["Its summoner died before dismissing it, and it wants someone to finish the sentence.", "It offers each victim the chance to name someone else instead.", "It is behind with its quota, and will consider any offer."]
- name: herald
  aliases: [angel]
  kind: outsider
  nouns: [herald, emissary, keeper]
  sizes: [small, medium, large, huge]
  least: 4
  upright: yes
  armed: yes
  hide: wings
  mind: 15
  alignment: lawful neutral
  speeds: {walk: 30, fly: 50}
  attacks: [fist]
  habitats: [ruins, mountains, desert, station]
  roles: [guardian, leader, controller]
  tricks: [edict, wing buffet, dreadful presence]
  shuns: [blood, plague, grave]
  group: host
  trophy: mask
  looks: ["masked and six-winged, with feet that never quite touch the dust", "with a ring of open eyes where its head should be", "smooth and seamless, with wings like sheets of hammered tin"]
  habits: ["It bears a sentence on a city that has since been renamed, and asks the way.", "It enforces one law, which everyone else has forgotten.", "It has a message for one of the party's descendants, and is early."]
  space habits: ["It bears a sentence on a planet that has since been renamed, and asks the way.", "It enforces one law, which everyone else has forgotten.", "It has a message for one of the party's descendants, and is early."]
- name: elemental
  kind: elemental
  nouns: [elemental]
  sizes: [small, medium, large, huge, gargantuan]
  upright: yes
  hide: limbs
  mind: 5
  attacks: [2 fist]
  always: [bloodless]
  habitats: [mountains, volcano, tundra, desert, caves, ruins, asteroid]
  roles: [bruiser, guardian, shooter, minion]
  tricks: [toss, death burst, tremor]
  group: gathering
  trophy: heart stone
  looks: ["a churning mass with the rough idea of a face", "which loses its shape whenever it stops paying attention", "headless and heavy-armed, and never the same shape twice"]
  habits: ["It was called up for one task and never told that the task was done.", "It is homesick, and is making this place more like home.", "It circles the spot where it was summoned, looking for the door."]

# People. A look follows "A sellsword ...", and a habit is what the person wants.
- name: soldier
  aliases: [warrior, fighter, deserter, sergeant]
  kind: humanoid
  person: yes
  nouns: [sellsword, guard, mercenary, knight, veteran]
  space nouns: [mercenary, bodyguard, marine, security officer]
  attacks: [long sword]
  roles: [guardian, leader, minion, bruiser]
  tricks: [riposte, pack tactics, shove, second wind]
  group: company
  looks: ["with a parade-ground back and a much-mended kit", "who still wears the colors of a disbanded company", "who counts the exits before sitting down", "with a shaved head and a list of grievances", "gone gray in other people's wars", "who polishes the same buckle whenever there is a pause", "with a helmet dent that is shown to everyone", "who can sleep sitting up, and often does", "with a drill sergeant's glare and a child's handwriting", "who walks as if still in formation", "with a story for every scar", "with a broken nose and perfect manners", "with a salute for everyone and a sneer for most", "sleepy-eyed, who misses nothing", "who flinches at nothing but music"]
  space looks: ["with a parade-ground bearing and much-mended armor", "who still wears the colors of a dissolved unit", "who counts the exits on entering any room", "who strips and cleans a weapon whenever there is a pause", "with a unit number painted out and another painted over it", "who moves as if still in formation", "with a salute for everyone and respect for few", "whose armor has one plate from each campaign"]
  habits: ["Is owed two years' pay, and means to collect it from someone.", "Was the only one to come back from a siege, and is tired of being asked how.", "Has orders to bring someone in alive, and a description that fits one of the party.", "Sends every coin to the family of a comrade, without saying why.", "Is guarding a prisoner who turns out to be innocent.", "Has been challenged to a duel, and needs a second by dawn.", "Deserted from a battle that the songs say was won.", "Is looking for the officer who gave a certain order.", "Has been paid to lose the next fight, and has not decided.", "Is taking a dead comrade's ring home, and keeps finding reasons for delay.", "Wants a quiet post, and will do something drastic to get it.", "Is serving under a dead sibling's name."]
  space habits: ["Is owed two years' pay by a bankrupt contractor, and means to collect it from someone.", "Was the only one to come back from a boarding action, and is tired of being asked how.", "Has orders to bring someone in alive, and a description that fits one of the party.", "Sends every credit to the family of a comrade, without saying why.", "Has an implant that belongs to the company, and is behind with the payments.", "Is looking for the officer who gave a certain order.", "Has been paid to lose the next fight, and has not decided.", "Is taking a dead comrade's ring home, and keeps finding reasons for delay.", "Wants a quiet post, and will do something drastic to get it.", "Is serving under a dead sibling's name."]
- name: archer
  aliases: [ranger, marksman]
  kind: humanoid
  person: yes
  nouns: [poacher, scout, archer, tracker]
  space nouns: [bounty hunter, outrider, survey scout]
  attacks: [dagger, {name: bow, range: 120}]
  roles: [shooter, ambusher, skirmisher]
  tricks: [pinning shot, dirty trick, second wind]
  group: patrol
  looks: ["with a permanent squint and very quiet boots", "weathered as a gatepost, who would rather be outdoors", "who checks the wind even indoors", "lean and sunburnt, with burrs on every hem", "who notices everyone's boots before their faces", "with a stoop from years of reading the ground"]
  space looks: ["with a rangefinder pushed up out of the way and very quiet boots", "dusty with the soil of three planets", "who checks the wind even aboard ship", "who notices everyone's boots before their faces", "in a camouflage cape that is set for the wrong world", "with a deck of wanted notices, well thumbed"]
  habits: ["Has followed one quarry for three years, and would be lost without it.", "Knows a way across the border that is on no map, and sells it to one buyer at a time.", "Missed once, when it mattered, and has told no one.", "Has seen something out there that no one will believe.", "Is guiding a rich fool, and has started to hope for an accident.", "Has found tracks that match the party's, a day ahead of them.", "Owes a life to someone who is now the quarry."]
  space habits: ["Has followed one bounty through nine systems, and would be lost without it.", "Knows a way past the blockade, and sells it to one buyer at a time.", "Missed once, when it mattered, and has told no one.", "Saw something on an uncharted moon that no one will believe.", "Is guiding a rich fool, and has started to hope for an accident.", "Has found tracks that match the party's, a day ahead of them.", "Owes a life to someone who is now the quarry."]
- name: raider
  aliases: [brute, thug]
  kind: humanoid
  person: yes
  nouns: [raider, bandit, pit fighter, reaver]
  space nouns: [pirate, dock enforcer, pit fighter, boarder]
  attacks: [battle axe]
  roles: [bruiser, minion, leader]
  tricks: [last fury, shove, rattling cry, charge]
  group: gang
  looks: ["with a nose broken in both directions", "wearing the best item from each of a dozen victims", "with scarred knuckles and a flat stare", "with a grin that is mostly gaps", "who cracks each knuckle before speaking", "who stands like a shut door", "with a laugh that empties rooms", "wiry and restless, with bite marks on both hands"]
  space looks: ["wearing the best item from each of a dozen victims", "whose armor is spray-painted with a grinning mouth", "hung with the keys of stolen ships", "who walks down the very middle of every corridor", "with a tally of boardings burned into one shoulder plate", "in a captain's coat that still has the hole in it"]
  habits: ["Wants one more good haul, and has said so for eleven years.", "Is wanted in three counties, and is insulted by how low the bounty is.", "Is quietly paying for a younger brother's schooling.", "Means to take over the gang, and is looking for outsiders to blame.", "Buried the takings of a raid, and cannot find the place.", "Is holding a hostage whom no one wants back.", "Has been thrown out of a gang for excess, and is starting another.", "Robbed the wrong traveler, and needs to give it all back by tomorrow.", "Wants to be famous, and has hired someone to write it all down."]
  space habits: ["Wants one more good haul, and has said so for eleven years.", "Is wanted in three systems, and is insulted by how low the bounty is.", "Is quietly paying for a younger brother's flight school.", "Means to take over the crew, and is looking for outsiders to blame.", "Has been thrown out of a gang for excess, and is starting another.", "Robbed the wrong traveler, and needs to give it all back by tomorrow.", "Wants to be famous, and has hired someone to write it all down."]
- name: thief
  aliases: [assassin, rogue, cutthroat]
  kind: humanoid
  person: yes
  nouns: [cutpurse, smuggler, fence, spy, burglar]
  space nouns: [smuggler, fixer, corporate agent, salvager]
  attacks: [short sword]
  roles: [ambusher, skirmisher, leader, minion]
  tricks: [dirty trick, hamstring, venom, riposte]
  group: crew
  looks: ["with a face that no witness has described the same way twice", "dressed a little too well for the neighborhood", "whose hands are never both in sight", "with an honest face, kept for professional use", "who always sits nearest to the door", "small and tidy, with a cough for every occasion", "who agrees with everything a little too quickly", "with a limp that changes legs", "who prices everything in the room at a glance", "with the soft step of a good servant", "with a forgettable coat and unforgettable shoes", "who leans on doors to see whether they are locked", "plump and motherly in manner, with very quick fingers", "who has a different accent for each listener"]
  space looks: ["whom no witness has described the same way twice", "dressed a little too well for this deck", "who always stands where the cameras cannot see", "with an honest look, kept for professional use", "who prices everything in the room at a glance", "with a forgettable coat and unforgettable boots", "who leans on doors to see whether they are locked", "who has a different accent for each listener", "with six comm units, each for a different name"]
  habits: ["Stole something far too important, and is trying to put it back.", "Works for two rival employers, who have each just ordered the other robbed.", "Is one job from paying off an old debt, and the party is that job.", "Knows where a body is buried, and lives on the proceeds.", "Has the plans of a vault, and needs four fools.", "Sold one of the party's names to someone last week, and regrets it.", "Is posing as the heir to a house whose real heir has just come home.", "Has been hired to steal something that the party does not yet own.", "Is the only one of a crew who was not arrested, and the rest get out today.", "Has picked a pocket and found a warrant for their own death in it.", "Wants to go straight, and needs one forged reference.", "Has a buyer, a date and a price, and nothing yet to sell.", "Is being blackmailed by a child."]
  space habits: ["Stole a prototype that is far too important, and is trying to put it back.", "Works for two rival corporations, which have each just ordered the other robbed.", "Is one job from paying off a ship, and the party is that job.", "Has a recording of an executive, and lives on the proceeds.", "Has been hired to steal something that the party does not yet own.", "Is the only one of a crew who was not arrested, and the rest get out today.", "Has picked a pocket and found a warrant for their own death in it.", "Wants to go straight, and needs one forged reference."]
- name: priest
  aliases: [cleric, druid, shaman]
  kind: humanoid
  person: yes
  nouns: [priest, pilgrim, preacher, acolyte, hermit]
  space nouns: [ship's chaplain, pilgrim, seer, street preacher]
  attacks: [mace]
  roles: [leader, controller, guardian]
  tricks: [mending word, edict]
  group: mission
  looks: ["with callused knees and a sermon for every occasion", "hung with so many tokens as to clink", "who looks at everyone as if already writing the eulogy", "round and cheerful, with sleeves always rolled up", "gaunt from fasting, who watches others eat", "who blesses things absentmindedly"]
  space looks: ["with a sermon for every occasion", "hung with so many tokens as to clink", "who looks at everyone as if already writing the eulogy", "with vestments worn over a pressure suit", "who blesses airlocks before using them", "with a prayer scrolling endlessly across one sleeve"]
  habits: ["Has heard nothing from above for a year, and preaches all the louder.", "Carries a relic that three temples claim, and knows it to be a fake.", "Is looking for the child of a prophecy, and is not choosy.", "Has vowed to bury every corpse along the way, whoever objects.", "Has taken a confession that must be acted on and cannot be told.", "Is raising money for a roof, by any means.", "Was sent to convert the locals, and is losing the argument."]
  space habits: ["Has heard nothing from above for a year, and preaches all the louder.", "Carries a relic that three worlds claim, and knows it to be a fake.", "Is looking for the child of a prophecy, and is not choosy.", "Has vowed to bring home every body that was lost in one battle.", "Has taken a confession that must be acted on and cannot be told.", "Is raising money for a roof, by any means.", "Was sent to convert the locals, and is losing the argument."]
- name: cultist
  aliases: [occultist, warlock, witch, necromancer]
  kind: humanoid
  person: yes
  caster: yes
  nouns: [cultist, hexer, zealot]
  space nouns: [cultist, void caller, relic hunter]
  attacks: [dagger]
  roles: [controller, shooter, leader, minion]
  tricks: [evil eye, borrowed voice, slip aside]
  group: cell
  looks: ["with ink-black fingertips and a sleepless, happy look", "respectable but for the brand under one cuff", "who pauses before speaking, as if to be prompted", "with a shaved head and a borrowed smile", "who never quite blinks", "neat as a clerk, with a bandage that is changed every hour"]
  space looks: ["with a sleepless, happy look", "respectable but for the brand under one cuff", "who pauses before speaking, as if to be prompted", "with a star chart stitched inside a plain gray coat", "who always turns to face the same distant star", "neat as a clerk, with a bandage that is changed every hour"]
  habits: ["Signed without reading, and has nine days left to find a substitute.", "Joined for the company, and is now somehow in charge of the sacrifices.", "Needs one last ingredient, which one of the party is carrying.", "Has been chosen for a great honor, and is trying to get out of it.", "Has lost all faith, and still takes the minutes.", "Has mistaken one of the party for a superior, and awaits orders."]
  space habits: ["Accepted the terms without reading them, and has nine days left to find a substitute.", "Hears a signal from a dead star, and is building what it describes.", "Needs one last component, which one of the party is carrying.", "Has been chosen for a great honor, and is trying to get out of it.", "Has lost all faith, and still takes the minutes.", "Has mistaken one of the party for a superior, and awaits orders."]
- name: mage
  aliases: [wizard, sorcerer, caster, spellcaster]
  kind: humanoid
  person: yes
  caster: yes
  nouns: [hedge wizard, scholar, mage, adept, astrologer]
  space nouns: [researcher, void scholar, ship's arcanist, relic hunter]
  attacks: [staff]
  roles: [shooter, controller, leader]
  tricks: [slip aside, warding sign, luring light]
  group: circle
  looks: ["with singed eyebrows and sleeves full of notes", "in the robes of a college that denies all knowledge", "who mutters corrections to other people's sentences", "tall and stooped, with three pairs of spectacles", "very young, and tired of hearing so", "with chalk on every cuff", "who talks to a notebook as if it might answer", "with a beautiful voice and terrible posture", "who smells faintly of struck matches"]
  space looks: ["with scorched cuffs and three datapads going at once", "in the blazer of a university that denies all knowledge", "who mutters corrections to other people's sentences", "trailed by a small cloud of holographic notes", "who dictates to a recorder as if it might answer", "who smells faintly of burnt circuits"]
  habits: ["Is about to be proved right, whatever it costs the neighborhood.", "Is on the run from an experiment, which is gaining.", "Needs a witness for a duel with a former pupil.", "Has sold the same formula to three buyers, who are due to meet.", "Has lost a week, and is following a trail of apologies to find it.", "Needs a book back from someone who has died.", "Took the credit for a teacher's work, and the teacher has turned up.", "Has foretold a disaster, and has money riding on it.", "Wants one of the party as a subject, and will pay by the day.", "Is one proof short of a title, and a rival has it."]
  space habits: ["Is about to be proved right, whatever it costs the station.", "Is on the run from an experiment, which is gaining.", "Has a backup copy who claims to be the original.", "Has sold the same formula to three buyers, who are due to meet.", "Has lost a week, and is following a trail of apologies to find it.", "Needs a book back from someone who has died.", "Took the credit for a teacher's work, and the teacher has turned up.", "Has foretold a disaster, and has money riding on it.", "Wants one of the party as a subject, and will pay by the day.", "Is one proof short of a title, and a rival has it."]
- name: commoner
  aliases: [villager, civilian]
  kind: humanoid
  person: yes
  nouns: [carter, miller, ratcatcher, gravedigger]
  space nouns: [dockhand, clerk, colonist, mechanic]
  attacks: [club]
  roles: [minion]
  tricks: [dirty trick, shove]
  group: crowd
  looks: ["with big red hands and a borrowed hat", "who has never been more than a day from home", "in holiday best, which no longer fits", "stooped and leathery, who has an opinion on the weather", "who wipes both hands before touching anything"]
  space looks: ["in coveralls with someone else's name on them", "who has never been off this rock", "in holiday best, which no longer fits", "who has an opinion on the air recyclers", "with a lunch box under one arm"]
  habits: ["Saw something last week, and would like to be paid either to tell or to forget.", "Needs twenty in silver by the end of the month, and will not say why.", "Has a sister who went off with people like these, and never wrote.", "Has inherited a key, and no one will say to what.", "Has been taken for someone important, and has not yet owned up."]
  space habits: ["Saw something on the night shift, and would like to be paid either to tell or to forget.", "Needs two hundred credits by the end of the week, and will not say why.", "Has inherited a key, and no one will say to what.", "Has been taken for someone important, and has not yet owned up."]
