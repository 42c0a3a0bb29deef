# A creature takes a theme's epithet and look only if it has one of the theme's `marks`. Looks suit
# any body, signs any place indoors or out, and a virtue any trophy, be it a fang or a ring.
- name: wild
  aliases: [natural, mundane, plain, ordinary]
  summary: Nothing but what its body gives it. It is named for its habitat
  kinds: [animal, vermin, monster, humanoid, giant, plant, ooze, aberration, construct, undead, fey]
  odds: 3
  greater: [rampage, flurry]
  shot: {name: hurled stone, type: bludgeoning}
  banes: [open flame, shrill noise]
- name: frost
  spells: [ice storm, cone of cold, wall of ice, heat leech, slow]
  aliases: [ice, cold, winter, snow, frozen, icy]
  summary: Cold that slows and cracks
  epithets: [Frost, Rime, Winter, Glacier, Hoarfrost]
  habitats: [tundra, mountains, caves, ruins, sea, derelict, asteroid]
  energy: cold
  marks: [freezing wounds, killing cold]
  tricks: [black ice, icy grip, whiteout]
  greater: [blizzard]
  breath: frost breath
  ward: cold blooded
  weakness: thaws
  shot: {name: ice shard, type: cold}
  banes: [open flame, salt]
  looks: ["Icicles hang from its {hide} and chime as it moves.", "It is the blue-white of old ice, and the air smokes around it.", "Frost ferns spread over whatever it touches.", "Snow that settles on its {hide} never melts.", "It creaks like a frozen lake."]
  signs: ["a puddle frozen in mid-splash", "a trail of frost that will not melt"]
  emblems: ["a white fur collar with an icicle of glass", "three fingers lost to frostbite, as all the sworn have"]
  virtue: stays ice-cold, and keeps food fresh beside it
- name: fire
  spells: [burning hands, fireball, flame arrow, flame strike, pyrotechnics, wall of fire, overheat, explosive blast]
  aliases: [flame, burning, fiery, heat, lava]
  summary: Heat, smoke and things set alight
  epithets: [Cinder, Ember, Furnace, Pyre, Fire]
  habitats: [volcano, desert, caves, ruins, mountains, plains, city, station]
  energy: fire
  marks: [searing wounds, furnace heat]
  tricks: [set alight, smoke pall, flare up]
  greater: [firestorm]
  breath: fire breath
  ward: fireproof
  weakness: gutters
  shot: {name: gout of flame, type: fire}
  banes: [cold water, ice]
  looks: ["Coals glow through the cracks in its {hide}.", "It trails soot and sparks.", "The air above it wobbles with heat.", "It smells of hot metal, and ticks like cooling iron.", "Small flames run along its {hide} and go out."]
  signs: ["a line of scorch marks, the last still smoking", "a smell of burnt hair, and ash drifting in the air"]
  emblems: ["a handprint burned on one cheek", "a live coal carried in a cage at the belt"]
  virtue: is always warm, and will light a lamp
- name: storm
  spells: [lightning bolt, chain lightning, haste, jolting surge, arcing surge, chain surge, cosmic eddy]
  aliases: [lightning, electric, electricity, wind, air]
  summary: Lightning and gales
  epithets: [Storm, Tempest, Squall, Lightning, Gale]
  habitats: [mountains, plains, sea, desert, ruins, river, station, derelict]
  energy: electricity
  marks: [shocking wounds, forked lightning]
  tricks: [gust, static discharge, thunderclap]
  greater: [thunderhead]
  breath: lightning breath
  ward: grounded
  shot: {name: spark, type: electricity}
  banes: [lodestone, copper]
  looks: ["Blue sparks crawl over its {hide} and jump to any metal nearby.", "It is the color of a thunderhead, and flickers from within.", "It hums like a wire in the wind.", "A pale glow clings to its edges, as to a mast in a storm.", "Thunder mutters whenever it moves."]
  signs: ["everyone's hair slowly rising", "a branching scorch mark, still warm"]
  emblems: ["a branching scar, shown off with pride", "a copper rod worn upright on the back"]
  virtue: crackles an hour before any storm
- name: acid
  spells: [acid arrow, disintegrate, caustic conversion, corrosive haze]
  aliases: [caustic, corrosive, rust]
  summary: It eats through armor and flesh
  epithets: [Vitriol, Caustic, Bile, Blister, Acid]
  habitats: [marsh, caves, jungle, city, ruins, derelict, asteroid, station]
  kinds: [animal, vermin, monster, ooze, plant, aberration, dragon, construct, elemental]
  energy: acid
  marks: [caustic wounds, etching spray]
  tricks: [caustic blood, stinging fumes]
  greater: [dissolving flood]
  breath: acid breath
  ward: acid proof
  shot: {name: acid spit, type: acid}
  banes: [chalk, lime]
  looks: ["Yellow drops run off its {hide} and hiss where they land.", "It is bleached and pitted all over, and smells sharply of vinegar.", "Whatever it rests against comes away smooth and smoking.", "A sour yellow haze hangs about it.", "Whatever it has brushed against goes on fizzing long after."]
  signs: ["a lock melted like candle wax", "bones gone soft as rope"]
  emblems: ["hands bleached white to the wrist", "a badge of pitted green copper"]
  virtue: is crusted with enough acid to eat through one lock
- name: poison
  spells: [stinking cloud, cloudkill, corrosive haze, inject nanobots]
  aliases: [venomous, poisonous, toxic, venom]
  summary: Venom and bad air
  epithets: [Venom, Blackfang, Nightshade, Bane]
  habitats: [jungle, marsh, desert, forest, caves, river, sea, city, station]
  kinds: [animal, vermin, monster, ooze, plant, aberration, dragon, fey, humanoid]
  marks: [venom]
  tricks: [blinding spit, creeping numbness, miasma]
  greater: [killing air]
  breath: poison breath
  ward: poison proof
  shot: {name: barb, type: piercing}
  banes: [rue, charcoal]
  looks: ["Bands of orange and violet on its {hide} give fair warning.", "It is a wet, brilliant green, and no fly will land on it.", "It smells of bitter almonds.", "Oily beads stand on its {hide}.", "It smells sweet, like fruit left too long."]
  signs: ["a dead scavenger beside a carcass with one bite gone", "a ring of dead insects around a puddle"]
  emblems: ["lips stained black by small daily doses", "a green glass vial worn as an earring"]
  virtue: bears enough dried venom for a chemist to make three doses of antidote
- name: plague
  spells: [stinking cloud, cloudkill, harm, feeblemind, fatigue, bestow curse, rewire flesh]
  aliases: [rot, disease, rotting, diseased, decay, filth]
  summary: Rot, flies and failing strength
  epithets: [Plague, Blight, Carrion, Canker, Fever]
  habitats: [marsh, city, ruins, jungle, forest, plains, derelict, station]
  kinds: [animal, vermin, monster, ooze, plant, undead, outsider, giant, humanoid]
  marks: [wasting fever, cloud of flies]
  tricks: [miasma, retch, stench]
  greater: [pestilence]
  breath: poison breath
  ward: poison proof
  weakness: burns well
  shot: {name: gob of filth, type: acid}
  banes: [vinegar, open flame]
  looks: ["Gray mold furs one whole side of it.", "Maggots drop from its {hide} as it moves.", "It is blotched all over with stains like a map.", "It smells like a sickroom."]
  flesh looks: ["It is covered in weeping sores, and does not seem to mind.", "It should have died of what it has some time ago."]
  signs: ["a buzzing that can be heard a long way off", "food gone green in the pack overnight"]
  emblems: ["a beaked mask stuffed with herbs", "pox scars picked out in gold paint"]
  virtue: carries the sickness, and a healer could brew the cure from it
- name: shadow
  spells: [darkness, invisibility, improved invisibility, greater invisibility, mirror image, silence, fear, enervation, shadowy fleet]
  aliases: [dark, darkness, night, umbral]
  summary: Darkness, and what hides in it
  epithets: [Shadow, Gloom, Night, Dusk, Umbral]
  habitats: [caves, ruins, forest, city, marsh, derelict, asteroid, station]
  kinds: [animal, vermin, monster, ooze, aberration, dragon, fey, undead, outsider, humanoid]
  marks: [snuff the light, blurred outline]
  tricks: [steal shadow, slip aside, sapping touch]
  greater: [nightfall]
  breath: night breath
  weakness: shuns light
  shot: {name: sliver of dark, type: cold}
  banes: [sunlight, silver]
  looks: ["Hardly any light comes back from its {hide}.", "Its shadow moves first, and it follows.", "Its edges smoke away into the dark.", "Colors drain from whatever is near it.", "It is easier to see from the corner of the eye."]
  signs: ["every light burning low", "a shadow on the ground with nothing to cast it"]
  emblems: ["a band of soot across the eyes", "an unlit lantern, carried everywhere"]
  virtue: dims any light that is brought near it
- name: grave
  spells: [vampiric touch, animate dead, fear, slay living, death spell, finger of death, enervation, snuff life]
  aliases: [death, necrotic, deathly, cursed, haunted]
  summary: The chill and dread of the tomb
  epithets: [Grave, Barrow, Gallows, Dirge, Tomb]
  habitats: [ruins, marsh, city, tundra, desert, forest, derelict]
  kinds: [animal, vermin, monster, undead, fey, outsider, dragon, plant, humanoid]
  alignment: neutral evil
  marks: [sapping touch, death knell]
  tricks: [drink life, grasping dead, dreadful presence]
  greater: [open graves]
  breath: night breath
  ward: cold blooded
  weakness: shuns light
  shot: {name: bone splinter, type: piercing}
  banes: [holy, salt]
  looks: ["Grave dirt sifts endlessly from its {hide}.", "Pale corpse candles drift about it.", "A slow knocking comes from inside it, as if from under a lid.", "Scraps of winding sheet cling to its {hide}.", "It is the gray of an old headstone."]
  signs: ["a smell of wet earth and lilies", "a bell tolling where there is no bell"]
  emblems: ["a shroud worn as a sash, ready for use", "two coins on a cord, for the eyes"]
  virtue: turns cold when someone nearby is about to die
- name: stone
  spells: [armor, stoneskin, slow, wall of stone, flesh to stone, reflecting armor, telekinetic projectile]
  aliases: [earth, rock, stony]
  summary: Hard, heavy and slow to fall
  epithets: [Granite, Flint, Basalt, Stone, Slate]
  habitats: [mountains, caves, desert, ruins, volcano, asteroid]
  kinds: [animal, vermin, monster, giant, construct, elemental, dragon]
  marks: [stone skin, calcify]
  tricks: [tremor, rockfall, stone skin]
  greater: [upheaval]
  breath: grit breath
  weakness: cracks
  shot: {name: flint shard, type: piercing}
  banes: [cold iron, quicksilver]
  looks: ["A crust of gray rock patches its {hide}, with lichen in the cracks.", "At rest it is taken for a bad statue of itself.", "It grinds as it moves.", "Veins of ore glint in its {hide}.", "Fossil shells stud it here and there."]
  signs: ["a trail of fresh gravel", "a sound like a millstone turning"]
  emblems: ["a pebble carried in the cheek", "gray clay worked into the hair"]
  virtue: is veined with silver
- name: thorn
  spells: [entangle, barkskin, web, hold person, hold monster]
  aliases: [thorny, overgrown, spiny, verdant]
  summary: Briars that catch and tear
  epithets: [Thorn, Briar, Bramble, Bristle]
  habitats: [forest, jungle, marsh, plains, ruins]
  kinds: [animal, vermin, monster, plant, fey, giant, dragon, undead, construct]
  marks: [spines, snaring briars]
  tricks: [thorn volley, barbed wounds, regeneration]
  greater: [impaling thicket]
  breath: thorn breath
  weakness: burns well
  shot: {name: thorn, type: piercing}
  banes: [cold iron, salt]
  looks: ["Briars grow through its {hide} and flower where it has been wounded.", "It is wound about with living thorn, on which scraps of its victims flutter.", "Green shoots curl from its joints and turn to follow movement.", "Burrs and rose hips hang from its {hide}.", "Small white flowers open among its briars."]
  signs: ["a path that was open this morning, grown shut", "wild roses blooming out of season"]
  emblems: ["a bracelet of living briar, worn thorns inward", "a green hand painted on the breast"]
  virtue: sprouts into a thorn hedge overnight if buried
- name: blood
  spells: [vampiric touch, haste, strength, harm, blade barrier, inflict pain, rewire flesh]
  aliases: [bloody, vampiric, rabid, savage, rage]
  summary: Wounds that will not close, and a thirst for them
  epithets: [Blood, Gore, Crimson, Butcher]
  kinds: [animal, vermin, monster, giant, undead, outsider, plant, humanoid]
  marks: [barbed wounds, drink life]
  tricks: [last fury, blood mist, rend]
  greater: [red harvest]
  shot: {name: barb, type: piercing}
  banes: [silver, garlic]
  looks: ["Old blood has lacquered its {hide} in layers.", "It is slick with red, and none of it is its own.", "It turns at once toward anyone who is cut.", "It smells like a butcher's yard.", "It leaves a red trail behind it."]
  flesh looks: ["A heavy pulse beats in it, and quickens when anyone is cut."]
  signs: ["a carcass without a drop left in it", "old cuts starting to bleed again"]
  emblems: ["a red cord knotted once for each kill", "a cut palm that is never allowed to heal"]
  virtue: stops the bleeding of any wound that it touches
- name: dream
  spells: [sleep, charm person, phantasmal force, suggestion, confusion, daze, mind thrust, synaptic pulse]
  aliases: [psychic, mind, sleep, nightmare, madness, glamour]
  summary: Sleep, lures and muddled minds
  epithets: [Dream, Lullaby, Twilight, Mirage]
  kinds: [animal, vermin, monster, plant, fey, aberration, outsider, undead, dragon, humanoid]
  marks: [lull, waking dream]
  tricks: [blurred outline, luring light, stolen memory]
  greater: [shared nightmare]
  breath: poppy breath
  shot: {name: maddening whisper, type: sonic}
  banes: [cold iron, bell bronze]
  looks: ["Slow colors drift across its {hide}, and it is hard to stop watching them.", "Everyone who sees it is sure of having dreamed of it as a child.", "It moves as smoothly as something in a dream.", "No two witnesses agree on its color.", "Someone always seems to be humming, just behind it."]
  signs: ["everyone waking from the same dream", "a yawn that goes round the whole party twice"]
  emblems: ["open eyes painted on the eyelids", "a dried poppy behind one ear"]
  virtue: brings true dreams if kept by the bed
- name: crystal
  spells: [color spray, glitterdust, mirror image, shield, reflecting armor, wall of force]
  aliases: [sonic, glass, sound, thunder, echo]
  summary: Ringing glass and shattering noise
  epithets: [Crystal, Chime, Quartz, Shard, Echo]
  habitats: [caves, desert, mountains, ruins, asteroid]
  kinds: [animal, vermin, monster, construct, elemental, ooze, aberration, dragon]
  energy: sonic
  marks: [shattering note, ringing wounds]
  tricks: [dazzle, spines, thunderclap]
  greater: [shard storm]
  breath: shrieking breath
  weakness: brittle
  shot: {name: glass splinter, type: piercing}
  banes: [wet felt, lead]
  looks: ["Clear prisms jut from its {hide} and ring whenever it moves.", "It is half transparent, and throws rainbows on the walls.", "A thin, steady note comes off it, like a finger on a wine glass.", "Light breaks into colors on its {hide}.", "Every sound near it comes back a tone higher."]
  signs: ["every bottle and lens cracking at once", "an echo that comes back before the shout"]
  emblems: ["a tuning fork on a chain", "a splinter of quartz set in the brow"]
  virtue: repeats the last words that were spoken near it
- name: sun
  spells: [bless, color spray, glitterdust, fireball, flame strike, protection from evil, overheat, wall of fire]
  aliases: [light, radiant, holy, bright, star]
  summary: A glare that blinds and burns
  epithets: [Sun, Dawn, Radiant, Halo, Beacon]
  habitats: [desert, plains, mountains, ruins, asteroid, station]
  kinds: [animal, vermin, monster, construct, outsider, fey, dragon, elemental, humanoid]
  energy: fire
  marks: [dazzle, burning glare]
  tricks: [brand, warding sign, flare up]
  greater: [second sun]
  breath: fire breath
  ward: fireproof
  shot: {name: ray of light, type: fire}
  banes: [jet, obsidian]
  looks: ["Light leaks through its {hide}, as from a shuttered lamp.", "It is the color of new gold, and casts no shadow.", "A ring of white fire stands behind it, whichever way it turns.", "Motes of gold drift up from its {hide}.", "It is hard to look at for long."]
  signs: ["a glow like dawn, from the wrong direction", "the outlines of its victims bleached into a wall"]
  emblems: ["a polished brass disk on the brow", "eyes gone pale from staring at the sun"]
  virtue: shines like a candle for a year and a day
- name: tide
  spells: [slow, ice storm, conjure elemental, grease, cosmic eddy]
  aliases: [water, drowned, brine]
  summary: Water that drags and drowns
  epithets: [Tide, Brine, Undertow, Flood, Drowning]
  habitats: [sea, river, marsh]
  kinds: [animal, vermin, monster, ooze, undead, elemental, fey, giant, dragon, plant]
  marks: [undertow, drowning lungs]
  tricks: [breaking wave, whiteout]
  greater: [maelstrom]
  breath: scalding breath
  weakness: conducts
  shot: {name: jet of water, type: bludgeoning}
  banes: [dry sand, open flame]
  looks: ["Water streams from its {hide} without ever running out.", "It is hung with weed and tiny shells.", "The water near it slopes the wrong way.", "Barnacles crust its {hide}.", "The sound of surf comes from somewhere inside it."]
  signs: ["puddles that fill from below", "a taste of salt, and ears popping"]
  emblems: ["a sodden rope worn round the neck", "a shell tied over one ear"]
  virtue: drips a cup of fresh water every hour
- name: void
  spells: [magic missile, darkness, dimension door, disintegrate, force blast, control gravity, gravitational singularity, call cosmos]
  aliases: [gravity, cosmic, eldritch, warp]
  summary: Weight and distance gone wrong
  epithets: [Void, Rift, Eclipse, Null, Hollow]
  habitats: [ruins, caves, mountains, desert, asteroid, derelict, station]
  kinds: [monster, aberration, outsider, construct, ooze, undead, dragon, elemental, vermin]
  marks: [inward fall, crushing weight]
  tricks: [slip aside, blurred outline, stolen memory]
  greater: [collapse]
  breath: night breath
  ward: cold blooded
  shot: {name: mote of nothing, type: cold}
  banes: [lead, sunlight]
  looks: ["Unfamiliar stars show through its {hide}.", "Dust and small stones circle it in slow orbits.", "It looks equally far away from wherever you stand.", "Straight lines bend a little as they pass behind it.", "Sounds from it arrive a moment late."]
  signs: ["dropped things falling slightly sideways", "a perfect sphere missing from a wall"]
  emblems: ["a black disk tattooed on the tongue", "a plumb line that hangs askew"]
  virtue: weighs nothing, and falls slowly upward
