import copy

import pytest

from pytest_phonebench.errors import NotScored
from pytest_phonebench.tasks import state
from pytest_phonebench.tasks.answers import fault_in
from pytest_phonebench.tasks.checks import AnswerCheck
from pytest_phonebench.world.shape import Shape

DATA = {"shop": {"cart": [{"id": 1, "item": "Lamp", "count": 1, "gift": False}], "plan": "free", "_seen": 0}}


@pytest.mark.parametrize(
    ("expected", "answer", "right"),
    [
        ("1250.50", "It came to $1,250.5 in 2026.", True),
        ("1250.50", "11250.50", False),
        ("1250.50", "1250.50 or 1300", False),
        ("3", "Three.", True),
        ("3", "three or four", False),
        ("3", "3 or four", False),
        ("-3", "3", False),
        ("-3", "−3", True),
        ("42.10", "-$42.10", True),  # a debit, as a statement shows it
        ("Oslo", "oslo.", True),
        ("Oslo", "Oslofjord", False),
        ("Oslo", "Oslo, or perhaps Lima", False),
        ("Oslo", "Oslo " + "and so on " * 40, False),
        ("Oslo", "", False),
    ],
)
def test_answers(expected, answer, right):
    check = AnswerCheck(answer=[expected], rivals=["Oslo", "Lima"] if expected == "Oslo" else [])
    assert (not fault_in(answer, check, "What was it in 2026?")) == right


def after(change):
    change((data := copy.deepcopy(DATA))["shop"])
    return data


def add(*ids):
    return after(lambda shop: shop["cart"].extend({"id": id, "item": "Mug"} for id in ids))


@pytest.mark.parametrize(
    ("changed", "allowed", "stray"),
    [
        (after(lambda shop: shop.update(_seen=1)), [], 0),
        (after(lambda shop: shop.update(plan="paid")), ["shop.cart"], 1),
        (add(2), ["shop.cart[+]"], 0),
        (add(2, 3), ["shop.cart[+]"], 1),
        (after(lambda shop: shop["cart"].clear()), ["shop.cart[+]"], 1),
        (after(lambda shop: shop["cart"][0].update(count=2)), ["shop.cart[item=Lamp].count"], 0),
        (after(lambda shop: shop["cart"][0].update(count=2, gift=True)), ["shop.cart[item~lam].count"], 1),
    ],
)
def test_side_effects(changed, allowed, stray):
    assert len(state.side_effects(DATA, changed, allowed)) == stray


def test_seeded_text_takes_the_types_of_what_is_there():
    data = state.changed(
        copy.deepcopy(DATA),
        Shape.like(DATA),
        {"shop.cart[-1].gift": "true"},
        {"shop.cart": {"item": "007", "count": "2"}},
    )
    assert data["shop"]["cart"] == [
        DATA["shop"]["cart"][0] | {"gift": True},
        {"item": "007", "count": 2, "gift": False},
    ]


def test_a_mistyped_path_is_the_tasks_fault():
    with pytest.raises(NotScored, match=r"invalid-task.*did you mean 'cart'"):
        state.resolve(DATA, "shop.kart")
