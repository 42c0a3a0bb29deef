"""How much input is accepted. Input past a limit is refused quickly, naming the limit."""

FILE_BYTES = 16 * 1024 * 1024
RECIPES_IN_FILE = 10_000
#: The characters of one pasted line, and of one stat block or table with the text that follows it.
PASTED_LINE = 100_000
PASTED_BLOCK = 2_000_000
VALUES_IN_RECIPE = 20_000
VALUES_IN_HOMEBREW = 200_000
#: A web request that saves many creatures.
VALUES_IN_BATCH = 1_000_000
NESTING = 32
#: The bases of one recipe: the one that it extends, the one that that extends, and so on.
BASES = 32
DICE = 1_000
SIDES = 1_000
DICE_TEXT = 1_000
ODDS_WORK = 25_000_000
NUMBER = 1_000_000_000
LEVEL = 100
COUNT = 100_000
COMBATANTS = 500
FIGHTS = 100_000_000
#: At each step of the search for a rating.
RATING_FIGHTS = 100_000
PDF_SHEETS = 2_000
PDF_LETTERS = 8_000_000
PDF_SHEET_LETTERS = 600_000
PROBLEMS_SHOWN = 50
#: The attacks that one effect makes, the effects of one action, and the actions of one creature.
ATTACKS = 100
EFFECTS = 400
ACTIONS = 200
#: The weapons of one character, and its kinds of consumable.
CARRIED = 50
FORMULA_TEXT = 1_000
#: A modifier's formula is read again for each weapon that it applies to.
FORMULA_WORK = 200_000
ITEMS_IN_ACTOR = 2_000
MODIFIERS_IN_ACTOR = 1_000
#: The encounters and rests of one day, and how many such days are simulated.
DAY_STEPS = 100
DAYS = 1_000_000
#: The words that steer a random creature.
STEERING_TEXT = 500
#: The tags that are given to a rolled group, or asked of suggested foes.
GROUP_TAGS = 50
