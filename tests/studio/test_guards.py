import json

import pytest

from cardforge.server.guards import MAX_REQUEST_BYTES, MAX_UPLOAD_BYTES, TOKEN_HEADER
from cardforge.studio.dispatch import Dispatcher
from tests.support.studio_calls import DECK, HOME, Caller, text_of

RENAME = "/api/deck/settings"


def rename(caller, **headers):
    values = {"version": caller.get("/api/deck/version"), "title": "Changed", "language": "en"}
    return caller.client.post(RENAME, json=values, headers={TOKEN_HEADER: caller.token, **headers})


def posting_paths(workspace):
    return [route.path for route in Dispatcher(workspace).routes if route.method == "POST"]


@pytest.mark.parametrize("host", ["127.0.0.1:8377", "localhost:8377"])
def test_its_own_page_may_write(caller, deck_file, host):
    assert rename(caller, host=host, origin=f"http://{host}").status_code == 200
    assert "title: Changed" in text_of(deck_file)


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "school.example:8377"},
        {"host": "127.0.0.1:8378"},
        {"host": "127.0.0.1.school.example:8377"},
        {"origin": "http://school.example"},
        {"origin": "http://127.0.0.1:8378"},
        {"origin": "null"},
        {"sec-fetch-site": "cross-site"},
        {"sec-fetch-site": "same-site"},
    ],
)
def test_another_site_can_neither_read_nor_write(caller, deck_file, headers):
    assert rename(caller, **headers).status_code == 403
    assert [caller.client.get(path, headers=headers).status_code for path in ("/", "/api/deck")] == [403, 403]
    assert text_of(deck_file) == DECK


def test_another_site_may_link_to_the_front_page_only(caller):
    link = {"sec-fetch-site": "cross-site", "sec-fetch-dest": "document"}
    assert [caller.client.get(path, headers=link).status_code for path in ("/", "/api/deck")] == [200, 403]


def test_every_post_needs_this_runs_token(caller, deck_file):
    paths = posting_paths(caller.workspace)
    assert RENAME in paths
    for headers in ({}, {TOKEN_HEADER: ""}, {TOKEN_HEADER: Caller(deck_file).token}):
        assert {caller.client.post(path, json={}, headers=headers).status_code for path in paths} == {403}


def test_values_of_the_wrong_kind_never_crash_a_route(caller, deck_file):
    names = ("keys", "cards", "rules", "position", "fingerprint", "name", "spaces", "space", "piece", "title")
    paths = [path for path in posting_paths(caller.workspace) if not path.startswith(("/api/pl", "/api/pr"))]
    for odd in (None, -1, "x", [[]], [{"sticks": [1]}], {"sticks": 3, "goal": [], "seconds": {}}):
        values = {**dict.fromkeys(names, odd), "version": caller.get("/api/deck/version")}
        values["title"] = [odd] if odd == "x" else odd  # any text is a title
        # These three need none of the values, and so rightly make their change.
        for path in sorted(set(paths) - {"/api/board/classic", "/api/board/fit", "/api/deck/copy"}):
            status = caller.client.post(path, json=values, headers={TOKEN_HEADER: caller.token}).status_code
            assert status in (200, 400, 409, 422), path
    assert text_of(deck_file) == DECK


@pytest.mark.parametrize(
    "body", ["", "[1]", "{", '{"a": NaN}', '{"a": "\\ud800"}', '{"a":' * 50 + "1" + "}" * 50]
)
def test_a_malformed_body_is_refused(caller, body):
    assert caller.client.post(RENAME, content=body, headers={TOKEN_HEADER: caller.token}).status_code == 400


def test_a_request_is_capped_in_size(caller):
    body = json.dumps({"title": "x" * MAX_REQUEST_BYTES}).encode()
    headers = {TOKEN_HEADER: caller.token}
    assert caller.client.post(RENAME, content=body, headers=headers).status_code == 413
    assert caller.client.post(RENAME, content=iter([body]), headers=headers).status_code == 411


def test_only_an_upload_may_be_large(caller):
    def status(size):
        body = json.dumps({"data": "x" * size}).encode()
        return caller.client.post(
            "/api/no/upload", content=body, headers={TOKEN_HEADER: caller.token}
        ).status_code

    assert (status(MAX_REQUEST_BYTES), status(MAX_UPLOAD_BYTES)) == (404, 413)


def test_a_guard_refuses_in_the_pages_language(caller):
    [problem] = caller.client.post(RENAME, headers={"x-cardforge-language": "fil"}).json()["problems"]
    assert (problem["code"], problem["hint"]) == ("server.no_token", "i-reload ang pahina")


@pytest.mark.parametrize("name", ["..%2fapp.py", "%2e%2e/%2e%2e/__main__.py", "..%5capp.py", "fonts/OFL.txt"])
def test_only_the_pages_own_files_are_served(caller, name):
    assert caller.client.get(f"{HOME}/static/{name}").status_code == 404


@pytest.mark.parametrize("path", ["/", "/api/deck", "/api/faces/1?look=", "/nowhere"])
def test_every_answer_carries_a_strict_policy(caller, path):
    headers = caller.client.get(path).headers
    assert headers["content-security-policy"].startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["x-content-type-options"] == "nosniff"


def test_a_print_choice_cannot_name_a_file(caller, tmp_path):
    theme = tmp_path / "mine.yaml"
    theme.write_bytes(b"cardforge: 1\n")
    assert (
        caller.client.get("/api/print/piece", params={"piece": "cards", "theme": str(theme)}).status_code
        == 400
    )
