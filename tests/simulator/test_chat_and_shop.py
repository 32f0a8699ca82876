"""What the tasks' proofs leave out of Chatterwick and Bramblecart."""

import json
import random

import pytest

from pytest_phonebench.simulator import touch
from pytest_phonebench.simulator.apps import chat, shop
from pytest_phonebench.simulator.iphone import IPhone
from pytest_phonebench.simulator.view import Stroke


def opened(app):
    phone = IPhone()
    phone.data["shop"]["_promos"].clear()
    phone.open(app.bundle_id)
    phone.tick()
    return phone


def controls(phone):
    return [view for view in phone.screen.walk() if view.visible and (view.reacts or view.hold)]


def find(phone, text, nth=0):
    return [view for view in controls(phone) if (view.label or view.placeholder).startswith(text)][nth]


def tap(phone, *texts, nth=0):
    for text in texts:
        touch.tap(phone, *find(phone, text, nth).centre)


def write(phone, text):
    phone.editor.type(text)
    phone.tick()


def labels(phone):
    return [view.label for view in phone.screen.walk() if view.visible]


@pytest.mark.parametrize("app", [chat.app, shop.app], ids=lambda app: app.name)
def test_random_use_keeps_the_data_plain(app):
    phone, chance = opened(app), random.Random(0)
    before = json.dumps(phone.state())
    for _ in range(500):
        view = chance.choice(controls(phone))
        touch.hold(phone, *view.centre, seconds=bool(view.hold))
        if phone.editor.input:
            write(phone, chance.choice(["", "a", "{x} é\n", "word " * 300]))
        if chance.random() < 0.1:
            touch.drag(phone, Stroke(200, 400, 0, chance.choice([-200, 200])))
    assert json.loads(json.dumps(phone.state())) == phone.state() != json.loads(before)


def test_a_reaction_is_replaced_by_another_and_taken_back_by_itself():
    phone, kinds = opened(chat.app), []
    tap(phone, "Kit Vale")
    for nth in (0, 2, 2):
        touch.hold(phone, *find(phone, "Kit Vale, Home safe").centre, seconds=1)
        tap(phone, "React")
        tap(phone, "CHTReactionItemView", nth=nth)
        kinds.append([mark["kind"] for mark in phone.data["chat"]["reactions"]])
    assert kinds == [["star"], ["heart"], []]


def test_a_group_cannot_take_the_name_of_another_chat():
    phone = opened(chat.app)
    tap(phone, "CHTNavItemView", nth=1)
    tap(phone, "CHTBannerActionView", "Bea Castell", "CHTNavItemView", "Group name")
    write(phone, "Kit Vale")
    tap(phone, "CHTNavItemView")
    assert "Name Taken" in labels(phone)
    assert len(phone.data["chat"]["threads"]) == len(chat.data()["threads"])


@pytest.mark.parametrize(
    ("code", "shown"),
    [
        ("winter15", "That code has expired."),
        ("NOPE", "We do not know that code."),
        ("BIG", "That code needs $60.00 of items."),
        (" ten ", "Pay $27.49 and start trial"),  # 14.00 less 1.40, and 2.99, 9.95 and 1.95 that came ticked
    ],
)
def test_promo_codes(code, shown):
    phone = opened(shop.app)
    phone.data["shop"]["codes"] += [
        {"code": "BIG", "percent": 25, "minimum": 60, "expired": False},
        {"code": "TEN", "percent": 10, "minimum": 14, "expired": False},
    ]
    tap(phone, "Kitchen", "Stoneware Mug", "Add to Cart", "1 in cart", "Checkout", "Promo code")
    write(phone, f"{code}\n")
    assert shown in labels(phone)


@pytest.mark.parametrize(("day", "shown"), [("2026-02-08", "Return an Item"), ("2026-02-07", "Too Late to Return")])
def test_returns_close_after_thirty_days(day, shown):
    phone = opened(shop.app)
    phone.data["shop"]["orders"][0]["date"] = day
    tap(phone, "Orders", "Heather Honey", "Return")
    assert shown in labels(phone)
