import json
import socket
import tracemalloc

import pytest
from click.testing import CliRunner
from fastapi.testclient import TestClient

from foewright.cli import main
from foewright.core import limits
from foewright.web import server
from foewright.web.app import create_app
from foewright.web.safety import Sharing
from tests.web.samples import recipe_of

SAVE = {"recipe": recipe_of("oed")}


@pytest.mark.parametrize("host", ["localhost:8420", "127.0.0.1", "[::1]:8420", "LOCALHOST"])
def test_answers_to_loopback_names(client, host):
    assert client.get("/api/rulesets", headers={"host": host}).status_code == 200


@pytest.mark.parametrize("host", ["other.test", "localhost.other.test", "localhost:x", ""])
def test_refuses_other_host_names(client, host):
    assert client.get("/api/bestiary", headers={"host": host}).status_code == 400


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": "http://other.test"},
        {"origin": "null"},
        {"origin": "http://127.0.0.1:1"},
        {"sec-fetch-site": "cross-site"},
        {"sec-fetch-site": "same-site"},
    ],
)
def test_refuses_cross_site_writes(client, bestiary, headers):
    assert client.post("/api/bestiary", json=SAVE, headers=headers).status_code == 403
    assert not bestiary.search().cards


@pytest.mark.parametrize("path", ["/", "/static/js/dom.js", "/api/bestiary", "/nowhere"])
def test_every_answer_has_a_strict_content_policy(client, path):
    policy = client.get(path).headers["content-security-policy"]
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy and "http" not in policy


def test_a_shared_workshop_needs_its_token(bestiary):
    app = create_app(bestiary, Sharing("table.test", "s3cret"))
    phone = TestClient(app, base_url="http://table.test:8420")
    for path in ("/", "/api/bestiary", "/static/js/dom.js", "/?token=wrong", "/?token=é"):
        assert phone.get(path).status_code == 401
    assert phone.get("/api/bestiary", headers={"authorization": "Bearer s3cret"}).is_success

    welcome = phone.get("/?token=s3cret", follow_redirects=False)
    assert welcome.headers["location"] == "/" and "HttpOnly" in welcome.headers["set-cookie"]
    assert phone.get("/api/bestiary").is_success
    assert phone.get("/", headers={"host": "other.test"}).status_code == 400


def test_a_request_cannot_name_a_path(client, home, tmp_path):
    client.post("/api/bestiary", json=SAVE)
    outside = tmp_path / "outside.yaml"
    outside.write_text(json.dumps(recipe_of("oed") | {"name": "Hidden"}))
    for name in (str(outside), "../outside.yaml", "../outside"):
        encounter = {"ruleset": "oed", "party": name, "foes": [{"creature": name}]}
        answers = [
            client.post("/api/export", json={"ids": [name], "format": "text"}),
            client.post("/api/budget", json={"encounter": encounter}),
            client.post("/api/budget", json={"encounter": name}),
            client.get(f"/api/bestiary/{name.replace('/', '%2F')}"),
        ]
        assert all(each.is_client_error and "Hidden" not in each.text for each in answers)
    assert client.get("/static/%2e%2e/app.py").status_code == 404

    saved = client.post("/api/bestiary", json={"recipe": recipe_of("oed") | {"name": "../up"}})
    assert (home / f"{saved.json()['id']}.yaml").resolve().parent == home.resolve()


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b" " * (limits.FILE_BYTES + 1), 413, "16 MB"),
        (b"[" * 100_000, 422, "32 deep"),
        (b'{"a":' * 40 + b"1" + b"}" * 40, 422, "32 deep"),
        (json.dumps({"recipe": {"tags": [0] * 20_001}}).encode(), 422, "20,000 values"),
        (b'{"recipe": {"name": "\\ud800"}}', 422, "not valid JSON"),
        (b"\xff\xfe\xfd", 422, "not valid JSON"),
        (b"[]", 422, "JSON object"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_a_refusal_names_the_limit(client, body, status, cause):
    answer = client.post("/api/build", content=body)
    assert answer.status_code == status
    assert cause in answer.json()["problems"][0]["message"]


def post_measuring_memory(client, body):
    tracemalloc.start()
    try:
        return client.post("/api/build", content=body), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("item", [b"{},", b"[],", b"0,", b'"",', b'""'])
def test_a_huge_request_is_refused_before_it_costs_memory(client, item):
    body = b'{"recipe": {"tags": [' + item * (15_000_000 // len(item)) + b"0]}}"
    answer, peak = post_measuring_memory(client, body)
    assert "20,000 values" in answer.text
    assert peak < 4 * len(body)


def test_a_huge_list_typed_as_one_text_is_refused_before_it_is_split(client):
    answer, peak = post_measuring_memory(
        client, b'{"recipe": {"ruleset": "oed", "tags": "%s"}}' % (b"a," * 7_500_000)
    )
    assert "20,000 items" in answer.text
    assert peak < 100_000_000


def test_commas_and_brackets_inside_text_are_not_values(client):
    notes = '[{\\", ' * 1000
    answer = client.post("/api/build", json={"recipe": recipe_of("oed") | {"tactics": notes}})
    assert answer.json()[0]["recipe"]["tactics"] == notes.strip()


def test_a_busy_port_gives_way_to_the_next_unless_it_was_asked_for(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        monkeypatch.setattr(server, "DEFAULT_PORT", port)
        with server.listen("127.0.0.1", None) as listener:
            assert listener.getsockname()[1] > port
        result = CliRunner().invoke(main, ["serve", "--no-browser", "--port", str(port)])
    assert result.exit_code == 1 and f"port {port} is in use" in result.stderr


@pytest.mark.parametrize("shared", [False, True])
def test_serve_prints_its_link_and_shares_only_with_a_token(monkeypatch, shared):
    served = {}

    def run(self, sockets):
        served["on"] = sockets[0].getsockname()[0]
        served["client"] = TestClient(self.config.app, base_url="http://127.0.0.1")

    monkeypatch.setattr("uvicorn.Server.run", run)
    flags = ["--host", "127.0.0.1"] * shared
    output = CliRunner().invoke(main, ["serve", "--no-browser", "--port", "0", *flags]).stdout
    link = output.splitlines()[0].split()[-1]

    assert served["on"] == "127.0.0.1"
    assert ("?token=" in link, "█" in output) == (shared, shared)
    assert served["client"].get("/").status_code == (401 if shared else 200)
    assert served["client"].get(link).status_code == 200
