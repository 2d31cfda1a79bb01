"""A teacher who presses everything in any order, and pupils who come and go."""

from random import Random

import pytest

from tests.support.classes import DAY, Device, accepted

pytestmark = pytest.mark.long


def press_something(owls, devices, chance):
    view = owls.view()
    pupil = f"/pupils/{chance.choice(list(owls.ids.values()))}"
    game = chance.choice([game["id"] for game in view["games"]] or ["0"])
    number = (view["lesson"] or {}).get("round", 0) + 1
    groups = [{"game": chance.choice(["addition", "euclid"]), "size": 2}] * chance.randint(1, 3)
    members = {pupil["id"]: chance.randrange(len(groups)) for pupil in view["pupils"]}
    presses = [
        (2, "POST", "/lesson/rounds", {"number": number}),
        (1 if view["lesson"] else 30, "POST", "/lesson", {"day": DAY}),
        (0.3, "DELETE", "/lesson", {}),
        (1, "POST", "/lesson/stop", {}),
        (2, "POST", "/lesson/pause", {"paused": chance.random() < 0.4}),
        (2, "POST", f"/games/{game}/again", {}),
        (5, "POST", f"{pupil}/admit", {}),
        (2, "POST", f"{pupil}/free", {"forget": chance.random() < 0.5}),
        (4, "POST", f"{pupil}/away", {"away": chance.random() < 0.4}),
        (1, "PATCH", pupil, {"help": chance.choice(["never", None])}),
        (0.2, "DELETE", pupil, {}),
        (1, "PUT", "/plan", {"groups": groups, "members": members}),
        (1, "GET", "/report", {}),
    ]
    ((_, method, path, body),) = chance.choices(presses, [press[0] for press in presses])
    assert owls.send(method, path, **body).status_code in (200, 404, 409)
    if lesson := owls.view()["lesson"]:
        owls.code = lesson["invitation"]["code"]
        free = [p["name"] for p in accepted(owls.look_up())["pupils"] if not p["taken"]]
        if free and chance.random() < 0.7:
            response = owls.tap(*chance.sample(free, min(len(free), chance.choice([1, 1, 2]))))
            assert response.status_code in (201, 409)
            if response.is_success:
                devices.append(Device(owls.client, response.json()["token"]))


def check_seats(owls, devices):
    """Each device plays exactly its own pupils' seats, and the computer has those who are away."""
    pupils = {pupil["name"]: pupil for pupil in owls.view()["pupils"]}
    devices[:] = [device for device in devices if device.get("/api/device").is_success]
    for device in devices:
        here = accepted(device.get("/api/device"))
        assert {pupils[name]["game"] for name in here["names"]} <= {here["game"], None}
        if here["game"]:
            view = device.view()
            seated = {view["players"][seat]["name"]: view["players"][seat] for seat in view["mine"]}
            assert set(seated) == {name for name in here["names"] if pupils[name]["game"]}
            for name, player in seated.items():
                assert view["over"] or (player["sitter"] == "here") == (
                    pupils[name]["state"] != "away"
                )


def test_every_device_keeps_exactly_its_own_seats(class_of):
    owls, devices, chance = class_of(7), [], Random(1)
    for step in range(60):
        press_something(owls, devices, chance)
        if step % 4 == 0:
            check_seats(owls, devices)
    assert any(lesson["games"] for lesson in owls.do("GET", "/export")["lessons"])
