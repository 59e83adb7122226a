import jsonschema
import pytest


@pytest.fixture
def begun(client):
    return client.post("/api/conversations", json={"lesson": "sample"}).json()


def say(client, begun, text, request_id="r", **more):
    return client.post(f"/api/conversations/{begun['id']}/turns", json={"text": text, "request_id": request_id, **more})


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def test_a_token_alone_carries_a_conversation(client, begun):
    client.cookies.clear()
    assert say(client, begun, "6").status_code == 401
    client.headers.update(bearer(begun["token"]))
    reply = say(client, begun, "6").json()
    assert (reply["verdict"], reply["step"], reply["done"], reply["turn"]) == ("correct", "square", False, 1)
    assert "<math" in reply["messages"][-1]["html"]
    whole = client.get(f"/api/conversations/{begun['id']}").json()["messages"]
    assert [message for message in whole if message["speaker"] != "student"] == begun["messages"] + reply["messages"]
    assert client.get("/api/me/export").status_code == 403


def test_a_token_wins_over_the_cookie(client, begun):
    other = client.post("/api/conversations", json={"lesson": "sample"}).json()
    url = f"/api/conversations/{begun['id']}"
    assert client.get(url).status_code == 200
    assert client.get(url, headers=bearer(other["token"])).status_code == 404
    assert client.get(url, headers=bearer("made-up")).status_code == 401
    assert client.get(url, headers=bearer(client.cookies["mundap"])).status_code == 200


def test_repeats_and_stale_steps(client, begun):
    first = say(client, begun, "6", step="twice")
    assert say(client, begun, "6", step="twice").content == first.content
    late = say(client, begun, "6", "another", step="twice")
    assert (late.status_code, late.json()["retry"]) == (409, False)


def test_no_answer_or_evidence_reaches_the_student_early(client, begun):
    reply = say(client, begun, "9").json()
    assert reply["verdict"] == "wrong" and "evidence" not in reply
    assert [(step["id"], step["answer"]) for step in reply["progress"]["steps"]] == [("twice", None)]
    assert reply["progress"]["total"] == 3


def test_a_students_text_stays_text(client, begun):
    say(client, begun, "<img src=x> **굵게** $x$")
    messages = client.get(f"/api/conversations/{begun['id']}").json()["messages"]
    assert [m["html"] for m in messages if m["speaker"] == "student"] == ["&lt;img src=x&gt; **굵게** $x$"]


def test_a_figure_and_a_preview(client, begun):
    say(client, begun, "6")
    url = f"/api/conversations/{begun['id']}"
    figure = client.get(f"{url}/figures/line", params={"a": "5/2"}).json()
    assert figure["plots"][0]["series"][0]["points"][-1] == [1, 2.5]
    assert figure["controls"][0]["label"] == "기울기 a"
    assert client.get(f"{url}/figures/line", params={"a": "9"}).status_code == 422
    assert "<mfrac" in client.post(f"{url}/preview", json={"text": "1/x"}).json()["html"]


def test_a_personal_code_moves_a_learner_to_another_device(client, begun):
    say(client, begun, "6")
    code, old_cookie = client.post("/api/me/code").json()["code"], client.cookies["mundap"]
    assert client.post("/api/me/logout").status_code == 204
    assert client.get("/api/me", headers=bearer(old_cookie)).status_code == 401
    assert client.get("/api/me").json()["known"] is False
    assert client.post("/api/me/login", json={"code": "AAAA"}).status_code == 401
    assert client.post("/api/me/login", json={"code": code}).json()["suggestion"]["conversation"] == begun["id"]
    assert client.get("/api/me/export").json()["conversations"][0]["id"] == begun["id"]
    assert client.delete("/api/me").status_code == 204
    assert client.get(f"/api/conversations/{begun['id']}", headers=bearer(begun["token"])).status_code == 401


def test_replies_match_the_openapi_document(client, begun):
    components = client.get("/openapi.json").json()["components"]
    url = f"/api/conversations/{begun['id']}"
    for shape, reply in {
        "NewConversation": begun,
        "Reply": say(client, begun, "6").json(),
        "Conversation": client.get(url).json(),
        "Figure": client.get(f"{url}/figures/line").json(),
        "Preview": client.post(f"{url}/preview", json={"text": "1/2"}).json(),
        "Error": client.get("/api/nothing").json(),
    }.items():
        jsonschema.validate(reply, {"$ref": f"#/components/schemas/{shape}", "components": components})
        assert reply.keys() == components["schemas"][shape]["properties"].keys()


def test_the_docs_page_lists_every_call_and_loads_nothing_from_outside(client):
    page = client.get("/docs").text
    assert all(path in page for path in client.get("/openapi.json").json()["paths"])
    assert "https://" not in page
