"""Drives an ordinary Firefox through Marionette, the remote protocol that is built into it.

Playwright needs its own patched build of Firefox, and cannot drive the one that users have.
"""

import json
import socket
import subprocess
import time
from contextlib import contextmanager

TIMEOUT_S = 60
ENTER, TAB = "\ue007", "\ue004"


def wait_for(condition, what):
    deadline = time.monotonic() + TIMEOUT_S
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.1)
    return result


class Firefox:
    """Each message is JSON, after its length and a colon."""

    def __init__(self, stream):
        self._stream = stream
        self._read()  # the greeting
        self.command("NewSession", timeouts={"implicit": TIMEOUT_S * 1000})

    def _read(self):
        length = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(length)))

    def command(self, name, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{name}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._read()
        assert not error, error["message"]
        return result.get("value") if isinstance(result, dict) else result

    def _element(self, selector):
        (id,) = self.command("FindElement", using="css selector", value=selector).values()
        return id

    def goto(self, url):
        self.command("Navigate", url=url)

    def click(self, selector):
        self.command("ElementClick", id=self._element(selector))

    def type(self, selector, text):
        self.command("ElementSendKeys", id=self._element(selector), text=text)

    def expect(self, selector, text):
        script = "return document.querySelector(arguments[0])?.textContent ?? ''"
        wait_for(
            lambda: text in (self.command("ExecuteScript", script=script, args=[selector]) or ""),
            f"{text!r} in {selector}",
        )


@contextmanager
def running(program, profile):
    profile.mkdir()
    # With port 0 it takes a free one, and writes its number into the profile.
    (profile / "user.js").write_text('user_pref("marionette.port", 0);')
    port_file = profile / "MarionetteActivePort"
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            port = wait_for(lambda: port_file.exists() and port_file.read_text(), "Firefox")
            with (
                socket.create_connection(("127.0.0.1", int(port)), 2 * TIMEOUT_S) as connection,
                connection.makefile("rwb") as stream,
            ):
                yield Firefox(stream)
        finally:
            process.terminate()
