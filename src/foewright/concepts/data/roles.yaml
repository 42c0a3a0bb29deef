# An approach or a retreat is advice to the GM. It names no ability, so it is true of any build.
- name: bruiser
  aliases: [brawler, frontline, melee]
  summary: Hits hard, and is easy to hit
  damage: 1.1
  defense: 0.88
  tricks: [last fury, charge, shove]
  approaches: [Goes straight for the biggest foe and stays there, Wades into the middle of the party and lets them come, "Turns on whoever hurt {it} last", Makes a great show first and attacks whoever does not back away]
  retreats: [Does not notice that the fight is lost until too late, Backs off only when badly hurt and alone, Loses interest once one foe is down and can be dragged away]
- name: ambusher
  aliases: [ambush, sneaky, stealthy, hunter]
  summary: Strikes first, from hiding
  damage: 1.05
  toughness: 0.92
  marks: [ambush]
  tricks: [camouflage, pounce, grab]
  approaches: [Lets the party pass and takes the last in line, Waits at a crossing or a climb until the party is split, Leaves something worth picking up in plain view and waits beside it, Comes at the camp in the last hour before dawn]
  retreats: [Breaks off if no one is down by the third round and tries again later, Slips away when surrounded and follows at a distance, Flees at half health by a way picked beforehand]
- name: skirmisher
  aliases: [harrier, fast, quick, swift]
  summary: Quick, and hard to pin down
  defense: 1.12
  toughness: 0.9
  tricks: [hamstring, riposte, pounce]
  approaches: [Circles wide to reach whoever wears the least armor, Darts at one flank to draw a pursuer away from the rest, Keeps to open ground and changes targets often, Harries whoever is slowest or carries the most]
  retreats: [Runs when cornered or at half health and comes back when the party rests, Gives up once two foes close in together, Leads any pursuit over the worst ground for miles]
- name: shooter
  aliases: [artillery, sniper, ranged, spitter]
  summary: Attacks from a distance
  toughness: 0.88
  shoots: yes
  tricks: [pinning shot]
  approaches: [Takes a high place with one way up, Starts at long range from behind cover, Keeps an obstacle in front and picks on anyone who shoots back, Covers a stretch of open ground that the party has to cross]
  retreats: [Falls back to a second perch when a foe gets close, Flees after one solid hit in melee, Withdraws once the party reaches cover]
- name: controller
  aliases: [trickster, trapper, tricky]
  summary: Hinders foes, and has one more trick than others
  damage: 0.9
  toughness: 0.92
  extra tricks: 1
  approaches: [Picks a narrow place where the party must bunch up, Hinders the strongest foe and then goes for the weakest, Hangs back until the party is committed, Tries to cut one foe off from the others]
  retreats: [Leaves as soon as two tricks in a row have failed, Retreats at half health toward ground that is worse for pursuers, Abandons any allies when the fight turns]
- name: guardian
  aliases: [defender, protector, armored]
  summary: Holds one place, and is hard to hurt
  defense: 1.12
  damage: 0.88
  tricks: [hunker down, shove, riposte]
  approaches: [Gives one clear warning and then blocks the way, Holds the narrowest point and will not be drawn out of it, "Ignores anyone who keeps back and attacks whoever is nearest to what {it} guards"]
  retreats: [Never pursues and never leaves the post, Stops the moment that the intruders turn back, Gives ground step by step toward the lair and dies there]
- name: leader
  aliases: [boss, chief, alpha, commander, captain, queen, king]
  summary: Makes its allies better
  damage: 0.95
  marks: [rally]
  tricks: [second wind, rattling cry]
  titles: [Elder, Tyrant, Matriarch]
  approaches: [Sends any followers in first and joins where the line bends, Singles out whoever gives the party's orders, Stays where every follower can see and makes an example of the first foe to come close]
  retreats: [Calls the retreat when half of the followers are down, Cannot be seen to run and so fights on while any follower watches, Spends the followers to cover an escape]
- name: minion
  aliases: [mook, grunt, lesser, follower]
  summary: Simple to run in numbers, with one trick fewer
  extra tricks: -1
  tricks: [pack tactics]
  approaches: [Waits for numbers and then piles on one foe, Attacks whoever is already fighting someone else, Rushes in with the rest and tries not to be first]
  retreats: [Scatters when the leader or half of the group falls, Runs when left alone, Flees at the first wound and fetches others]
