"""The main pages have no serious axe-core finding, in either theme, wide or narrow."""

import os
from dataclasses import replace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from foewright import combat, rulesets
from tests.fight.encounters import CASTER, begun, pass_to
from tests.web.driving import PHONE, choose_action, press, target
from tests.web.samples import DUEL, PASTE, TROLL

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
FINDINGS = """async () => (await axe.run({resultTypes: ["violations"]})).violations
  .filter(({impact}) => impact === "serious" || impact === "critical")
  .flatMap(({id, nodes}) => nodes.map((node) => `${id}: ${node.target} ${node.any[0]?.message}`))"""


def convert_to_its_own_game(route):
    """That needs no simulation, and fills the dialog just the same."""
    asked = route.request.post_data_json
    route.continue_(post_data=asked | {"to": asked["recipe"]["ruleset"]})


def visit_main_pages(page, bestiary):
    """Yields each time that the page shows something else."""
    bestiary.add_examples()
    creatures = {card.ruleset: card.id for card in bestiary.search().cards}
    encounter = combat.save_encounter(combat.load_encounter(DUEL), bestiary).id
    combat.save_encounter(replace(combat.load_encounter(DUEL), foes=()), bestiary)
    for path, ready in [
        ("/day", "#state .sheet"),
        ("/", ".creature"),
        ("/?stock=true", ".creature"),
        ("/table", "#odds .sheet"),
        ("/api", "details"),
        ("/encounter", ".creature"),
        ("/fight", ".ledger"),
        ("/characters", ".games"),
        ("/character/starfinder", "#form .field"),
        (f"/encounter/oed?open={encounter}", "#budget .sheet"),
        *((f"/creature/{creatures[game]}", "#sheet .sheet") for game in rulesets.IDS),
    ]:
        page.goto(path)
        page.wait_for_selector(ready, state="attached")
        yield
    page.click("#export")
    page.wait_for_selector("dialog")
    yield
    page.keyboard.press("Escape")
    page.route("**/api/convert", convert_to_its_own_game)
    page.click("#convert")
    expect(page.locator(".conversions > [aria-busy=false]")).to_have_count(len(rulesets.IDS))
    yield
    (bestiary.home / "encounters" / "broken.yaml").write_text("ruleset: oed\nfoes: [{level: x}]\n")
    page.goto("/mend/encounters/broken")
    page.wait_for_selector("#problems button")
    yield
    fight = begun("starfinder", foe=CASTER)
    page.goto(f"/fight/{fight.id}")
    choose_action(page, "Typed damage")
    yield
    fight.act("condition", {"who": "Brute 1", "name": "burning", "damage": "1d6"})
    pass_to(fight, "Brute 1")
    page.reload()
    choose_action(page, "breath weapon")
    target(page, "Hero").click()
    page.wait_for_selector("#block .sheet")
    yield
    page.click("#players")
    link = page.locator(".players-link").inner_text()
    yield
    page.goto(link)
    page.wait_for_selector("li")
    yield
    page.goto("/group/oed")
    press(page, "Roll")
    page.wait_for_selector("#group .sheet")
    yield
    page.goto("/paste")
    for text, name in ((PASTE, "Duct Crawler"), (TROLL, "Bog Troll")):
        page.fill("#text", text)
        page.wait_for_selector(f"#found h2:has-text('{name}')")
        yield
    page.goto("/table/oed/recruit")
    for field, typed in (("spend", "100"), ("population", "5000")):
        page.fill(f"[data-field={field}] input", typed)
    press(page, "Go")
    page.wait_for_selector("#made li")
    yield


@pytest.mark.parametrize(
    "device", [{"color_scheme": "light"}, {"color_scheme": "dark", **PHONE}], ids=["desk", "phone"]
)
def test_no_serious_finding(new_device, bestiary, device):
    if not AXE.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("axe-core is missing; run npm ci")
    page, findings = new_device(**device), []
    for _ in visit_main_pages(page, bestiary):
        page.evaluate(AXE.read_text("utf-8"))
        findings += [f"{page.url} {each}" for each in page.evaluate(FINDINGS)]
    assert not findings, "\n".join(findings)
