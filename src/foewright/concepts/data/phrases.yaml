# Phrases that belong to no one body, theme or habitat.
- name: given names
  lines: [Aldric, Berrin, Corvane, Dessa, Edwina, Falk, Gisla, Hadrik, Ilsabet, Joren, Kestrel, Lisander, Maren, Noll, Odile, Perrin, Rusk, Sabeth, Tamsin, Ulla, Varek, Wren, Yorick, Zelie, Brannoch, Cass, Dunya, Emeric, Fenn, Hesper, Isaura, Mungo]
- name: bynames
  lines: [Ashby, Blackhand, Crowfoot, Thorne, Marrow, Pell, Quill, Harrow, Tallow, Vane, Underhay, Scrope, Lackland, Oakes, Dray, Sallow, of the Ford, the Younger, the Gray, Twice-Hanged]
- name: manners
  lines:
    - Speaks softly and never repeats anything.
    - Is always eating something.
    - Laughs a moment too late.
    - Remembers every name, and uses it too often.
    - Apologizes before doing harm, and means it.
    - Cannot pass a wager.
    - Talks about the weather when about to attack.
    - Keeps a tally of favors on one sleeve.
    - Answers the question before last.
    - Is courteous to servants and to no one else.
    - Hums the same four bars under stress.
    - Quotes a mother who seems to have had a view on everything.
    - Stands much too close.
    - Takes notes during arguments.
    - Trusts anyone who shares a meal.
    - Has a cough that comes on when lying.
- name: pockets
  lines:
    - a letter of introduction made out to someone else
    - half of a coin, cut in a zigzag
    - a pawn ticket that falls due tomorrow
    - a list of five names, three of them struck out
    - a key with a wax impression of a second key
    - a child's drawing of the owner, with horns
    - a pardon with the name left blank
    - loaded dice, and a note of apology ready written
    - a map of this place with one room too many
    - a lock of gray hair in a twist of paper
    - a signet ring filed almost smooth
    - an unsent confession
- name: space pockets
  lines:
    - a docking pass for a ship that was reported lost
    - a credstick with a note taped on that says "not yet"
    - a data chip with one corrupted home video
    - three identity cards with the same face
    - a one-way ticket that leaves tomorrow
    - the access code to a storage locker, on a bandage
    - a bounty notice with the owner's face, folded small
    - a vial of soil from a world that is now off the charts
    - a comm unit with forty missed calls from one number
    - a company keycard that should have been handed in
- name: space finds
  lines:
    - a survey probe that is still recording
    - a prospector's claim chip for a lode that no one has worked
    - a sealed medical case addressed to a colony
    - a spacesuit with the name of a famous missing pilot
    - a flight recorder that an insurer would pay to see lost
    - a crate of luxury coffee, hardly chewed
    - a cybernetic arm that still holds a credstick
    - an escape pod's beacon, switched off by hand
    - a sample canister marked "do not thaw"
    - a courier's cuff and case, without the courier
- name: buyers
  lines:
    - would buy a month's lodging from the right collector
    - is proof enough to claim the local bounty
    - would be recognized in the nearest settlement, and earn a feast or a feud
    - is wanted by a scholar who has been laughed at for years
- name: features
  lines:
    - Has a white streak in the hair, from one bad night.
    - Has a burn scar shaped like a key on one wrist.
    - Smells strongly of cloves.
    - Wears one glove, and never takes it off.
    - Has a chipped front tooth, and whistles on every s.
    - Wears a wedding ring on a cord.
    - Has eyes of two colors.
    - Is missing the top of one ear.
    - Has a name tattooed on one forearm, and struck through.
    - Wears a yellow scarf that someone knitted badly.
    - Is freckled all over, even on the eyelids.
    - Has a voice far deeper than anyone expects.
    - Keeps a tame mouse in one pocket.
    - Wears boots that were clearly made for someone richer.
    - Has bitten every nail to the quick.
    - Is never without a sprig of something to chew.
    - Has a black eye that is just turning green.
    - Wears a mourning band, faded almost gray.
