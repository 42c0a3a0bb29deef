# The first rank of a plan is its leader. A plan's name and aliases are words that ask for it.
# No line may claim a power, since the same line is printed whatever the creature was built with.
# A line of a plan with no `setting` must suit both a fantasy land and a space station.

# Factions of people
- name: gang
  aliases: [crew]
  kind: faction
  bodies: [raider, thief]
  kinds: [humanoid]
  wicked: yes
  names: ["The {sign} Gang", "The {sign} Crew", "The {sign} Runners"]
  ranks:
    - {title: Boss, bodies: [thief], roles: [leader], named: yes, summary: "Decides who is robbed, and takes the first share."}
    - {title: Hexer, bodies: [mage], roles: [controller], share: 0.7, summary: "Paid double, trusted by nobody, and kept well away from the takings."}
    - {title: Enforcer, extends: Thug, share: 0.6, count: 1d2, summary: "A thug who has lasted, and is sent to collect from those who are late."}
    - {title: Lookout, bodies: [archer, soldier], roles: [shooter], share: 0.4, count: 1d2+1, summary: "Watches the way in from somewhere high, and whistles once for strangers."}
    - {title: Thug, bodies: [raider], roles: [bruiser], share: 0.3, count: 1d4+2, morale: Runs when half of the gang is down., summary: "Joined for the meals, and is brave in company."}
  places:
    - a toll post that they seized and still run
    - a storehouse whose owner is paid to be away
    - the back rooms of the only drinking place for a day's travel
    - a wreck that they have fitted with bunks and a gaming table
    - a shut-down workshop with a new lock and three ways out
  hooks:
    - They tax everything that crosses their ground, and have begun to give receipts.
    - They are one job away from paying off a creditor whom they will not name.
    - They stole something that they cannot sell, and its owner is getting closer.
    - They sell protection, and to their own surprise have started to provide it.
    - They are buying up debts, and will call them all in on the same day.
    - They took a hostage whose family has offered to pay them to keep her.
    - Someone is committing far worse crimes under their sign, and they want it stopped.
    - They have the plans of a vault, all but one page, which the party has just picked up.
  tactics:
    - One {Thug} picks a quarrel in the open, while the rest close in behind.
    - The {Lookout}s let the party walk in, and shoot only when the {Thug}s have blocked the way out.
    - "{Boss} talks for as long as it takes the others to get into place."
    - They all go for whoever carries the most, take it, and run in different directions.
  weak points:
    - The {Enforcer}s were promised a share that never came.
    - The {Hexer} reports to someone else every night.
    - "{Boss} is ill, and has hidden it from everyone."
    - Half of the {Thug}s have family among the people they rob.
    - Only {Boss} knows where the takings are, so nobody dares to let {Boss} come to harm.
    - The {Lookout}s change over at dusk, and the relief is always late.
- name: company
  aliases: [mercenaries, garrison]
  kind: faction
  bodies: [soldier, archer, commoner]
  names: ["The {sign} Company", "The {sign} Guard", "The {sign} Irregulars"]
  ranks:
    - {title: Captain, bodies: [soldier], roles: [leader], named: yes, summary: "Holds the contract, and knows every name on the muster."}
    - {title: Adept, bodies: [mage], roles: [controller], share: 0.7, summary: "Ranks as an officer, and has never once stood a watch."}
    - {title: Sergeant, extends: Guard, share: 0.6, count: 1d2, summary: "Has buried enough recruits to be careful with these."}
    - {title: Marksman, bodies: [archer, soldier], roles: [shooter], share: 0.4, count: 1d2+1, summary: "Paces out the ranges before every fight, and marks them."}
    - {title: Guard, bodies: [soldier], roles: [guardian], share: 0.3, count: 1d4+2, morale: "Holds until ordered back, or until no officer is left standing.", summary: "Drilled, bored, and several months behind in pay."}
  places:
    - a camp laid out by the book, with a barrier and a password
    - the house of the last client who failed to pay
    - a border post that both sides think the other has abandoned
    - a supply depot that they have walled in with its own crates
  hooks:
    - Their employer is dead, and they are holding the place until somebody pays them.
    - They have been hired by both sides, and are putting off the day.
    - They are hunting a deserter who took the pay chest and the colors.
    - They want a place to retire to, and have chosen one that is occupied.
    - They are escorting a sealed box, with orders to leave no one who has seen it.
    - Nobody has told them that the war is over, and somebody is making sure of that.
    - They need ten more names on the muster by inspection day, willing or not.
    - They were paid to lose a battle, won it by accident, and are now wanted by everyone.
  tactics:
    - The {Guard}s hold a narrow place in pairs, while the others shoot over them.
    - They fall back in good order, onto ground that a {Marksman} has already paced out.
    - "{Captain} offers terms once, and keeps to them."
    - They all strike the one foe that a {Sergeant} points at, and carry off their own wounded.
  weak points:
    - The {Sergeant}s have agreed on the order that they will refuse.
    - "{Captain} forged the contract."
    - The {Adept} has had a better offer, and wants a reason to take it.
    - The {Guard}s would go home for one month's wages.
    - Their contract ends at midnight on a day that is written in it, and they will stop on the stroke.
    - They obey any order that comes on the right paper.
- name: cult
  aliases: [sect]
  kind: faction
  bodies: [cultist, priest, mage]
  wicked: yes
  names: ["The Order of the {sign}", "The Children of the {sign}", "The {sign} Communion"]
  ranks:
    - {title: Prophet, bodies: [priest], roles: [leader], named: yes, summary: "Alone hears the voice, and passes on what it wants."}
    - {title: Champion, extends: Zealot, share: 0.7, summary: "Came through the rite that the others are still waiting for."}
    - {title: Cultist, bodies: [cultist], roles: [controller], share: 0.5, count: 1d2, summary: "Knows a third of the secret, and believes that to be all of it."}
    - {title: Watcher, bodies: [archer, soldier], roles: [shooter], share: 0.4, count: 1d2, summary: "Keeps the curious away from the meetings, and the faithful in."}
    - {title: Zealot, bodies: [raider], roles: [bruiser], share: 0.3, count: 1d4+2, morale: Fights to the death while the prophet is watching., summary: "Gave up a trade and a family for this, so it has to be true."}
  places:
    - a hostel for travelers, with more beds going in than guests coming out
    - another faith's shrine, with the statues turned to the wall
    - a dig that has gone far deeper than its permit
    - a model settlement where everyone is always smiling
  hooks:
    - They are digging toward something, and work in shifts so that the singing never stops.
    - They have named the day on which the world ends, and mean to be proved right.
    - They feed the poor, and pick one in twenty to stay behind.
    - They are gathering the seven parts of a body, and have five.
    - They believe that one of the party is the promised vessel.
    - Their rite keeps something asleep, and they have run out of volunteers.
    - They cured the governor's child, and have come to name their fee.
    - They are buying every copy of one dull book, and burning all but the last page.
  tactics:
    - The {Zealot}s throw themselves in the way of anyone who makes for {Prophet}.
    - They try to take one of the party alive, and leave as soon as they have.
    - They welcome the party, share a meal, and bar the doors during the blessing.
    - Half of them go on with the rite whatever happens, and the rest buy time.
  weak points:
    - "{Prophet} has heard nothing for a year, and is making it up."
    - The {Champion} has started to hear the voice too, and it says other things.
    - One of the {Zealot}s joined to get a sister out.
    - The {Cultist}s have compared their secrets, and they do not match.
    - They must all kneel, eyes shut, whenever a certain bell is rung.
    - Nobody may question anyone who wears the sign, and the sign is easy to copy.

# Factions of monsters
- name: tribe
  aliases: [clan, warband]
  kind: faction
  bodies: [ogre, troll, ghoul]
  kinds: [humanoid, giant, monster]
  thinks: yes
  names: ["The {sign} {group}"]
  ranks:
    - {title: Chief, roles: [leader], summary: "This {stem} rules for as long as it keeps winning, and wears something of each that it beat."}
    - {title: Trickster, roles: [controller], share: 0.7, summary: "A stooped {stem} that advises the chief, and advised the last one too."}
    - {title: Veteran, extends: Warrior, share: 0.6, count: 1d2, summary: "A {stem} that is scarred all over. The others leave it room."}
    - {title: Hunter, roles: [shooter], share: 0.4, count: 1d2+1, summary: "A lean {stem} that ranges ahead of the rest, and is seen last."}
    - {title: Warrior, typical: yes, roles: [bruiser, skirmisher], share: 0.3, count: 1d4+2}
  hooks:
    - Something worse drove them from their home, and it is following.
    - They are taking captives to trade for one of their own.
    - They hold that a treaty gave them this place, and they can produce it.
    - They are hoarding metal, and will not say what they are making.
    - They raid only those who refused them shelter in a bad year.
    - A stranger has been giving them good weapons and bad advice.
    - They have raised a lost child as their own, and the parents have just found out.
    - Their young must each bring back a trophy by the new year, and there are a great many young.
  tactics:
    - The {Warrior}s make a noisy rush and run away, back past the waiting {Hunter}s.
    - The {Chief} demands single combat, and the rest keep to that while it is winning.
    - They wear the party down for a night with noise and stray shots, and come at dawn.
    - They go for the baggage and the lights first.
  weak points:
    - A {Veteran} would challenge the {Chief}, given a little help.
    - The {Trickster} has been inventing the omens.
    - The {Hunter}s trade with the enemy on the quiet.
    - The {Warrior}s have not had their share for a month.
    - They cannot harm anyone who has eaten with them.
    - They follow whoever holds the {Chief}'s standard, and it is not well guarded.
- name: court
  aliases: [coven, cabal]
  kind: faction
  bodies: [hag, siren, wraith]
  kinds: [fey, outsider, aberration, dragon]
  thinks: yes
  names: ["The Court of the {sign}", "The {sign} Compact"]
  ranks:
    - {title: Sovereign, roles: [leader], summary: "The eldest {stem}, to which all the others owe something."}
    - {title: Schemer, roles: [controller], share: 0.7, summary: "This {stem} keeps the list of who owes what, and is always polite."}
    - {title: Favorite, extends: Retainer, share: 0.6, count: 1d2, summary: "A {stem} that is in favor this season, and will do anything to stay so."}
    - {title: Retainer, typical: yes, roles: [skirmisher, bruiser, ambusher, guardian], share: 0.35, count: 1d3+1}
  hooks:
    - The locals' grandparents promised them something, and it has fallen due.
    - They have a wager on which of two families will ruin the other first, and both sides cheat.
    - They lack one member for a ceremony, and are looking the party over.
    - One of them has fled with a secret, and is hiding among people.
    - They grant any petition, and the price is always paid by a neighbor.
    - They are at war with another court, and fight it entirely with borrowed mortals.
  tactics:
    - The {Retainer}s fight first, each to impress, until the {Sovereign} loses patience.
    - The {Schemer} makes each of the party a private offer before any blow is struck.
    - They separate the party with courtesies, and fall on whoever is alone.
  weak points:
    - They keep the exact words of any bargain, however ruinous.
    - Any {Retainer} would gladly see a {Favorite} fail.
    - The {Schemer} has left one debt off the list, and it is the {Sovereign}'s.
    - None may strike before the {Sovereign} has, and it loves to be flattered.
- name: legion
  kind: faction
  bodies: [wight, skeleton, zombie]
  names: ["The {sign} Legion", "The Dead of the {sign}", "The {sign} Vigil"]
  ranks:
    - {title: Marshal, bodies: [wight], roles: [leader], summary: "It alone remembers what they died for."}
    - {title: Mourner, bodies: [wraith], roles: [controller], share: 0.7, summary: "It goes ahead of the others, calling the roll."}
    - {title: Veteran, extends: Corpse, share: 0.6, count: 1d2, summary: "A corpse that has been put down and got up again so often that it is mostly stitches."}
    - {title: Sentry, bodies: [skeleton], roles: [shooter], share: 0.4, count: 1d2+1, summary: "It still stands its watch, at the same hours."}
    - {title: Corpse, bodies: [zombie], roles: [bruiser], share: 0.3, count: 1d4+2, summary: "It keeps its place in the line."}
  hooks:
    - They are marching home, in a straight line, and a settlement is in the way.
    - They were never paid, and are collecting from the heirs.
    - They are still guarding against an enemy, and they are right to.
    - Each year they replace their losses from the nearest living people, to the exact number.
    - Someone has carried off their standard, and they are following it.
    - They fight their last battle again each night, and it has begun to go differently.
  tactics:
    - The {Corpse}s come on at a walk and never stop, while the rest keep behind them.
    - They lie among the truly dead until the party is in the middle.
    - They make the same three moves that they made in their last battle, in the same order.
  weak points:
    - Without the {Marshal}, each repeats its last order for ever.
    - They still obey the signal to stand down, if anyone can find out what it was.
    - They let pass anyone in the colors of their own side.
    - One whose name is spoken aloud stops to listen.
- name: unit
  aliases: [squadron]
  kind: faction
  setting: space
  bodies: [robot, drone]
  names: ["Unit {sign}", "The {sign} Protocol"]
  ranks:
    - {title: Overseer, bodies: [robot], roles: [leader], summary: "It holds the only copy of their orders."}
    - {title: Jammer, bodies: [drone], roles: [controller], share: 0.6, summary: "It repeats a calm request to cooperate."}
    - {title: Breacher, extends: Warden, share: 0.6, count: 1d2, summary: "A warden that has been rebuilt with the best parts of three others."}
    - {title: Gunner, bodies: [drone], roles: [shooter], share: 0.4, count: 1d2+1, summary: "It keeps to the corners of the ceiling."}
    - {title: Warden, bodies: [robot], roles: [guardian], share: 0.35, count: 1d3+1, summary: "It has a number stenciled where a face would be."}
  hooks:
    - They are enforcing a quarantine that was lifted ninety years ago.
    - Their owner went bankrupt, and they are repossessing on behalf of every creditor at once.
    - They are building one more of themselves each month, out of whatever comes by.
    - They have one living person left to protect, who would very much like to leave.
    - A clerical error has listed one of the party as stolen property.
    - They have voted to stop taking orders, and are holding the place until that is recognized.
  tactics:
    - The {Warden}s seal the doors one by one, and herd the party toward the {Gunner}s.
    - They announce each step five seconds before they take it.
    - They all turn on whoever did the most harm in the last few seconds.
  weak points:
    - Cut off from the {Overseer}, each goes back to its dock and waits.
    - They must stop to record any complaint that is made in the proper form.
    - They cannot see anyone in a maintenance uniform as a threat.
    - A third of them are always away recharging, on a timetable that is posted on the wall.

# Packs
- name: hunters
  kind: pack
  kinds: [animal, monster, dragon]
  thinks: no
  names: ["The {stem} {group}"]
  ranks:
    - {title: Alpha, roles: [leader], summary: "The {stem} that leads the others, and eats first."}
    - {title: Elder, extends: Adult, share: 0.75, count: 1d2, summary: "An old and scarred {stem} that wastes no effort."}
    - {title: Adult, typical: yes, called: "{stem}", roles: [skirmisher, bruiser, ambusher], share: 0.5, count: 1d4+1}
    - {title: Yearling, young: yes, roles: [minion], share: 0.25, count: 1d3, summary: "A young {stem} that copies the others a moment late."}
  hooks:
    - Their usual prey is gone, and they have learned that travelers are slower.
    - They are following someone who carries one of their young.
    - They are on the move to a breeding ground, and a settlement has been built on it.
    - Someone has been feeding them, always at the same door.
    - They have driven off every rival, and are widening their range each week.
    - They were brought here to be hunted for sport, and the hunters have not come back.
    - They are fleeing something, and their trail leads straight back to it.
    - One of them has swallowed a key that several people want.
  tactics:
    - Two show themselves in front, and the {Alpha} comes from the side with the rest.
    - They trail the party for a while first, to learn who lags or limps.
    - The {Yearling}s drive the prey, with a great deal of noise, to where the others wait.
    - They drag off the first to fall, and the {Alpha} covers their going.
  weak points:
    - Without the {Alpha} they fall to fighting among themselves.
    - They will leave any kill to answer a {Yearling}'s cry.
    - An {Elder} was raised by hand, and still knows its name.
    - They do not follow past the edge of their range.
    - After a big meal they sleep for two days, with only a {Yearling} on watch.
    - They give way to anything that faces down the {Alpha}.
- name: herd
  kind: pack
  bodies: [bull, horse, boar, whale]
  names: ["The {stem} {group}"]
  ranks:
    - {title: Monarch, roles: [leader], summary: "The {stem} that the others follow. It has never been made to turn aside."}
    - {title: Challenger, extends: Adult, share: 0.75, count: 1d2, summary: "A {stem} in its prime, looking for something to beat."}
    - {title: Adult, typical: yes, called: "{stem}", roles: [bruiser, skirmisher], share: 0.5, count: 1d4+1}
    - {title: Yearling, young: yes, roles: [minion], share: 0.25, count: 1d3, summary: "A young {stem} that is curious about everything."}
  hooks:
    - Their yearly route has not changed, but a settlement has been built across it.
    - They are sacred to the locals, who are being ruined by them and cannot be seen to mind.
    - It is the mating season, and they take everything that moves for a rival.
    - They have settled on the only way through, and will stay until the young are grown.
    - Someone is driving them, a little each night, toward a neighbor's property.
    - The {Monarch} has an old barb in its side, and takes it out on whoever carries another.
  tactics:
    - They ring the {Yearling}s, and the {Monarch} comes out alone to give one warning.
    - When one rushes they all do, straight through, and then take a while to turn.
    - They ignore the party until someone comes between two of them.
  weak points:
    - They go wherever the {Monarch} goes, and it can be baited.
    - A {Challenger} will turn on the {Monarch} as soon as it is hurt.
    - They lose interest in anything that keeps perfectly still.
    - They will not leave a {Yearling} that is stuck, and remember who freed it.
- name: brood
  aliases: [nest, hive, colony]
  kind: pack
  bodies: [lizard, toad, serpent, squid]
  kinds: [vermin, ooze, plant, aberration]
  thinks: no
  names: ["The {stem} {group}", "The {stem} Brood"]
  ranks:
    - {title: Queen, roles: [leader], summary: "The swollen {stem} from which all the others came."}
    - {title: Keeper, extends: Adult, share: 0.75, count: 1d2, summary: "A {stem} that has been fed on the best of everything, and never leaves the queen."}
    - {title: Adult, typical: yes, called: "{stem}", roles: [skirmisher, bruiser, ambusher], share: 0.45, count: 1d4+1}
    - {title: Spawn, young: yes, roles: [minion], share: 0.2, count: 1d4+1, summary: "A new {stem}, still soft and pale."}
  hooks:
    - They came in with a cargo, and the rest of that cargo has been sent on.
    - They double in number each month, and the locals have been counting.
    - Someone has been harvesting from them, and has stopped coming to market.
    - They have undermined something that a great many people stand on.
    - They were brought in to get rid of a lesser pest, and did.
    - A second {Queen} is nearly grown, and will need somewhere to go.
  tactics:
    - They come a few at a time from every side, and faster the nearer the party is to the {Queen}.
    - The {Spawn} go first and are not missed. The rest wait to see what killed them.
    - They all turn on whoever last killed one of them.
  weak points:
    - They know one another by smell, and the smell rubs off.
    - If the {Queen} is threatened, all the others drop everything and go back.
    - They are sluggish for an hour after dawn.
    - They follow their own trails exactly, even one that has been moved.
- name: horde
  aliases: [mob]
  kind: pack
  bodies: [tree, skulker, watcher]
  kinds: [undead, construct, elemental, outsider, fey, humanoid, giant]
  names: ["The {stem} {group}"]
  ranks:
    - {title: Tyrant, roles: [leader], summary: "The first {stem}, and the worst. The others gather wherever it is."}
    - {title: Ravager, extends: Straggler, share: 0.7, count: 1d2, summary: "A {stem} that has come through many fights, and is the harder for them."}
    - {title: Straggler, typical: yes, called: "{stem}", roles: [bruiser, skirmisher, minion], share: 0.4, count: 1d4+2}
  hooks:
    - Whoever set them loose is still alive, and keeps one day ahead of them.
    - They go round the same five places in turn, and the next is holding a wedding.
    - They are carrying something heavy, in turns, toward somewhere.
    - They were shut in for a long time, and the party's employer opened the door.
    - They take one sort of thing from every place that they wreck, and leave all else.
    - They have stopped outside one house, and are waiting.
  tactics:
    - They come all together, with the {Tyrant} in the thick of them.
    - They spread out to surround the party, and close in when the {Tyrant} does.
    - The {Tyrant} hangs back until it has seen who is dangerous, and then goes for that one.
  weak points:
    - Without the {Tyrant} they drift apart within the hour.
    - They always take the straightest way, whatever has been put in it.
    - They make for the loudest noise, and can be led by it.
    - They jam any narrow place, each trying to be first.

# Lairs
- name: den
  kind: lair
  kinds: [animal, vermin, monster, dragon, ooze, plant, aberration]
  names: ["The Lair of the {stem}", "The Den of the {stem}"]
  ranks:
    - {title: Master, typical: yes, called: "{stem}", roles: [guardian, bruiser], place: In the innermost part}
    - {title: Young, young: yes, called: "Young {stem}", roles: [minion], share: 0.4, count: 1d2, place: Near the master, summary: "A half-grown {stem}, which keeps close to its parent."}
    - {title: Lurker, other: [animal, vermin, ooze, plant], roles: [ambusher], share: 0.5, place: At the way in, summary: "It lives at the mouth of the lair, on whatever comes out wounded."}
    - {title: Scavenger, other: [animal, vermin], roles: [minion], share: 0.2, count: 1d4+1, place: Among the leavings, summary: "It lives on the master's leavings, and is tolerated."}
  hooks:
    - It has carried off someone who is still alive in there, and has been for a week.
    - The locals leave tribute at the entrance, and will not thank anyone for ending the arrangement.
    - The last party to try it left a rope, a map and one boot.
    - A thief hid the takings here, knowing that nobody would look.
    - It keeps something worse away, as the locals will find out.
    - A collector will pay well for one of the {Young}, alive.
    - It has come back after twenty years, and the one who was paid for killing it is now in charge here.
    - The only cure for a local sickness grows on its refuse.
  tactics:
    - The {Lurker} takes the last one in. The noise brings the master, three rounds later.
    - The master lets intruders get deep inside before it stirs, and the {Lurker} cuts off the way out.
    - Each keeps to its own part, so they are met one after another unless someone runs.
  weak points:
    - The master is torpid for some hours of each day, and the locals know which.
    - There is a second way in, too narrow for the master.
    - The {Lurker} will not go deeper in, whatever it is chasing.
    - The master comes at once if one of the {Young} is hurt, even into a trap.
    - The master pays no heed to anything that smells like the {Scavenger}.
- name: sanctum
  kind: lair
  bodies: [hag, siren, watcher, minotaur]
  kinds: [undead, construct, elemental, outsider, fey, humanoid, giant]
  names: ["The Seat of the {stem}", "The Lair of the {stem}"]
  ranks:
    - {title: Master, typical: yes, called: "{stem}", roles: [guardian, controller, bruiser], place: In the innermost part}
    - {title: Doorkeeper, other: [animal, vermin, construct, undead, plant], roles: [guardian], share: 0.55, place: At the way in, summary: "It was set at the entrance long ago, and knows the master's step."}
    - {title: Favorite, called: "Favored {stem}", extends: Servant, share: 0.45, place: Beside the master, summary: "The one of its kind that the master keeps close, and has marked as its own."}
    - {title: Servant, other: [animal, vermin, construct, undead, elemental], roles: [minion], share: 0.25, count: 1d4+1, place: In the passages, summary: "It comes and goes on the master's errands."}
  hooks:
    - It was put here to keep one thing in, and everyone assumes that it is keeping them out.
    - Its servants have begun to take tools, and building can be heard at night.
    - One person from the nearest settlement goes in each year, and this year's has friends.
    - It has the only copy of something that the party needs to read.
    - An heir has turned up with a good legal claim to the place.
    - The last party to try it came out rich, one short, and will not speak to each other.
  tactics:
    - The {Doorkeeper} makes all the noise that it can, and the rest gather round the master.
    - The servants harry intruders toward the master's own chamber, and hold the door behind them.
    - The master does not stir until something of its own is touched.
  weak points:
    - The {Doorkeeper} lets by anyone who carries something of the master's.
    - The master will not leave the innermost part, whatever it hears.
    - There is an old way in that the master has forgotten, and the {Servant} uses it.
    - The master would give up a great deal to save one small possession.

# Rivals
- name: adventurers
  aliases: [rival, party]
  kind: rivals
  kinds: [humanoid]
  names: ["The {sign} Fellowship", "The {sign} Venture", "{sign} and Partners"]
  ranks:
    - {title: Leader, bodies: [soldier], roles: [leader], named: yes, summary: "Signs the contracts, and takes the credit."}
    - {title: Mage, bodies: [mage], roles: [controller], named: yes, summary: "Reads the inscriptions, and does not always say what is in them."}
    - {title: Scout, bodies: [thief], roles: [skirmisher], named: yes, summary: "Goes ahead, and comes back with fuller pockets."}
    - {title: Conscience, bodies: [priest], roles: [controller], named: yes, summary: "Prays for the others, and keeps an account of it."}
  hooks:
    - They have the same patron as the party, who has told neither about the other.
    - They are always a day ahead, and leave the traps armed behind them.
    - They follow the party, and offer to buy the prize when the party is at its weakest.
    - They have been taking the credit for the party's deeds, and now the blame is arriving.
    - They need the same prize for a better reason than the party's.
    - They have one half of the map, and have just worked out who has the other.
    - They were hired to recover something that the party thinks it came by honestly.
    - They once saved the party's lives, and mention it whenever they want something.
  tactics:
    - "The others keep the party busy, while {Scout} makes for the prize."
    - They wait until the party has fought something else, and then ask nicely.
    - They fight to drive off and not to kill, and expect the same.
    - "{Scout} draws one of the party away, and the other three take on the rest."
  weak points:
    - "{Scout} has been selling their plans, and would sell them to the party."
    - "{Mage} thinks that {Leader} got the fifth member killed."
    - "{Conscience} has had enough of the others, and has said so."
    - "{Leader} owes a life to one of the party's kin."
    - They have already spent the advance, and cannot afford to be hurt.
    - They all give up at once if {Mage} is in danger.
- name: trackers
  kind: rivals
  kinds: [humanoid]
  names: ["The {sign} Agency", "The {sign} Warrant", "{sign} Recoveries"]
  ranks:
    - {title: Leader, bodies: [thief], roles: [leader], named: yes, summary: "Carries the warrant, and has improved its wording."}
    - {title: Muscle, bodies: [raider], roles: [bruiser], named: yes, summary: "Carries whoever they catch."}
    - {title: Tracker, bodies: [archer, soldier], roles: [shooter], named: yes, summary: "Finds the quarry, and would as soon leave it at that."}
    - {title: Mage, bodies: [mage], roles: [controller], named: yes, summary: "Is along for one job only, as for the last six."}
  hooks:
    - They hold a warrant for one of the party, under a name that the others have not heard.
    - They are after the same fugitive as the party, and are paid more if it is dead.
    - They have caught the one witness that the party needs, and are open to offers.
    - They have the wrong description, and it fits one of the party very well.
    - They are paid by the day to follow the party and report, and are in no hurry.
    - They always bring in someone, and are not particular that it is the right one.
  tactics:
    - "{Muscle} knocks at the front, while {Tracker} covers the back."
    - They want one of the party alive, and leave as soon as they have that one.
    - "{Leader} comes alone to talk, with the other three already in place."
  weak points:
    - Their warrant ran out last week, and only {Leader} knows.
    - "{Muscle} has been let go by every earlier crew for making friends with the prisoners."
    - There is a larger price on {Mage} than on anyone they are hunting.
    - "{Tracker} thinks that the last one they brought in was innocent."
