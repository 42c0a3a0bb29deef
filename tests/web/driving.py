"""Steps that several browser tests take."""

import threading
from contextlib import contextmanager

from playwright.sync_api import expect

from foewright import combat
from foewright.files.recipes import creature_from
from foewright.web import server
from foewright.web.app import create_app
from tests.web.samples import DUEL, recipe_of

PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True}


@contextmanager
def serving(bestiary, port=0, sharing=None):
    """Runs a workshop, and gives its port."""
    with server.listen("127.0.0.1", port) as listener:
        running = server.Server(create_app(bestiary, sharing))
        thread = threading.Thread(target=running.run, args=([listener],))
        thread.start()
        try:
            yield listener.getsockname()[1]
        finally:
            running.should_exit = True
            thread.join()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def seat(page, name):
    """A combatant's row in a fight's order of turns."""
    return page.locator(f".seat[data-name='{name}']")


def target(page, name):
    return page.locator(f".target[data-name='{name}']")


def choose_action(page, name):
    """On the fight page. A combatant with many actions shows one group of them at a time."""
    button = page.get_by_role("radio", name=name).first
    page.wait_for_selector("#move-line p")
    for group in page.locator("#move-groups button").all():
        if not button.count():
            group.click()
    button.or_(page.locator("#move-groups").get_by_text(name, exact=True)).click()


def control(page, field):
    return page.locator(f"#form .group > .fields > [data-field={field}] :is(input, select)").first


def adder(page, label):
    """The "Add…" box of a list, unfolded if it is under "More"."""
    box = page.get_by_label(f"Add to {label}", exact=True).first
    box.evaluate("box => box.closest('details')?.toggleAttribute('open', true)")
    return box


def number(page, stat):
    return page.locator(f"#sheet [data-stat={stat}]").first


def open_saved(page, bestiary, game):
    saved = bestiary.save(creature_from(recipe_of(game)))
    page.goto(f"/creature/{saved.id}")
    expect(page.locator("#state")).to_have_text("Saved")
    return saved.id


def open_duel(page, bestiary, **changes):
    saved = combat.save_encounter(combat.load_encounter(DUEL | changes, bestiary), bestiary)
    page.goto(f"/encounter/oed?open={saved.id}")
    expect(page.locator("#state")).to_have_text("Saved")
    return saved.id


def save(page):
    page.click("#save")
    expect(page.locator("#state")).to_have_text("Saved")


def advance_maud(page, bestiary):
    """Gives a saved NPC 50 XP on the Advance page, without saving. She had 2,000."""
    saved = bestiary.save(creature_from(recipe_of("oed") | {"xp": 2000}))
    page.goto("/table/oed/advance")
    page.get_by_role("combobox", name="NPC").click()
    page.get_by_role("option", name="Maud Tanner").click()
    page.get_by_label("XP", exact=True).fill("50")
    press(page, "Go")
    expect(page.locator("#made li")).to_have_count(1)
    return saved.id


def lose_next_answer(page, url):
    """The next request to `url` reaches the server, but its answer never reaches the page."""
    page.route(url, lambda route: (route.fetch(), route.abort()), times=1)


@contextmanager
def answer_held(page, url):
    """The server carries out the next request to `url`, and the page hears of it only afterwards.

    Gives a function that waits until that request has been made.
    """
    held = []
    page.route(url, lambda route: held.append((route, route.fetch())), times=1)

    def wait():
        while not held:
            page.evaluate("new Promise(requestAnimationFrame)")

    yield wait
    route, response = held[0]
    route.fulfill(response=response)


def saved_ids(bestiary):
    return sorted(card.id for card in bestiary.search().cards)
