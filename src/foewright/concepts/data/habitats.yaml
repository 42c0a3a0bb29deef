# A sign is true of any creature: it shows no size, wit, limbs or diet. A great lair suits any setting.
- name: forest
  aliases: [woods, wood, woodland]
  summary: Temperate forests
  epithets: [Thicket, Forest, Moss, Timber]
  lairs: [the hollow under a huge fallen tree, a woodcutters' camp with the roof pulled in, a ravine choked with deadfall, a ring of trees grown together at the top]
  great lairs: [a clearing that it has trampled out of old timber, a ravine roofed with fallen trees]
  signs: [a woodpile that was left half stacked, a silence that moves through the trees, a game trail that every other animal has stopped using]
  finds: [a forester's horn with a silver rim, a tax collector's satchel with its seals unbroken, a yew bow carved with a family's births, a child's red cloak with a key sewn in the hem]
  space lairs: [a survey camp with the roof pulled in, a ravine choked with deadfall, a drop pod that the trees have grown through]
  space signs: [a silence that moves through the trees, "a line of trail cameras, all gone dark", a logging crew that has stopped answering]
- name: jungle
  aliases: [rainforest, tropical]
  summary: Jungles
  epithets: [Emerald, Tangle, Monsoon, Jungle]
  lairs: [a temple stair split by roots, a sinkhole curtained with vines, a village that the jungle has taken back, a hollow behind the buttress roots of a dead tree]
  great lairs: [a sinkhole as wide as a village, "a plaza of a lost city, under the canopy"]
  signs: [the whole canopy going quiet at once, a hunter's snares that no one has come back to, monkeys screaming a warning from tree to tree]
  finds: [a jade mask with a bite out of it, an explorer's journal that stops in mid-word, a gourd full of uncut emeralds and teeth, a cloak of green feathers, a golden frog the size of a thumb]
  space lairs: [an alien ziggurat split by roots, a sinkhole curtained with vines, a research dome that the jungle has got into]
  space signs: [the whole canopy going quiet at once, a survey drone in pieces along the trail, a perimeter alarm that has rung until its battery died]
- name: marsh
  aliases: [swamp, bog, fen, wetland]
  summary: Marshes
  epithets: [Fen, Mire, Bog, Swamp, Peat]
  lairs: [an island of matted reeds, a stilt house sunk to its eaves, a mud bank riddled with flooded holes]
  great lairs: [a black mere that no one will cross, "a drowned wood, with a path smashed through it"]
  signs: [a hush among the frogs, herons all lifting at once, a punt pole left standing in the mud]
  finds: [a gold torc on a body tanned by the peat, a smuggler's keg of brandy, a punt with a locked strongbox under its seat, an eel catcher's savings in a boot, a bronze shield from an older age]
  space lairs: [an island of matted reeds, a shuttle sunk to its tail fins, the outfall of a terraforming plant]
  space signs: [a hush among the things that croak, an airboat circling with no one aboard, a line of marker poles that stops halfway]
- name: river
  aliases: [lake, pond, ford]
  summary: Rivers and lakes
  wet: yes
  epithets: [Weir, Silt, Lake, River]
  lairs: [the pool behind a waterfall, an undercut bank below the crossing, the footings of a broken bridge]
  great lairs: [the deep pool below a great waterfall, a valley that was flooded with its town still in it]
  signs: [nets left to rot on their stakes, fish crowding into the shallows, a ferry drifting with no one aboard]
  finds: [a ferryman's takings in a clay jar, a sword that someone meant never to be found, a century of wishing coins fused in a lump, a bride's silver belt, a gold panner's pouch]
  space lairs: [the intake of a hydroelectric dam, an undercut bank below the landing pad, a flooded pumping station]
  space signs: [sampling nets that no one has hauled in, a sonar return that moves against the current, a cargo barge adrift]
- name: sea
  aliases: [ocean, coast, reef, underwater]
  summary: Seas and coasts
  wet: yes
  epithets: [Reef, Kelp, Trench, Shoal]
  lairs: [the hold of a wreck, a sea cave that opens only at low water, a chimney in the reef]
  great lairs: [a trench where the wrecks pile up, the lagoon of a ring-shaped reef]
  signs: [a slick on calm water, seabirds circling and refusing to land, a fishing boat adrift with its lines still out]
  finds: [a captain's chest with the chart still dry, a string of black pearls, a ship's bell from a vessel that is not yet overdue, a lump of ambergris, a cask of foreign silver]
  space lairs: [the hold of a ditched freighter, the legs of an abandoned drilling rig, a flooded undersea lab]
  space signs: [a slick on calm water, a diver's marker with no diver under it, sonar buoys going silent one by one]
- name: mountains
  aliases: [mountain, hills, cliffs, peak]
  summary: Mountains
  epithets: [Crag, Scree, Ridge, Mountain]
  lairs: [a ledge above the only pass, a cleft behind a rockslide, an abandoned lookout post on a spur]
  great lairs: [a high valley with one way in, a cave whose mouth can be seen from a day away]
  signs: [bones at the foot of a cliff, a trickle of stones from above, a new cairn with a warning scratched on it]
  finds: [a mule's panniers full of silver ore, a pilgrim's staff hollowed to hold garnets, a courier's case with a treaty that never arrived, a toll keeper's chest, a shepherd's flute of carved ivory]
  space lairs: [a ledge above the only pass, a relay station on a spur, "the scar of an old crash, high on a cliff"]
  space signs: [bones at the foot of a cliff, a trickle of stones from above, a climber's beacon that is still calling]
- name: plains
  aliases: [grassland, steppe, moor, farmland, road]
  summary: Plains and moors
  epithets: [Moor, Steppe, Heath, Prairie]
  lairs: [a dry gully hidden by tall grass, a farmstead with its doors off, a barrow under a lone standing stone]
  great lairs: [an old crater with a spring at the bottom, a quarry that was given up in one afternoon]
  signs: [a field left half mown, herds all facing the same way, carrion birds waiting in a row]
  finds: [a peddler's pack of needles and spice, a dowry chest from an overturned wagon, a cavalry saddle with coins sewn in the lining, a drover's money belt, a regiment's lost colors]
  space lairs: [a dry gully hidden by tall grass, a colony homestead with its doors off, the belly of a stalled harvester]
  space signs: [a field left half harvested, livestock crowded into one corner of the fence, "a rover with its doors open and its motor running"]
- name: desert
  aliases: [sand, dunes, wasteland]
  summary: Deserts
  epithets: [Dune, Desert, Dust, Mesa]
  lairs: [a dry cistern, the hollow of a half-buried stone head, a hollow beside the only water for a day's walk]
  great lairs: [a dead-end canyon, "the bed of a dry lake, among the ribs of something larger"]
  signs: [a traveler's tracks that simply stop, a water hole that nothing is drinking from, full water flasks lying in a row]
  finds: [a caravan's bale of blue silk, a brass astrolabe, a sealed jar of frankincense marked for a king, a salt merchant's purse and pass, a chart of wells that are on no other map]
  space lairs: [a dry moisture farm, the shade of a half-buried starship, a hollow beside the only condenser for a day's drive]
  space signs: [a prospector's tracks that simply stop, a solar array that no one has dared to come and dust, full water flasks lying in a row]
- name: tundra
  aliases: [arctic, snowfield, polar]
  summary: Tundra and ice fields
  epithets: [Tundra, Drift, Floe, Northern]
  lairs: [a blue crevasse, the ribs of a huge frozen carcass, a trappers' hut drifted to the chimney]
  great lairs: [a cavern melted out of a glacier, "a frozen bay, among the hulls that were caught in it"]
  signs: [a red smear on the snow, sled dogs that will go no farther, a sled with its traces cut]
  finds: [a bundle of ermine pelts, a carved tusk that maps the coast, a frozen messenger with an amber ring, a whaler's silver flask, a sack of walrus ivory]
  space lairs: [a blue crevasse, an ice-core station drifted to the antenna, the warm spot over a buried reactor]
  space signs: [a red smear on the snow, a flare burning with no one near it, an empty snow crawler with its heater on]
- name: volcano
  aliases: [volcanic, crater]
  summary: Volcanic slopes
  epithets: [Caldera, Pumice, Sulfur, Obsidian]
  lairs: [a lava tube with a glassy floor, a terrace of steaming pools, a street dug out of old ash]
  great lairs: [the floor of a side crater, a lava cave as high as a temple]
  signs: [a sulfur gatherer's basket left half full, offerings set out on a flat stone, a rope that ends in a charred stub]
  finds: [a smith's unfinished masterpiece, a fist-sized fire opal, a puddle of gold offerings run together]
  space lairs: [a lava tube with a glassy floor, a geothermal plant that was evacuated in a hurry, a terrace of steaming pools]
  space signs: [a sampling kit dropped in the ash, a field team's radio calling to no one, "a heat suit, torn and empty"]
- name: caves
  aliases: [cave, cavern, underground, dungeon, subterranean, mine]
  summary: Caves
  epithets: [Cave, Cavern, Grotto, Tunnel]
  lairs: [a gallery behind a rockfall, a shelf above a black lake, a worked-out seam with rotten props]
  great lairs: [a cavern whose roof no light can find, the shore of an underground lake]
  signs: [old bones in a side passage, a guide rope that ends in a frayed stub, a passage that the miners have boarded up]
  finds: [a miner's lunch pail full of rough sapphires, a map of the next level with one room scratched out, a dwarf's helmet with the lamp still good, a surveyor's silver plumb line, a cave pearl as big as an egg, a strongbox of miners' wages, a rope ladder and a note that says not to use it]
  space lairs: [a gallery behind a rockfall, a shelf above a black lake, a forgotten bunker that a cave has broken into]
  space signs: [old bones in a side passage, a string of work lights going out in order, a mapping drone that came back in pieces]
- name: ruins
  aliases: [ruin, crypt, temple, graveyard, castle]
  summary: Ruins and tombs
  epithets: [Vault, Rubble, Crypt, Cloister]
  lairs: [a throne room open to the sky, a burial vault that has lost its door, a library with its shelves fallen in a heap, a bathhouse with a tree through its floor]
  great lairs: [an arena with its gates torn out, a great hall whose roof has fallen in]
  signs: [one set of boot prints that goes in and not out, a looters' camp with supper still laid, a plea chalked in three languages]
  finds: [a crown too small for any adult, a grave robber's tools and half of a map, a reliquary with one finger too many, a set of silver chessmen short of a king, a deed to land that is now a market town, a bronze key as long as a forearm]
  space lairs: [a hall built for people of another shape, a stasis vault that has lost its door, "an archaeologists' dig, with the lights still on"]
  space signs: [one set of boot prints that goes in and not out, a looters' camp with supper still in the heater, a warning sprayed in three languages]
- name: city
  aliases: [town, urban, sewer, village, street]
  summary: Towns and their sewers
  setting: fantasy
  epithets: [Gutter, Alley, Cellar, Belfry]
  lairs: [a bricked-up cellar under a respectable shop, the junction of three sewers, the pit of a shuttered theater]
  great lairs: [the great cistern under the old town, a whole quarter that has been walled off]
  signs: [a street with no cats in it, a row of doors with new bolts, beggars who have all moved across the river]
  finds: [a watchman's badge and his bribes, a bundle of love letters worth more unsent, a goldsmith's sample case, a set of keys to the mint, an alderman's chain of office]
- name: station
  aliases: [starport, underlevels, arcology]
  summary: Station underlevels
  setting: space
  epithets: [Duct, Conduit, Gutter, Dockside]
  lairs: [a deck that was left off the plans, the warm space behind a heat exchanger, a shipping container that no one has claimed]
  great lairs: [a dry dock that was sealed with a ship still in it, a drained reservoir deck]
  signs: [maintenance tickets that all name one corridor, a bulkhead that the residents have welded shut, a corridor where even the squatters will not sleep]
- name: derelict
  aliases: [ship, starship, wreck]
  summary: Derelict starships
  setting: space
  epithets: [Hull, Bilge, Airlock, Scrap]
  lairs: [the last compartment that holds air, a cryo bay where one pod still runs, what is left of the bridge]
  great lairs: [the main cargo hold, "a hangar bay, among the crushed shuttles"]
  signs: [a barricade that did not hold, movement on the scanner where there should be none, a last log entry that says which door to leave shut]
- name: asteroid
  aliases: [comet, moonlet]
  summary: Asteroid mines
  setting: space
  epithets: [Ore, Shaft, Regolith, Orbit]
  lairs: [a bore hole that is deeper than it was drilled, the cab of a stalled ore crawler, a pressure tent at the end of a played-out seam]
  great lairs: [the open pit of a played-out mine, "a hollow at the core, which the drills broke into"]
  signs: [a tether with nothing on the end, a shift that clocked in and never clocked out, a claim that is for sale at a tenth of its worth]
