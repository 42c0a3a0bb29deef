# Advice to the GM. It names no ability, so it is true of any build. What has no mind has `instincts`,
# a beast has `approaches` and `retreats`, and whatever thinks has `schemes` and `escapes`. None
# leaves at half health, which is when a last resort such as a rage begins.
- name: bruiser
  aliases: [brawler, frontline, melee]
  summary: Hits hard, and is easy to hit
  damage: 1.1
  defense: 0.88
  closes: yes
  tricks: [last fury, charge, shove]
  instincts: [Goes for the nearest living thing, Heads for the largest knot of foes by the straightest way, Turns on whoever hit it last, Goes for whoever moves the most]
  approaches: [Goes straight for the biggest foe and stays there, Crashes into the middle of the party, Turns on whoever hurt it last, Makes a great show first and attacks whoever does not back away]
  retreats: [Does not notice that the fight is lost until too late, Backs off only when badly hurt, Loses interest once no one stands up to it]
  schemes: [Calls out the strongest-looking foe and ignores the rest, Wades into the middle of the party and lets them come, "Smashes something, and goes for whoever flinches", Goes through the front rank to get at whoever is giving orders, Blocks the way out before anything else]
  escapes: [Yields to anyone who proves the stronger, Is too proud to run while anyone is watching, Stops at a quarter of full health and offers to change sides, Backs off when badly hurt and swears to come back]
- name: ambusher
  aliases: [ambush, sneaky, stealthy, hunter]
  summary: Strikes first, from hiding
  damage: 1.05
  toughness: 0.92
  marks: [ambush]
  tricks: [camouflage, pounce, grab]
  instincts: [Keeps still until someone is within reach, Stirs only when a footfall comes close, Lies hidden where others have passed before and takes the first to come by, Stays hidden until something brushes against it]
  approaches: [Lets the party pass and takes the last in line, Waits at a narrow place until the party is strung out, Lies up beside the remains of its last meal and waits for someone to stoop, Picks whoever is smallest or already wounded]
  retreats: [Breaks off if no one is down by the third round and tries again later, Slips away when surrounded and follows at a distance, Bolts for its lair at a quarter of full health]
  schemes: [Leaves something worth picking up in plain view and waits beside it, Waits until the party is split by an obstacle, Strikes at whoever has the last watch before dawn, Makes a noise on one side and comes from the other, Lets the armored ones pass and takes the last in line]
  escapes: [Breaks off if no one is down by the third round and tries again later, Flees when badly hurt by a way picked beforehand, Slips away when surrounded and follows at a distance, "If caught, trades useful news for a head start"]
- name: skirmisher
  aliases: [harrier, fast, quick, swift]
  summary: Quick, and hard to pin down
  defense: 1.12
  toughness: 0.9
  tricks: [hamstring, riposte, pounce]
  instincts: [Makes for the loudest noise, Goes for whoever is running, Turns from one foe to the next as each comes near, Is drawn to whoever is farthest from the others]
  approaches: [Circles wide to reach whoever is at the back, Darts at one flank to draw a pursuer away from the rest, Keeps moving and changes targets often, Harries whoever is slowest or carries the most]
  retreats: [Breaks off when badly hurt and comes back when the party rests, Breaks off once three foes close in together, Flees at a quarter of full health and does not come back]
  schemes: [Circles wide to reach whoever wears the least armor, Taunts one foe into giving chase alone, Keeps moving and tries never to fight two at once, Goes for whoever seems to be the healer, Turns on whichever foe has strayed from the rest]
  escapes: [Breaks off when badly hurt and comes back when the party rests, Breaks off once three foes close in together, "Flees when badly hurt, and leads any pursuit over the worst ground", "Runs when badly hurt, dropping something valuable to delay the chase"]
- name: shooter
  aliases: [artillery, sniper, ranged, spitter]
  summary: Attacks from a distance
  damage: 0.9
  toughness: 0.88
  shoots: yes
  tricks: [pinning shot]
  instincts: [Stays where it is and shoots at whatever moves, Shoots at the nearest foe, Shoots at whoever makes the most noise]
  approaches: [Keeps to a place that is hard to reach, Starts as soon as anything comes within range, Keeps an obstacle in front and picks on anyone who shoots back]
  retreats: [Gives up its place when two foes get close, Flees when badly hurt, Loses interest once the party reaches cover]
  schemes: [Picks a place that is hard to reach and stays there, Starts from behind cover as far off as possible, Picks off spellcasters and healers first, Covers a stretch of open ground that the party has to cross, Shoots first at whoever gives the orders]
  escapes: [Falls back to a second position when two foes get close, Surrenders if cornered and badly hurt, Withdraws once the party reaches cover and sets up farther on]
- name: controller
  aliases: [trickster, trapper, tricky]
  summary: Hinders foes, and has one more trick than others
  damage: 0.9
  toughness: 0.92
  extra tricks: 1
  instincts: [Fixes on the first foe to come near and ignores the rest, Turns toward the thickest crowd, Is drawn to the warmest body]
  approaches: [Waits in a narrow place where the party must bunch up, Deals with the nearest foe first and then goes for the weakest, Tries to cut one foe off from the others]
  retreats: [Gives up once it has lost three quarters of its health, Retreats when badly hurt toward ground that is worse for pursuers, Backs away when it is surrounded]
  schemes: [Picks a narrow place where the party must bunch up, Keeps away from the strongest foe and works on the weakest, Keeps the party talking until they stand in the right place, Tries to cut one foe off from the others, Hangs back until the party is committed]
  escapes: [Leaves after three rounds in which nothing has worked, Offers a bargain at a quarter of full health and keeps to the letter of it, Abandons any allies when the fight turns, "Offers a truce when badly hurt, and keeps it for about a day"]
- name: guardian
  aliases: [defender, protector, armored]
  summary: Holds one place, and is hard to hurt
  defense: 1.12
  damage: 0.88
  tricks: [brace, shove]
  instincts: [Attacks whatever enters its ground and goes no farther, Stays in the one doorway or gap and attacks whoever tries to pass, Ignores anyone who keeps twenty paces off]
  approaches: [Gives one clear warning and then blocks the way, Holds the mouth of its lair and will not be drawn out, Ignores anyone who keeps back and attacks whoever is nearest to its lair]
  retreats: [Never pursues past the edge of its territory, Stops as soon as the intruders turn back, Gives ground step by step toward its lair and dies there]
  schemes: [Asks the party's business once and then blocks the way, Holds the narrowest point and will not be drawn out of it, Raises the alarm first and then plays for time, Stands over whoever or whatever the party came for]
  escapes: [Never pursues and never leaves the post, Stops as soon as the intruders turn back, Stands aside for anyone with a good enough token or story, Yields only if promised that the thing guarded will be left alone]
- name: leader
  aliases: [boss, chief, alpha, commander, captain, queen, king]
  summary: Makes its allies better
  damage: 0.95
  marks: [rally]
  tricks: [second wind, rattling cry]
  titles: [Elder, Tyrant]
  instincts: [Stays in the middle of its followers and goes for whoever breaks through, Goes for the nearest foe with the others close behind]
  approaches: [Lets its followers test the party and then goes for whoever is hurt, Takes the lead itself and picks the largest foe, Stays behind its followers until one of them falls]
  retreats: [Leads the flight when half of its followers are down, Covers the escape of its followers and leaves last, Fights on while any of its followers is standing]
  schemes: [Sends any followers in first and joins where the line bends, Singles out whoever gives the party's orders, Offers terms first and makes an example of whoever refuses them, Points all followers at one foe at a time]
  escapes: [Calls the retreat when half of the followers are down, Will not run while any follower is watching, Sacrifices the followers to cover an escape, Asks for a parley when the second follower falls]
- name: minion
  aliases: [mook, grunt, lesser, follower]
  summary: Simple to run in numbers, with one trick fewer
  extra tricks: -1
  tricks: [pack tactics]
  instincts: [Goes for the nearest living thing, Joins whichever fight is nearest, Presses in behind any others of its kind]
  approaches: [Waits for numbers and then piles on one foe, Goes for whoever is already fighting someone else, Goes for anyone who has fallen or strayed]
  retreats: [Scatters when half of the group falls, Flees when it is the last one standing, "Flees when badly hurt, and brings back others"]
  schemes: [Waits for numbers and then piles on one foe, Goes for whoever is already fighting someone else, Goes in with the rest and tries not to be first, Shouts for help before doing anything else]
  escapes: [Scatters when the leader or half of the group falls, Surrenders when left alone and tells all, Breaks off when badly hurt to fetch others]
