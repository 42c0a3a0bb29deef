"""A shared workshop, as the GM's laptop and a phone at the table use it together."""

from playwright.sync_api import expect

from foewright.files.bestiary import Bestiary
from foewright.web.safety import Sharing
from tests.web.driving import PHONE, serving
from tests.web.samples import DUEL


def test_a_fight_is_followed_on_two_devices_and_through_a_restart(new_device, home):
    laptop, phone = new_device(), new_device(**PHONE)

    with serving(Bestiary(home), sharing=Sharing("127.0.0.1", "first")) as port:
        origin = f"http://127.0.0.1:{port}"
        laptop.goto(f"{origin}/?token=first")
        sturdy = {"foes": [DUEL["foes"][0] | {"hp": 30}]}
        fight = laptop.request.post(
            f"{origin}/api/fights", data={"encounter": DUEL | sturdy}
        ).json()
        url, api = origin + fight["url"], f"{origin}/api/fights/{fight['id']}"

        def harm(device, amount):
            return device.request.post(
                f"{api}/damage", data={"amount": amount, "targets": ["Right"]}
            )

        def both_show(hit_points):
            for device in (laptop, phone):
                expect(device.locator("main")).to_contain_text(hit_points)

        # The laptop's cookie does nothing for the phone, which needs the link.
        assert phone.goto(url).status == harm(phone, 1).status == 401
        assert phone.goto(f"{origin}/?token=wrong").status == 401
        phone.goto(f"{origin}/?token=first")
        assert phone.url == f"{origin}/"
        assert phone.evaluate("document.cookie") == ""

        laptop.goto(url)
        phone.goto(url)
        assert harm(laptop, 4).ok
        both_show("26/30")
        assert harm(phone, 5).ok
        both_show("21/30")

    with serving(Bestiary(home), port, Sharing("127.0.0.1", "second")):
        assert harm(phone, 1).status == 401
        for device in (laptop, phone):
            device.context.new_page().goto(f"{origin}/?token=second")
            device.bring_to_front()
        # The pages that stayed open catch up without a reload.
        assert harm(phone, 2).ok
        both_show("19/30")
