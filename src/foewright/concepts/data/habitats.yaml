- name: forest
  aliases: [woods, wood, woodland]
  summary: Temperate forests
  epithets: [Thicket, Forest, Moss, Timber]
  lairs: [the hollow under a huge fallen tree, a woodcutters' camp with the roof pulled in, a ravine choked with deadfall, a ring of trees grown together at the top]
  signs: [bark stripped in long curls, a silence that moves through the trees, a game trail that every other animal has stopped using]
  finds: [a forester's horn with a silver rim, a tax collector's satchel with its seals unbroken, a yew bow carved with a family's births, a child's red cloak with a key sewn in the hem]
  space lairs: [a survey camp with the roof pulled in, a ravine choked with deadfall, a drop pod that the trees have grown through]
  space signs: [bark stripped in long curls, "a line of trail cameras, all torn down", a logging crew that has stopped answering]
- name: jungle
  aliases: [rainforest, tropical]
  summary: Jungles
  epithets: [Emerald, Tangle, Monsoon, Jungle]
  lairs: [a temple stair split by roots, a sinkhole curtained with vines, a village that the jungle has taken back, a hollow behind the buttress roots of a dead tree]
  signs: [the whole canopy going quiet at once, a tunnel pushed through the undergrowth, monkeys screaming a warning from tree to tree]
  finds: [a jade mask with a bite out of it, an explorer's journal that stops in mid-word, a gourd full of uncut emeralds and teeth, a cloak of green feathers, a golden frog the size of a thumb]
  space lairs: [an alien ziggurat split by roots, a sinkhole curtained with vines, a research dome that the jungle has got into]
  space signs: [the whole canopy going quiet at once, a survey drone in pieces along the trail, a perimeter fence pushed flat]
- name: marsh
  aliases: [swamp, bog, fen, wetland]
  summary: Marshes
  epithets: [Fen, Mire, Bog, Swamp, Peat]
  lairs: [an island of matted reeds, a stilt house sunk to its eaves, a mud bank riddled with flooded holes]
  signs: [a hush among the frogs, herons all lifting at once, a punt pole snapped and left standing in the mud]
  finds: [a gold torc on a body tanned by the peat, a smuggler's keg of brandy, a punt with a locked strongbox under its seat, an eel catcher's savings in a boot, a bronze shield from an older age]
  space lairs: [an island of matted reeds, a shuttle sunk to its tail fins, the outfall of a terraforming plant]
  space signs: [a line of bubbles keeping pace with the party, an airboat circling with no one aboard, a heat trace that sinks when it is scanned]
- name: river
  aliases: [lake, pond, ford]
  summary: Rivers and lakes
  wet: yes
  epithets: [Weir, Silt, Lake, River]
  lairs: [the pool behind a waterfall, an undercut bank below the crossing, the footings of a broken bridge]
  signs: [nets torn from below, fish crowding into the shallows, a ferry drifting with no one aboard]
  finds: [a ferryman's takings in a clay jar, a sword that someone meant never to be found, a century of wishing coins fused in a lump, a bride's silver belt, a gold panner's pouch]
  space lairs: [the intake of a hydroelectric dam, an undercut bank below the landing pad, a flooded pumping station]
  space signs: [sampling nets torn from below, a sonar return that is too large for the channel, a cargo barge adrift]
- name: sea
  aliases: [ocean, coast, reef, underwater]
  summary: Seas and coasts
  wet: yes
  epithets: [Reef, Kelp, Trench, Shoal]
  lairs: [the hold of a wreck, a sea cave that opens only at low water, a chimney in the reef]
  signs: [a slick on calm water, seabirds circling and refusing to land, an anchor line bitten through]
  finds: [a captain's chest with the chart still dry, a string of black pearls, a ship's bell from a vessel that is not yet overdue, a lump of ambergris, a cask of foreign silver]
  space lairs: [the hold of a ditched freighter, the legs of an abandoned drilling rig, a flooded undersea lab]
  space signs: [a slick on calm water, a seabed cable bitten through, sonar buoys going silent one by one]
- name: mountains
  aliases: [mountain, hills, cliffs, peak]
  summary: Mountains
  epithets: [Crag, Scree, Ridge, Mountain]
  lairs: [a ledge above the only pass, a cleft behind a rockslide, an abandoned lookout post on a spur]
  signs: [bones at the foot of a cliff, a trickle of stones from above, a cairn knocked flat and scattered]
  finds: [a mule's panniers full of silver ore, a pilgrim's staff hollowed to hold garnets, a courier's case with a treaty that never arrived, a toll keeper's chest, a shepherd's flute of carved ivory]
  space lairs: [a ledge above the only pass, a relay station on a spur, "the scar of an old crash, high on a cliff"]
  space signs: [bones at the foot of a cliff, a comm mast bent double, a climber's beacon that moves at night]
- name: plains
  aliases: [grassland, steppe, moor, farmland, road]
  summary: Plains and moors
  epithets: [Moor, Steppe, Heath, Prairie]
  lairs: [a dry gully hidden by tall grass, a farmstead with its doors off, a barrow under a lone standing stone]
  signs: [a lane of flattened grass, herds all facing the same way, carrion birds that follow something on the move]
  finds: [a peddler's pack of needles and spice, a dowry chest from an overturned wagon, a cavalry saddle with coins sewn in the lining, a drover's money belt, a regiment's lost colors]
  space lairs: [a dry gully hidden by tall grass, a colony homestead with its doors off, the belly of a stalled harvester]
  space signs: [a lane of flattened crops, a stock fence shorted out in the same place every night, "a rover on its side, wheels still turning"]
- name: desert
  aliases: [sand, dunes, wasteland]
  summary: Deserts
  epithets: [Dune, Desert, Dust, Mesa]
  lairs: [a dry cistern, the hollow of a half-buried stone head, a burrow beside the only water for a day's walk]
  signs: [tracks that stop at bare rock, a water hole that nothing is drinking from, full water flasks lying in a row]
  finds: [a caravan's bale of blue silk, a brass astrolabe, a sealed jar of frankincense marked for a king, a salt merchant's purse and pass, a chart of wells that are on no other map]
  space lairs: [a dry moisture farm, the shade of a half-buried starship, a burrow beside the only condenser for a day's drive]
  space signs: [tracks that stop at bare rock, a solar array knocked out of line, full water flasks lying in a row]
- name: tundra
  aliases: [arctic, snowfield, polar]
  summary: Tundra and ice fields
  epithets: [Tundra, Drift, Floe, Northern]
  lairs: [a blue crevasse, the ribs of a huge frozen carcass, a trappers' hut drifted to the chimney]
  signs: [a red smear on the snow, tracks that circle the camp twice, a sled with its traces cut]
  finds: [a bundle of ermine pelts, a carved tusk that maps the coast, a frozen messenger with an amber ring, a whaler's silver flask, a sack of walrus ivory]
  space lairs: [a blue crevasse, an ice-core station drifted to the antenna, the warm spot over a buried reactor]
  space signs: [a red smear on the snow, tracks that circle the camp twice, a snow crawler with its cab peeled open]
- name: volcano
  aliases: [volcanic, crater]
  summary: Volcanic slopes
  epithets: [Caldera, Pumice, Sulfur, Obsidian]
  lairs: [a lava tube with a glassy floor, a terrace of steaming pools, a street dug out of old ash]
  signs: [fresh prints in this morning's ash, yellow crust scraped from a vent, a rope that ends in a charred stub]
  finds: [a smith's unfinished masterpiece, a fist-sized fire opal, gold offerings run together into one puddle]
  space lairs: [a lava tube with a glassy floor, a geothermal plant that was evacuated in a hurry, a terrace of steaming pools]
  space signs: [fresh prints in this morning's ash, seismometers that keep being moved, "a heat suit, empty and neatly opened"]
- name: caves
  aliases: [cave, cavern, underground, dungeon, subterranean, mine]
  summary: Caves
  epithets: [Cave, Cavern, Grotto, Tunnel]
  lairs: [a gallery behind a rockfall, a shelf above a black lake, a worked-out seam with the props gnawed through]
  signs: [gnawed bones kicked into a side passage, a guide rope that has been moved, a draft that comes and goes like breath]
  finds: [a miner's lunch pail full of rough sapphires, a map of the next level with one room scratched out, a dwarf's helmet with the lamp still good, a surveyor's silver plumb line, a cave pearl as big as an egg, a strongbox of miners' wages, a rope ladder and a note that says not to use it]
  space lairs: [a gallery behind a rockfall, a shelf above a black lake, a forgotten bunker that a cave has broken into]
  space signs: [gnawed bones kicked into a side passage, a string of work lights going out in order, a mapping drone that came back wet]
- name: ruins
  aliases: [ruin, crypt, temple, graveyard, castle]
  summary: Ruins and tombs
  epithets: [Vault, Rubble, Crypt, Cloister]
  lairs: [a throne room open to the sky, a burial vault that was broken open from inside, a library with its shelves fallen in a heap, a bathhouse with a tree through its floor]
  signs: [one clean track through the dust of ages, a looters' camp with supper still laid, a warning chalked in three languages]
  finds: [a crown too small for any adult, a grave robber's tools and half of a map, a reliquary with one finger too many, a set of silver chessmen short of a king, a deed to land that is now a market town, a bronze key as long as a forearm]
  space lairs: [a hall built for people of another shape, a stasis vault that was broken open from inside, "an archaeologists' dig, with the lights still on"]
  space signs: [one clean track through the dust of ages, a looters' camp with supper still in the heater, a warning sprayed in three languages]
- name: city
  aliases: [town, urban, sewer, village, street]
  summary: Towns and their sewers
  setting: fantasy
  epithets: [Gutter, Alley, Cellar, Belfry]
  lairs: [a bricked-up cellar under a respectable shop, the junction of three sewers, the pit of a shuttered theater]
  signs: [a street with no cats in it, a grating bent outward, beggars who have all moved across the river]
  finds: [a watchman's badge and his bribes, a bundle of love letters worth more unsent, a goldsmith's sample case, a set of keys to the mint, an alderman's chain of office]
- name: station
  aliases: [starport, underlevels, arcology]
  summary: Station underlevels
  setting: space
  epithets: [Duct, Conduit, Gutter, Dockside]
  lairs: [a deck that was left off the plans, the warm space behind a heat exchanger, a shipping container that no one has claimed]
  signs: [maintenance tickets that all name one corridor, a vent cover set neatly on the floor, cameras turned to face the wall]
- name: derelict
  aliases: [ship, starship, wreck]
  summary: Derelict starships
  setting: space
  epithets: [Hull, Bilge, Airlock, Scrap]
  lairs: [the last compartment that holds air, a cryo bay with one pod still running, "the bridge, in the captain's chair"]
  signs: [a barricade built from the wrong side, one life sign too many on the scanner, knocking that answers when you knock]
- name: asteroid
  aliases: [comet, moonlet]
  summary: Asteroid mines
  setting: space
  epithets: [Ore, Shaft, Regolith, Orbit]
  lairs: [a bore hole that is deeper than it was drilled, the cab of a stalled ore crawler, a pressure tent at the end of a played-out seam]
  signs: [a tether with nothing on the end, tremors that keep time with the shift bell, a claim beacon chewed off its mast]
