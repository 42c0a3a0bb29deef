"""A workshop to test: through a client in this process, or served to a real Chromium."""

import os
import shutil

import pytest
from fastapi.testclient import TestClient

from foewright.core.errors import InputError
from foewright.files.bestiary import Bestiary
from foewright.web.app import create_app
from foewright.web.rater import Rater
from tests.web.driving import serving

#: Long, since any page that simulates may be the first to need an engine, and have to compile it.
TIMEOUT_MS = 180_000


@pytest.fixture
def bestiary(home):
    return Bestiary(home)


@pytest.fixture(autouse=True)
def _no_rating(request, monkeypatch):
    """A builder measures its creature, which would start a process in every test of it."""

    async def refuse(*_):
        raise InputError("This test measures nothing.")

    if "rating" not in request.fixturenames:
        monkeypatch.setattr(Rater, "run", refuse)


@pytest.fixture
def rating():
    """Lets the workshop measure creatures."""


@pytest.fixture
def client(bestiary):
    with TestClient(create_app(bestiary), base_url="http://127.0.0.1") as client:
        yield client


@pytest.fixture
def address(bestiary):
    """The address of a workshop that is running on the test's own bestiary."""
    with serving(bestiary) as port:
        yield f"http://127.0.0.1:{port}/"


@pytest.fixture(scope="package")
def chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("there is no chromium on PATH")

    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=TIMEOUT_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        yield browser
        browser.close()


@pytest.fixture
def new_device(chromium, address):
    """Opens a tab in a browser of its own, with its own cookies and storage.

    A script's error, a breach of the content policy or a 500 fails the test.
    """
    contexts, faults = [], []

    def open_tab(**options):
        usual = {"viewport": {"width": 1280, "height": 900}, "reduced_motion": "reduce"}
        context = chromium.new_context(base_url=address, **usual | options)
        context.set_default_timeout(TIMEOUT_MS)
        context.on("weberror", lambda e: faults.append(e.error.stack or e.error.message))
        context.on("console", lambda m: "Security Policy" in m.text and faults.append(m.text))
        context.on("response", lambda answer: answer.status >= 500 and faults.append(answer.url))
        contexts.append(context)
        return context.new_page()

    yield open_tab
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(new_device):
    return new_device()
