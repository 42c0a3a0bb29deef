"""Using actions on the fight page: what it sends is what it shows, and only once."""

from playwright.sync_api import expect

from tests.fight.encounters import begun, levels, pass_to, who
from tests.fight.test_actions import BANDIT, BLAST, against
from tests.web.driving import PHONE, choose_action, lose_next_answer, press, seat, target

TOUGH = {
    "abilities": [
        {"damage reduction": {"amount": 5}},
        {"resistance": {"energy": "fire", "amount": 3}},
    ],
    "set": {"hp": 70},
}


def test_each_one_caught_has_its_own_real_save(page):
    fight = begun("starfinder", hero={"actions": [BLAST]}, foe={"set": {"hp": 70}})
    page.goto(f"/fight/{fight.id}")
    choose_action(page, "blast")
    page.fill("#real-damage", "20")
    for name, save in (("Brute 1", "2"), ("Brute 2", "19")):
        target(page, name).click()
        page.get_by_label(f"Save of {name}").fill(save)
    press(page, "Use blast")
    expect(page.locator("#news")).to_contain_text("Brute 1 fails its save and takes 20")
    expect(page.locator("#news")).to_contain_text("Brute 2 saves and takes 10")


def test_one_tap_on_a_routine_goes_on_to_the_next_target(page):
    fight = against("oed", [BANDIT | {"count": 3}])
    page.goto(f"/fight/{fight.id}")
    choose_action(page, "sweep")
    page.fill("#real-roll", "15 15 2")
    page.fill("#real-damage", "4, 1")
    target(page, "Bandit 2").click()
    expect(seat(page, "Bandit 3")).to_contain_text("3/4")
    assert [levels(fight, f"Bandit {n}") for n in (1, 2)] == [[4], [0]]


def test_typed_damage_deals_what_the_page_shows(page):
    fight = begun("starfinder", foe=TOUGH, hero={"type": "fire"})
    page.goto(f"/fight/{fight.id}")
    choose_action(page, "Typed damage")
    page.fill("#real-damage", "10")
    for source, left in (("Its attack", 63), ("Another weapon", 58), ("A spell", 48)):
        page.get_by_label("Dealt by").select_option(label=source)
        target(page, "Brute 1").click()
        expect(seat(page, "Brute 1")).to_contain_text(f"{left}/70")
    page.get_by_label("Dealt by").select_option(label="Another weapon")
    page.get_by_label("Past all defenses").check()
    for name, left in (("Brute 2", 60), ("Brute 1", 38)):
        target(page, name).click()
        expect(seat(page, name)).to_contain_text(f"{left}/70")


def test_stamina_or_hit_points_are_healed(page):
    fight = begun("starfinder")
    fight.act("damage", {"amount": 50, "targets": ["Hero"]})
    page.goto(f"/fight/{fight.id}")
    for button, shown in (("Heal Stamina", "3/45"), ("Heal HP", "37/39")):
        page.get_by_label("Amount").fill("3")
        press(page, button)
        expect(seat(page, "Hero")).to_contain_text(shown)


def test_double_taps_count_once_and_one_answer_leaves_the_other_prompts(new_device):
    fight = begun("oed", foe={"set": {"hp": 50}})
    for name in ("alight", "acid", "venom"):
        fight.act("condition", {"who": "Aria", "name": name, "damage": "1d6"})
    fight.act("change", {"who": "Aria", "to": {"ac": 5, "hp": 30}})
    page, step = new_device(**PHONE), fight.step
    page.goto(f"/fight/{fight.id}")
    target(page, "Brute 1").dblclick()
    expect(page.locator("#news")).to_contain_text("Brute 1")
    page.dblclick("#next")
    boxes = page.get_by_label("Real 1d6")
    for place, roll in enumerate("123"):
        boxes.nth(place).fill(roll)
    page.get_by_role("button", name="Roll", exact=True).first.dblclick()
    expect(boxes).to_have_count(2)
    assert [each.input_value() for each in boxes.all()] == ["2", "3"]
    press(page, "Roll")
    expect(seat(page, "Aria")).to_contain_text("26/30")
    assert fight.data()["step"] == step + 4


def test_a_tap_again_after_a_lost_answer_attacks_once(page):
    fight = begun("oed", foe={"set": {"hp": 50}})
    page.goto(f"/fight/{fight.id}")
    page.route("**/api/fights/*?unless=*", lambda route: route.abort())
    lose_next_answer(page, "**/attack?*")
    target(page, "Brute 1").click()
    expect(page.get_by_role("alert").last).to_contain_text("not answering")
    target(page, "Brute 1").click()
    expect(page.locator("#news")).to_contain_text("Brute 1")
    assert fight.data()["step"] == 2


def test_a_condition_is_picked_with_what_it_does(page):
    fight = begun("starfinder")
    page.goto(f"/fight/{fight.id}")
    press(page, "Condition")
    page.locator("dialog [data-field=name] input").press_sequentially("paraly")
    page.get_by_role("option", name="paralyzed").click()
    line = page.locator("dialog .summary").inner_text()
    press(page, "Add")
    expect(page.locator("#move-line")).to_contain_text("Hero cannot attack: paralyzed")
    assert line == who(fight, "Hero")["conditions"][0]["note"] != ""


def test_a_condition_can_be_forced_on_one_that_is_immune(page):
    page.goto(f"/fight/{begun('starfinder', hero={'protections': ['paralyzed']}).id}")
    press(page, "Condition")
    page.locator("dialog [data-field=name] input").press_sequentially("paraly")
    page.get_by_role("option", name="paralyzed").click()
    press(page, "Add")
    expect(page.locator("dialog")).to_contain_text("Hero is immune to being paralyzed")
    page.get_by_label("Anyway").check()
    press(page, "Add")
    expect(page.locator("#move-line")).to_contain_text("Hero cannot attack: paralyzed")


def test_one_tap_plays_a_turn_and_one_undoes_it(page):
    fight = against("oed", [BANDIT | {"count": 2}], distance=60)
    pass_to(fight, "Bandit 1")
    page.goto(f"/fight/{fight.id}")
    before = seat(page, "Bandit 1").inner_text()
    press(page, "Play turn")
    expect(page.locator("#news")).to_contain_text("Bandit 1 moves")
    expect(seat(page, "Bandit 2")).to_have_attribute("aria-current", "step")
    press(page, "Undo")
    expect(seat(page, "Bandit 1")).to_have_text(before, use_inner_text=True)
    page.get_by_label("Feet to move").fill("15")
    press(page, "Back off")
    expect(target(page, "Hero")).to_contain_text("75 ft. away")


def test_a_reaction_asks_who_is_caught(page):
    burst = BLAST | {"timing": "automatic", "trigger": "falls", "uses": 0}
    fight = begun("starfinder", foe={"actions": [burst]})
    fight.act("damage", {"amount": 500, "targets": ["Brute 1"]})
    page.goto(f"/fight/{fight.id}")
    for name in ("Hero", "Aria", "Brute 2"):
        page.locator("#due").get_by_label(name).set_checked(name == "Brute 2")
    page.get_by_label("Real 1d20").fill("20")
    press(page, "Roll")
    expect(page.locator("#news")).to_contain_text("Brute 2 saves")
    assert levels(fight, "Hero") == [45, 39]
