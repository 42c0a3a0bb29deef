# All of these are house rulings. A damage, healing or ongoing damage of 1 stands for the trick's
# `share` of a round's damage. A game that has its own rule for what a trick `means` uses that.

# What follows a hit
- {name: venom, means: poison, tags: [poison], share: 0.35, worth: 2, follows: [sting, bite, thorn, tentacle, claw, dagger, short sword, spear], summary: The wound burns and then goes numb., tell: "Its {attack} is wet with venom."}
- {name: grab, means: grab, follows: [tentacle, pincer, claw, vine, fist, branch, talon, bite], summary: The victim is seized and held., tell: "What it catches with its {attack}, it holds."}
- {name: crushing hold, aliases: [constrictor], means: constrict, share: 0.3, least: 2, worth: 2, follows: [tail, tentacle, vine, claw, bite], summary: The grip tightens with each breath out., tell: "It crushes what it holds, and its kills are found with every rib broken."}
- {name: swallow, means: swallow, share: 0.4, least: 7, size: huge, worth: 2, follows: [bite, pseudopod], summary: The victim goes down whole., tell: "It swallows its prey whole."}
- {name: rend, means: rend, share: 0.3, least: 2, follows: [claw, talon], summary: A good grip is followed by a tearing pull., tell: "When its {attack} sinks in deep, it rips."}
- {name: throwing bite, means: knockdown, follows: [bite], summary: A wrench of the neck throws the victim flat., tell: It takes its prey by the leg and throws it down.}
- {name: tail sweep, means: knockdown, size: medium, follows: [tail], summary: The tail takes the legs from under its victim., tell: A sweep of its tail takes the legs from under its victims.}
- {name: draining bite, aliases: [blood drain, bloodsucker], means: blood drain, on hit: [{condition: {name: losing blood, ends_on: healing}, ongoing: 1, rounds: 2}], share: 0.2, follows: [bite], summary: The mouth opens a vein and drinks., tell: "It bites to feed, and swells as it drinks."}
- {name: numbing touch, means: paralysis, least: 3, worth: 4, follows: [claw, tentacle, touch], summary: The victim's limbs lock., tell: "Those it touches cannot move, but feel everything."}
- {name: sapping touch, on hit: [{save: fortitude, condition: {name: sapped, attack: -2, damage: -1}, rounds: 3}], worth: 3, magical: yes, summary: Strength runs out of the wound., tell: "Whatever it touches is left gray and weak, as after a long illness."}
- {name: wasting fever, on hit: [{save: fortitude, condition: {name: fevered, attack: -1, saves: -2}, rounds: 3}], worth: 1, summary: Fever sets in within seconds., tell: A scratch from it brings on a shaking fever within seconds.}
- {name: freezing wounds, means: extra damage, tags: [cold], share: 0.25, magical: yes, summary: The wound freezes as it opens., tell: It leaves wounds that freeze before they can bleed.}
- {name: searing wounds, means: extra damage, tags: [fire], share: 0.25, magical: yes, summary: The blow lands red-hot., tell: Its blows burn like iron from the forge.}
- {name: shocking wounds, means: extra damage, tags: [electricity], share: 0.25, magical: yes, summary: A spark cracks at the moment of the blow., tell: Each blow that it lands goes off with a crack and a smell of hot metal.}
- {name: caustic wounds, means: extra damage, tags: [acid], share: 0.25, summary: The wound goes on smoking., tell: "It leaves wounds that hiss with acid."}
- {name: ringing wounds, means: extra damage, tags: [sonic], share: 0.25, magical: yes, summary: The blow rings on in the bone., tell: Its blows ring on inside the bones that they strike.}
- name: hamstring
  mind: 1
  moves: walk
  follows: [bite, claw, blade, spear, short sword, beak]
  summary: A low cut at the back of the leg.
  tell: "It goes for the legs, and leaves its victims limping."
  on hit: [{save: reflex, condition: {name: hamstrung, speed: 50, ac: -1, ends_on: [healing]}, rounds: 3}]
- name: toss
  size: large
  follows: [gore, horn, fist, slam, club, maul, branch]
  summary: The victim is flung aside like a doll.
  tell: It flings its victims aside like dolls.
  on hit: [{save: fortitude, push: 10, condition: prone, rounds: 1}]
- name: clinging film
  follows: [pseudopod, vine]
  summary: A sheet of slime comes away on the victim and sets.
  tell: It leaves a film on all that it touches, which sets like glue.
  on hit: [{save: reflex, condition: restrained, rounds: 1}]
- name: barbed wounds
  share: 0.2
  worth: 2
  summary: The wound is ragged and will not close.
  tell: It leaves ragged wounds that go on bleeding.
  on hit: [{save: fortitude, condition: {name: bleeding freely, ends_on: [healing]}, ongoing: 1, rounds: 3}]
- name: go for the eyes
  mind: 1
  follows: [beak, talon]
  worth: 2
  summary: A stab at the face fills the eyes with blood.
  tell: It goes for the eyes.
  on hit: [{save: reflex, condition: blinded, rounds: 1}]
- name: calcify
  magical: yes
  summary: Flesh stiffens to gray stone around the wound.
  tell: Flesh turns gray and stiff for a while where it strikes.
  on hit: [{save: fortitude, condition: slowed, rounds: 1d3}]

# Openings
- {name: charge, means: charge, share: 1.2, size: medium, summary: "A short run, with the whole weight behind it.", tell: "Given room to build up speed, it hits like a battering ram."}
- {name: pounce, means: pounce, share: 0.9, size: small, summary: A leap that bears the victim to the ground., tell: It can cross a room in one leap.}
- {name: dive, means: charge, share: 1.2, moves: fly, summary: A plunge from above with folded wings., tell: "It attacks in a plunge, with a rising whistle."}
- name: ambush
  means: ambush
  summary: Given any cover, it starts a fight hidden.
  tell: It is seldom seen before it strikes.
  action: {timing: automatic, trigger: turn start, uses: 1, target: self, effects: [{condition: {name: lurking, attack: 4, ends_on: [attacking]}}]}
- {name: trample, means: trample, share: 0.6, least: 4, size: large, worth: 2, summary: A straight run over all who are in the way., tell: It runs down whatever stands in its way.}
- {name: web, aliases: [webs], means: web, worth: 3, summary: A flung sheet of sticky silk., tell: It flings sheets of sticky silk.}
- {name: dreadful presence, aliases: [terrifying], means: fear, least: 6, worth: 2, magical: yes, summary: The first sight of it turns the knees to water., tell: Seasoned fighters have dropped their weapons at the sight of it.}
- {name: stench, aliases: [stinking], means: stench, least: 2, summary: The smell is like a blow., tell: The smell of it can empty a stomach at ten paces.}
- name: rattling cry
  mind: 2
  summary: A cry that is felt in the ribs.
  tell: Its cry loosens the knees.
  when: first round
  action: {timing: move, uses: 1, target: {area: around, radius: 40, spares_allies: yes}, effects: [{save: will, condition: {name: rattled, attack: -1, tags: [fear]}, rounds: 1d4, tags: [fear]}]}
- name: rally
  summary: One call, and its followers surge forward.
  tell: Its followers watch it constantly, and fight harder at its signal.
  when: first round
  action: {timing: extra, uses: 1, target: {who: ally, area: around, radius: 40}, effects: [{condition: {name: rallied, attack: 1}, rounds: 3}]}

# Hindrances
- name: snare line
  size: medium
  summary: A sticky line shoots out and reels the victim in.
  tell: It fishes for its prey with a sticky lash ten paces long.
  when: no enemy in reach
  action: {timing: move, recharge: 1d4, target: {range: 30}, effects: [{save: reflex, push: -15, condition: grappled, rounds: 1}]}
- name: wing buffet
  least: 3
  size: large
  moves: fly
  summary: One downbeat of the wings, like a door slammed by a gale.
  tell: One beat of its wings can flatten a tent.
  action: {timing: move, recharge: 1d4+1, target: {area: cone, range: 15}, effects: [{save: fortitude, push: 10, condition: prone, rounds: 1}]}
- name: tremor
  moves: walk
  least: 4
  size: large
  summary: The ground jumps.
  tell: "When it throws its weight down, no one nearby stays standing."
  action: {timing: move, recharge: 1d4+1, target: {area: around, radius: 15, spares_allies: yes}, effects: [{save: reflex, condition: prone, rounds: 1}]}
- name: shove
  size: medium
  moves: walk
  summary: Its whole weight goes in under the victim's guard.
  tell: It uses its weight to knock its victims over.
  action: {timing: extra, recharge: 1d4+1, target: {range: 5}, effects: [{save: fortitude, push: 5, condition: prone, rounds: 1}]}
- name: dirty trick
  mind: 5
  summary: A fistful of grit in the eyes.
  tell: It keeps a pinch of grit ready for someone's eyes.
  when: self below half
  action: {timing: extra, uses: 1, target: {range: 10}, effects: [{save: reflex, condition: blinded, rounds: 1}]}
- name: pinning shot
  mind: 2
  share: 0.7
  least: 2
  summary: A shot placed low, to lame.
  tell: "It shoots at the legs, to keep its target at a distance."
  when: no enemy in reach
  action: {recharge: 1d4, target: {range: 60}, effects: [{attack: ranged, damage: 1, tags: [piercing]}, {save: reflex, condition: {name: lamed, speed: 50}, rounds: 2}]}
- name: ink cloud
  summary: The water goes black.
  tell: It can turn the water black in a heartbeat.
  when: self below half
  action: {timing: extra, uses: 1, target: {area: around, radius: 15, spares_allies: yes}, effects: [{save: reflex, condition: blinded, rounds: 1d2}]}
- name: swaying stare
  least: 2
  worth: 3
  summary: The head sways, and the eyes do not.
  tell: Those who meet its stare forget to move.
  action: {timing: move, recharge: 1d4+1, target: {range: 30}, effects: [{save: will, condition: charmed, rounds: 1, tags: [charm]}]}
- name: luring light
  magical: yes
  summary: A soft light that seems to promise home.
  tell: It shows a small, warm light that people walk toward without deciding to.
  when: first round
  action: {timing: move, recharge: 1d4+1, target: {range: 60}, effects: [{save: will, push: -20, condition: {name: lured, ac: -2}, rounds: 1, tags: [charm]}]}
- name: luring song
  magical: yes
  worth: 4
  summary: A tune that each hearer last heard in the cradle.
  tell: Those who hear it sing put down what they are holding and go to it.
  when: first round
  action: {uses: 1, target: {range: 60, count: 2}, effects: [{save: will, push: -15, condition: charmed, rounds: 1, tags: [charm]}]}
- name: borrowed voice
  mind: 5
  magical: yes
  summary: A few words in the voice of someone whom the victim has lost.
  tell: It speaks in the voices of its listeners' dead.
  action: {timing: move, recharge: 1d4, target: {range: 60}, effects: [{save: will, condition: {name: distraught, attack: -2}, rounds: 1, tags: [charm]}]}
- name: evil eye
  mind: 5
  magical: yes
  summary: After one look, straps break and footing fails.
  tell: Nothing goes right for someone it has looked at closely.
  action: {timing: move, recharge: 1d4+1, target: {range: 40}, effects: [{save: will, condition: {name: jinxed, attack: -1, saves: -2}, rounds: 3}]}
- name: edict
  mind: 7
  magical: yes
  least: 2
  summary: The word "kneel", in a voice that expects to be obeyed.
  tell: "When it says to kneel, knees bend."
  action: {timing: move, recharge: 1d4+1, target: {range: 40}, effects: [{save: will, condition: prone, rounds: 1, tags: [charm]}]}
- name: choking spores
  summary: A cough of yellow dust.
  tell: It puffs out choking yellow dust when it is jostled.
  action: {timing: move, recharge: 1d4+1, target: {area: around, radius: 10, spares_allies: yes}, effects: [{save: fortitude, condition: sickened, rounds: 1, tags: [poison]}]}
- name: marking beam
  summary: A red dot settles on the target and stays there.
  tell: A red dot from its rangefinder wanders over everyone it meets.
  when: first round
  action: {timing: move, recharge: 2, target: {range: 120}, effects: [{condition: {name: painted, ac: -1}, rounds: 2}]}
- name: battery leech
  summary: Charge lights wink out, and a weapon must be coaxed back to life.
  tell: Weapons falter as it draws off their charge.
  action: {timing: move, recharge: 1d4, target: {range: 15}, effects: [{save: reflex, condition: {name: short of power, damage: -2}, rounds: 2}]}
- name: into the seams
  summary: Hundreds get inside the victim's armor.
  when: always
  tell: It finds the gaps in any suit.
  action: {timing: extra, target: {range: 5}, effects: [{save: reflex, condition: {name: infested, attack: -2}, rounds: 1}]}

# Defenses and last resorts
- {name: pack tactics, means: pack tactics, mind: 1, summary: Allies attack from opposite sides., tell: It is far more dangerous with a companion beside its prey.}
- {name: camouflage, aliases: [camouflaged], means: camouflage, summary: It matches its surroundings., tell: "Until it moves, it is part of the scenery."}
- {name: regeneration, aliases: [regenerating], means: regeneration, share: 0.15, least: 3, worth: 3, summary: Wounds pucker and close., tell: Its wounds close while you watch.}
- {name: spines, means: spikes, share: 0.15, summary: Whoever strikes it is pricked., tell: It bristles with spines on every side.}
- {name: death burst, aliases: [exploding], means: explosion, share: 0.6, worth: 2, summary: It bursts as it dies., tell: "Something strains inside it, and will burst out when it dies."}
- {name: blurred outline, means: displacement, worth: 2, magical: yes, summary: "For the whole fight, it is a step from where it seems to be.", tell: It is always about a step from where it seems to be.}
- name: last fury
  living: yes
  aliases: [berserk]
  share: 0.3
  summary: Pain brings on a blind rage, which lasts the fight.
  tell: It is at its worst when it is nearly dead.
  ending: Gives no ground once enraged.
  when: self below half
  action: {timing: extra, uses: 1, target: self, effects: [{condition: {name: enraged, attack: 2, damage: 1, ac: -2}}]}
- name: brace
  moves: walk
  summary: It plants itself and covers its wounds.
  tell: "When it is hurt, it digs in and is much harder to get at."
  when: self below half
  action: {timing: extra, uses: 1, target: self, effects: [{condition: {name: braced, ac: 2, speed: 50}, rounds: 3}]}
- name: second wind
  living: yes
  least: 2
  share: 0.6
  summary: A deep breath and a straightened back.
  tell: It has been left for dead more than once, and got up again.
  when: self below half
  action: {timing: extra, uses: 1, target: self, effects: [{heal: 1}]}
- name: riposte
  least: 2
  share: 0.4
  summary: A miss is answered at once.
  tell: It answers a missed blow faster than the eye can follow.
  action: {timing: reaction, trigger: missed, recharge: 2, target: {range: 5}, effects: [{attack: melee, damage: 1, tags: [slashing]}]}
- name: slip aside
  magical: yes
  summary: A flicker, and the next blow finds only air.
  tell: "When it is struck, it flickers and is hard to find again."
  action: {timing: reaction, trigger: hit, recharge: 1d4+1, target: self, effects: [{condition: {name: flickering, concealed: 50}, rounds: 1}]}
- name: warding sign
  mind: 5
  magical: yes
  summary: A sign drawn in the air hangs there and turns blows.
  tell: A sign of pale light hangs before it when it expects trouble.
  when: first round
  action: {timing: move, uses: 1, target: self, effects: [{condition: {name: warded, ac: 2}, rounds: 3}]}
- name: mending word
  magical: yes
  share: 0.8
  summary: A blessing that closes wounds.
  when: ally below half
  action: {timing: move, uses: 2, target: {who: ally, range: 30}, effects: [{heal: 1}]}

# Frost
- name: killing cold
  magical: yes
  share: 0.15
  worth: 3
  summary: The air nearby hurts to breathe.
  tell: To stand next to it is to feel your blood slow.
  action: {timing: automatic, trigger: enemy turn, target: {range: 5}, effects: [{save: fortitude, damage: 1, tags: [cold]}]}
- name: black ice
  moves: walk
  magical: yes
  summary: The ground glazes over in an instant.
  tell: It can glaze the ground with ice in an instant.
  action: {timing: move, recharge: 1d4+1, target: {area: burst, radius: 10, range: 40}, effects: [{save: reflex, condition: prone, rounds: 1}]}
- name: icy grip
  magical: yes
  least: 4
  share: 0.8
  worth: 3
  summary: Ice climbs the victim's legs and sets.
  tell: Ice climbs the legs of its prey and holds them fast.
  action: {recharge: 1d4+1, target: {range: 40}, effects: [{save: fortitude, damage: 1, on_save: half, tags: [cold], condition: restrained, rounds: 1d2}]}
- name: whiteout
  moves: walk
  magical: yes
  least: 3
  worth: 3
  summary: A white fog boils up and hides everything.
  tell: It wraps itself in white fog when a fight goes badly.
  when: self below half
  action: {timing: extra, uses: 1, target: self, effects: [{condition: {name: fogbound, concealed: 50}, rounds: 2}]}

# Fire and sun
- name: furnace heat
  magical: yes
  share: 0.15
  worth: 2
  summary: Standing near is like standing at an open kiln.
  tell: Eyebrows singe at arm's length from it.
  action: {timing: automatic, trigger: enemy turn, target: {range: 5}, effects: [{save: fortitude, damage: 1, tags: [fire]}]}
- name: set alight
  magical: yes
  share: 0.2
  summary: The victim's clothes smolder and then catch.
  tell: It can set clothes alight from ten paces.
  action: {timing: move, recharge: 1d4+1, target: {range: 30}, effects: [{save: reflex, tags: [fire], condition: {name: alight, damage_tags: [fire], ends_on: [save]}, ongoing: 1, rounds: 3}]}
- name: smoke pall
  least: 2
  summary: Greasy black smoke rolls out at head height.
  tell: It can fill a room with black smoke in one breath.
  action: {timing: move, uses: 1, target: {area: around, radius: 15, spares_allies: yes}, effects: [{save: fortitude, condition: {name: coughing, attack: -2}, rounds: 1d2}]}
- name: flare up
  magical: yes
  least: 3
  share: 0.5
  worth: 2
  summary: Wounds split open and fire leaps out.
  tell: "The worse it is hurt, the more fire gets out."
  when: self below half
  action: {timing: extra, uses: 1, target: {area: around, radius: 10, spares_allies: yes}, effects: [{save: reflex, damage: 1, on_save: half, tags: [fire]}]}
- name: dazzle
  magical: yes
  worth: 2
  summary: A flash like noon on snow.
  tell: It can flash brightly enough to blind.
  action: {timing: move, uses: 1, target: {area: cone, range: 20}, effects: [{save: fortitude, condition: blinded, rounds: 1}]}
- name: burning glare
  magical: yes
  share: 0.9
  worth: 2
  summary: Light narrows to a point, and the point smokes.
  tell: "It can narrow its light to a beam that scorches."
  action: {recharge: 1d4, target: {area: line, range: 40}, effects: [{save: reflex, damage: 1, on_save: half, tags: [fire]}]}
- name: brand
  mind: 2
  magical: yes
  summary: A glowing mark shows every enemy where to strike.
  tell: It marks the one that it means to kill with a glowing sign.
  when: first round
  action: {timing: extra, uses: 1, target: {range: 60}, effects: [{save: will, condition: {name: branded, ac: -2}, rounds: 3}]}

# Storm and crystal
- name: forked lightning
  magical: yes
  share: 0.6
  summary: A bolt that leaps from one victim to the next.
  tell: It throws lightning that forks to find two victims.
  action: {recharge: 1d4, target: {range: 40, count: 2}, effects: [{save: reflex, damage: 1, on_save: half, tags: [electricity]}]}
- name: gust
  magical: yes
  summary: A wall of wind.
  tell: It can send out a gust that throws people off their feet.
  action: {timing: move, recharge: 1d4+1, target: {area: line, range: 30}, effects: [{save: fortitude, push: 15, condition: prone, rounds: 1}]}
- name: static discharge
  share: 0.3
  summary: The charge runs back up the attacker's weapon.
  tell: Whoever strikes it gets a shock up the arm.
  action: {timing: reaction, trigger: hit in melee, recharge: 2, target: {range: 5}, effects: [{save: reflex, damage: 1, tags: [electricity]}]}
- name: thunderclap
  magical: yes
  least: 6
  share: 0.5
  worth: 3
  summary: A crack that empties the head.
  tell: It can let go one clap of sound that drops birds from the air.
  action: {uses: 1, target: {area: around, radius: 15, spares_allies: yes}, effects: [{save: fortitude, damage: 1, on_save: half, tags: [sonic], condition: stunned, rounds: 1}]}
- name: shattering note
  magical: yes
  share: 0.6
  summary: A note that climbs until something breaks.
  tell: It can shriek on one note until teeth crack.
  action: {recharge: 1d4+1, target: {area: cone, range: 20}, effects: [{save: fortitude, damage: 1, on_save: half, tags: [sonic], condition: deafened, rounds: 1d4}]}

# Acid, poison and plague
- name: etching spray
  share: 0.6
  summary: A fine spray that eats straps and plates.
  tell: It sprays a mist that pits and softens armor.
  action: {recharge: 1d4+1, target: {area: cone, range: 15}, effects: [{save: reflex, damage: 1, on_save: half, tags: [acid], condition: {name: corroded, ac: -1}, rounds: 3}]}
- name: caustic blood
  share: 0.3
  summary: The wound spurts acid at whoever made it.
  tell: What runs in it in place of blood has ruined many good blades.
  action: {timing: reaction, trigger: hit in melee, recharge: 2, target: {range: 5}, effects: [{save: reflex, damage: 1, tags: [acid]}]}
- name: stinging fumes
  least: 2
  summary: Eyes stream in the fumes.
  tell: No one can stand beside it without weeping.
  action: {timing: automatic, trigger: enemy turn, target: {range: 5}, effects: [{save: fortitude, condition: {name: weeping, attack: -1}, rounds: 1}]}
- name: blinding spit
  summary: A thin jet of venom, aimed at the eyes.
  tell: It can hit an eye with venom at six paces.
  action: {timing: move, recharge: 1d4+1, target: {range: 20}, effects: [{save: reflex, condition: blinded, rounds: 1, tags: [poison]}]}
- name: creeping numbness
  least: 4
  summary: A flicked dart, and the limbs grow heavy.
  tell: It flicks tiny darts that make the limbs heavy.
  action: {timing: extra, recharge: 1d4+1, target: {range: 20}, effects: [{save: fortitude, condition: slowed, rounds: 1d2, tags: [poison]}]}
- name: miasma
  least: 5
  share: 0.5
  worth: 2
  summary: A low green cloud that wilts the grass.
  tell: It can let out a low green cloud of poison.
  action: {uses: 1, target: {area: burst, radius: 15, range: 40}, effects: [{save: fortitude, damage: 1, on_save: half, tags: [poison], condition: sickened, rounds: 1}]}
- name: cloud of flies
  summary: Flies crawl into eyes and mouths.
  tell: Its flies go into the eyes and mouth of anyone who comes close.
  action: {timing: automatic, trigger: enemy turn, target: {range: 5}, effects: [{save: fortitude, condition: {name: flyblown, attack: -1}, rounds: 1}]}
- name: retch
  share: 0.6
  least: 2
  summary: Up comes the last meal, with force.
  tell: It brings up its last meal as a weapon.
  action: {uses: 1, target: {area: cone, range: 15}, effects: [{save: fortitude, damage: 1, on_save: half, tags: [acid], condition: sickened, rounds: 1}]}

# Shadow, grave, blood, dream and void
- name: snuff the light
  magical: yes
  summary: Darkness closes over the victim's eyes like a hand.
  tell: It can put out the light in a victim's eyes, like a pinched wick.
  action: {timing: move, recharge: 1d4+1, target: {range: 40}, effects: [{save: will, condition: blinded, rounds: 1}]}
- name: steal shadow
  mind: 2
  magical: yes
  least: 3
  share: 0.8
  summary: The victim's shadow is torn off at the heels.
  tell: "It wears several shadows, and their owners are not well."
  action: {recharge: 1d4+1, target: {range: 30}, effects: [{save: will, damage: 1, on_save: half, tags: [cold], condition: {name: shadowless, attack: -1, saves: -1}, rounds: 3}]}
- name: death knell
  magical: yes
  summary: The victim hears a funeral bell, and knows whom it is for.
  tell: Whoever it means to kill hears a funeral bell.
  action: {timing: move, recharge: 1d4+1, target: {range: 60}, effects: [{save: will, condition: {name: doomed, ac: -1, saves: -2, tags: [fear]}, rounds: 3, tags: [fear]}]}
- name: drink life
  magical: yes
  share: 0.6
  worth: 2
  summary: The victim pales, and the drinker's wounds close.
  tell: It mends its own wounds with what it draws out of others.
  when: self below half
  action: {recharge: 1d4, target: {range: 10}, effects: [{save: fortitude, damage: 1, on_save: half}, {heal: 1, on_self: yes}]}
- name: grasping dead
  magical: yes
  least: 4
  summary: Gray hands come up through the floor.
  tell: Dead hands reach up around its victims.
  action: {timing: move, uses: 1, target: {area: burst, radius: 10, range: 40}, effects: [{save: reflex, condition: restrained, rounds: 1}]}
- name: blood mist
  magical: yes
  least: 6
  share: 0.6
  summary: Every old wound nearby opens at once.
  tell: It can make old scars open and bleed.
  action: {uses: 1, target: {area: around, radius: 20, spares_allies: yes}, effects: [{save: fortitude, damage: 1, on_save: half}]}
- name: lull
  magical: yes
  worth: 4
  summary: The victim's eyelids are suddenly too heavy.
  tell: It can put a sentry to sleep standing up.
  action: {timing: move, uses: 1, target: {range: 30}, effects: [{save: will, condition: asleep, rounds: 1, tags: [sleep]}]}
- name: waking dream
  magical: yes
  worth: 2
  summary: Friends put on the faces of enemies.
  tell: Its victims cannot tell friend from nightmare.
  action: {timing: move, recharge: 1d4+2, target: {range: 30}, effects: [{save: will, condition: confused, rounds: 1, tags: [charm]}]}
- name: stolen memory
  mind: 2
  magical: yes
  least: 4
  share: 0.8
  summary: The victim forgets years of practice, and it hurts.
  tell: "It feeds on memories, and leaves its victims fumbling."
  action: {recharge: 1d4+1, target: {range: 30}, effects: [{save: will, damage: 1, on_save: half, condition: {name: forgetful, attack: -2}, rounds: 2}]}
- name: inward fall
  magical: yes
  summary: "For a moment, everything falls toward it."
  tell: "It can tip gravity sideways, so that people fall toward it."
  action: {timing: move, recharge: 1d4+1, target: {area: around, radius: 30, spares_allies: yes}, effects: [{save: fortitude, push: -15, condition: {name: off balance, ac: -1}, rounds: 1}]}
- name: crushing weight
  magical: yes
  share: 0.8
  summary: The victim suddenly weighs five times as much.
  tell: It can press a victim to the ground without a touch.
  action: {recharge: 1d4, target: {range: 40}, effects: [{save: fortitude, damage: 1, on_save: half, tags: [bludgeoning], condition: prone, rounds: 1}]}

# Stone, thorn and tide
- {name: stone skin, means: resistance, tags: [piercing], worth: 1, tell: Anything pointed skids off it.}
- name: rockfall
  least: 4
  share: 0.6
  summary: Loose stone comes down in a roar.
  tell: It can shake down a hail of stones.
  action: {uses: 1, target: {area: burst, radius: 10, range: 50}, effects: [{save: reflex, damage: 1, on_save: half, tags: [bludgeoning], condition: prone, rounds: 1}]}
- name: snaring briars
  magical: yes
  summary: Briars whip up around the ankles.
  tell: It can make briars leap up and bind the ankles.
  action: {timing: move, recharge: 1d4+1, target: {range: 40}, effects: [{save: reflex, condition: restrained, rounds: 1}]}
- name: thorn volley
  least: 2
  share: 0.5
  summary: One shudder, and thorns fly in all directions.
  tell: It can throw thorns in every direction at once.
  action: {recharge: 1d4+1, target: {area: around, radius: 15, spares_allies: yes}, effects: [{save: reflex, damage: 1, on_save: half, tags: [piercing]}]}
- name: undertow
  magical: yes
  summary: A sudden current drags at the limbs.
  tell: "An unseen current drags its victims toward it."
  action: {timing: move, recharge: 1d4, target: {range: 30}, effects: [{save: fortitude, push: -15, condition: {name: floundering, attack: -2, ac: -1}, rounds: 1}]}
- name: drowning lungs
  magical: yes
  share: 0.2
  summary: The victim's lungs begin to fill.
  tell: It can fill a pair of lungs with water from ten paces away.
  action: {timing: move, recharge: 1d4+1, target: {range: 30}, effects: [{save: fortitude, condition: {name: drowning, attack: -1, ends_on: [save]}, ongoing: 1, rounds: 3}]}
- name: breaking wave
  magical: yes
  least: 4
  share: 0.6
  summary: A wave stands up out of nothing and falls.
  tell: It can raise a wave and hurl it.
  action: {recharge: 1d4+1, target: {area: cone, range: 20}, effects: [{save: fortitude, damage: 1, on_save: half, tags: [bludgeoning], push: 10}]}

# Breaths
- {name: frost breath, means: breath weapon, tags: [cold], share: 0.8, worth: 3, magical: yes, summary: A blast of air cold enough to crack stone., tell: Its breath leaves everything white with frost.}
- {name: fire breath, means: breath weapon, tags: [fire], share: 0.8, worth: 3, magical: yes, summary: A roaring sheet of flame., tell: Its throat glows for a moment before it breathes fire.}
- {name: lightning breath, means: breath weapon, tags: [electricity], share: 0.8, worth: 3, magical: yes, summary: A fan of white lightning., tell: Lightning gathers between its teeth before it breathes.}
- {name: acid breath, means: breath weapon, tags: [acid], share: 0.8, worth: 3, summary: A hissing yellow spray., tell: It breathes a spray of acid.}
- {name: poison breath, means: breath weapon, tags: [poison], share: 0.8, worth: 3, summary: A rolling green vapor., tell: Leaves blacken and drop where it breathes.}
- {name: night breath, means: breath weapon, tags: [cold], share: 0.8, worth: 3, magical: yes, summary: A gust of freezing blackness., tell: It breathes out a blackness as cold as the bottom of a well.}
- {name: grit breath, means: breath weapon, tags: [slashing], share: 0.8, worth: 3, summary: A scouring blast of sand., tell: It breathes a blast of grit that takes off paint and then skin.}
- {name: thorn breath, means: breath weapon, tags: [piercing], share: 0.8, worth: 3, summary: A hail of thorns., tell: It coughs out thorns by the thousand.}
- {name: shrieking breath, means: breath weapon, tags: [sonic], share: 0.8, worth: 3, magical: yes, summary: A scream that can be seen., tell: Its scream can be seen crossing the ground.}
- {name: scalding breath, means: breath weapon, tags: [fire], share: 0.8, worth: 3, summary: A jet of steam., tell: It spouts steam that cooks fish in the water.}
- name: poppy breath
  magical: yes
  worth: 4
  summary: A sweet, warm sigh.
  tell: Its breath smells of poppies, and few stay awake through it.
  action: {recharge: 1d4+2, target: {area: cone, range: 20}, effects: [{save: will, condition: asleep, rounds: 1, tags: [sleep]}]}

# What a body or a theme always has
- {name: cold blooded, means: resistance, tags: [cold], worth: 0}
- {name: fireproof, means: resistance, tags: [fire], worth: 0}
- {name: grounded, means: resistance, tags: [electricity], worth: 0}
- {name: acid proof, means: resistance, tags: [acid], worth: 0}
- {name: poison proof, means: immunity, tags: [poison], worth: 0}
- {name: bloodless, means: immunity, tags: [poison], worth: 0}
- {name: mindless, means: mindless, worth: 0}
- {name: ghostly, means: incorporeal, worth: 3, tell: Walls mean nothing to it.}
- {name: swarm, means: swarm, worth: 0}
- {name: amphibious, means: amphibious, worth: 0}
- {name: water breathing, means: water breathing, worth: 0}
- {name: spider climb, means: spider climb, worth: 0}

# Weaknesses. Their `tell` is for the GM, and goes with the tactics.
- {name: thaws, means: vulnerability, tags: [fire], worth: 0, tell: "Its weak point is fire, since it is made for the cold."}
- {name: burns well, means: vulnerability, tags: [fire], worth: 0, tell: "Its weak point is fire, which catches on it at once."}
- {name: gutters, means: vulnerability, tags: [cold], worth: 0, tell: "Its weak point is cold, which makes its fire gutter."}
- {name: cracks, means: vulnerability, tags: [sonic], worth: 0, tell: "Its weak point is loud sound, which cracks it."}
- {name: brittle, means: vulnerability, tags: [bludgeoning], worth: 0, tell: "Its weak point is a blunt blow, which shatters it."}
- {name: conducts, means: vulnerability, tags: [electricity], worth: 0, tell: "Its weak point is lightning, which goes right through it."}
- {name: shuns light, means: light sensitivity, worth: 0, tell: "Its weak point is the full light of day."}

# What only the mighty have. Each theme lists some as `greater`.
- name: rampage
  least: 8
  size: large
  share: 0.7
  worth: 4
  summary: It lashes out on every side at once.
  tell: When it is surrounded, it clears a circle in one furious turn.
  action: {recharge: 1d4+2, target: {area: around, radius: 10, spares_allies: yes}, effects: [{save: reflex, damage: 1, on_save: half, tags: [bludgeoning], condition: prone, rounds: 1}]}
- name: flurry
  follows: [claw, talon, blade, pincer, battle axe, long sword, short sword]
  least: 8
  share: 0.8
  worth: 4
  summary: Three blows that sound like one.
  tell: It can strike three people before the first of them has cried out.
  action: {recharge: 1d4+2, target: {range: 10, count: 3}, effects: [{save: reflex, damage: 1, on_save: half, tags: [slashing]}]}
- name: blizzard
  magical: yes
  least: 8
  share: 0.8
  worth: 4
  summary: "A whole winter falls in six seconds."
  tell: "It can bring down a blizzard out of a clear sky."
  action: {recharge: 1d4+2, target: {area: burst, radius: 20, range: 60}, effects: [{save: fortitude, damage: 1, on_save: half, tags: [cold], condition: slowed, rounds: 1}]}
- name: firestorm
  magical: yes
  least: 8
  share: 0.8
  worth: 4
  summary: "The air itself catches."
  tell: "It can set the air itself on fire."
  action: {recharge: 1d4+2, target: {area: burst, radius: 20, range: 60}, effects: [{save: reflex, damage: 1, on_save: half, tags: [fire], condition: {name: coughing, attack: -2}, rounds: 1}]}
- name: thunderhead
  magical: yes
  least: 8
  share: 0.8
  worth: 4
  summary: "Three bolts come down together."
  tell: "It can call down three bolts of lightning at once."
  action: {recharge: 1d4+2, target: {range: 90, count: 3}, effects: [{save: reflex, damage: 1, on_save: half, tags: [electricity], condition: deafened, rounds: 1d4}]}
- name: dissolving flood
  least: 8
  share: 0.8
  worth: 4
  summary: "A torrent that smokes on the ground."
  tell: "It can let go a smoking flood of acid."
  action: {recharge: 1d4+2, target: {area: line, range: 60}, effects: [{save: reflex, damage: 1, on_save: half, tags: [acid], condition: {name: corroded, ac: -2}, rounds: 3}]}
- name: killing air
  least: 8
  share: 0.8
  worth: 4
  summary: "The air turns bitter and burns the lungs."
  tell: "When it is roused, the very air around it turns to poison."
  action: {recharge: 1d4+2, target: {area: around, radius: 30, spares_allies: yes}, effects: [{save: fortitude, damage: 1, on_save: half, tags: [poison], condition: slowed, rounds: 1}]}
- name: pestilence
  least: 8
  share: 0.8
  worth: 4
  summary: "A month of sickness runs its course in a breath."
  tell: "It can strike a whole crowd with sickness at once."
  action: {recharge: 1d4+2, target: {area: around, radius: 30, spares_allies: yes}, effects: [{save: fortitude, damage: 1, on_save: half, tags: [poison], condition: {name: fevered, attack: -2, saves: -2}, rounds: 3}]}
- name: nightfall
  magical: yes
  least: 8
  share: 0.8
  worth: 4
  summary: "Every light goes out, and the dark has teeth."
  tell: "It can bring on midnight at noon."
  action: {recharge: 1d4+2, target: {area: around, radius: 30, spares_allies: yes}, effects: [{save: will, damage: 1, on_save: half, tags: [cold], condition: blinded, rounds: 1}]}
- name: open graves
  magical: yes
  least: 8
  share: 0.8
  worth: 4
  summary: "Each victim feels the earth close overhead."
  tell: "It can make the living feel their own burial."
  action: {recharge: 1d4+2, target: {area: around, radius: 30, spares_allies: yes}, effects: [{save: will, damage: 1, on_save: half, tags: [cold], condition: {name: horrified, attack: -2, tags: [fear]}, rounds: 2}]}
- name: upheaval
  magical: yes
  least: 8
  share: 0.8
  worth: 4
  summary: "The ground splits, and closes again like a jaw."
  tell: "The ground opens at its bidding, and shuts on whoever falls in."
  action: {recharge: 1d4+2, target: {area: burst, radius: 15, range: 60}, effects: [{save: reflex, damage: 1, on_save: half, tags: [bludgeoning], condition: restrained, rounds: 1}]}
- name: impaling thicket
  magical: yes
  least: 8
  share: 0.8
  worth: 4
  summary: "Thorns as long as spears burst out of the ground."
  tell: "It can raise a thicket of spears under its enemies' feet."
  action: {recharge: 1d4+2, target: {area: burst, radius: 20, range: 60}, effects: [{save: reflex, damage: 1, on_save: half, tags: [piercing], condition: {name: snagged, ac: -1, speed: 50}, rounds: 3}]}
- name: red harvest
  magical: yes
  least: 8
  share: 0.8
  worth: 4
  summary: "Blood leaves three bodies in long ribbons."
  tell: "It can call the blood out of three bodies at once."
  action: {recharge: 1d4+2, target: {range: 40, count: 3}, effects: [{save: fortitude, damage: 1, on_save: half, condition: {name: faint, attack: -2}, rounds: 1}]}
- name: shared nightmare
  magical: yes
  least: 8
  share: 0.8
  worth: 4
  summary: "Everyone's worst night comes back, all at once."
  tell: "It can put one nightmare into a whole roomful of waking heads."
  action: {recharge: 1d4+2, target: {area: around, radius: 30, spares_allies: yes}, effects: [{save: will, damage: 1, on_save: half, condition: confused, rounds: 1}]}
- name: shard storm
  magical: yes
  least: 8
  share: 0.8
  worth: 4
  summary: "It rings once, and the air is full of glass."
  tell: "It can fill the air with flying glass."
  action: {recharge: 1d4+2, target: {area: cone, range: 40}, effects: [{save: reflex, damage: 1, on_save: half, tags: [slashing], condition: {name: cut about the eyes, attack: -2}, rounds: 1}]}
- name: second sun
  magical: yes
  least: 8
  share: 0.8
  worth: 4
  summary: "For one moment there are two suns."
  tell: "It can blaze so fiercely that shadows are burned into walls."
  action: {recharge: 1d4+2, target: {area: around, radius: 30, spares_allies: yes}, effects: [{save: fortitude, damage: 1, on_save: half, tags: [fire], condition: blinded, rounds: 1}]}
- name: maelstrom
  magical: yes
  least: 8
  share: 0.8
  worth: 4
  summary: "A whirlpool opens, water or no water."
  tell: "It can open a whirlpool anywhere."
  action: {recharge: 1d4+2, target: {area: burst, radius: 20, range: 60}, effects: [{save: fortitude, damage: 1, on_save: half, tags: [bludgeoning], condition: {name: floundering, attack: -2, ac: -1}, rounds: 1}]}
- name: collapse
  magical: yes
  least: 8
  share: 0.8
  worth: 4
  summary: "A sphere of space folds to a point, and back."
  tell: "It can crumple a piece of the world like paper."
  action: {recharge: 1d4+2, target: {area: burst, radius: 15, range: 60}, effects: [{save: fortitude, damage: 1, on_save: half, tags: [bludgeoning], condition: slowed, rounds: 1}]}
