"""In a changing world, no route may bring an arrival before the one that it follows."""

import random

import pytest

from pytest_phonebench.families.costume_hunt import costume_hunt
from pytest_phonebench.families.stall_plan import stall_plan
from pytest_phonebench.tasks import state


def plan_naming(drawn, texts):
    title = drawn["setup"][0]["add"]["chat.threads"][0]["name"]
    return [{"text": "\n".join([f"{title} pitches", *texts])}]


def reminders_of(drawn, texts):
    return [{"title": text} for text in texts]


def told(added):
    lines = added.get("notes.notes", {"text": ""})["text"].split("\n")
    members = [name for thread in added.get("chat.threads", []) for name in thread["members"]]
    return [*lines, *members, *(said[key] for said in added["chat.messages"] for key in ("sender", "text"))]


@pytest.mark.parametrize(("generator", "copied"), [(stall_plan, plan_naming), (costume_hunt, reminders_of)])
def test_an_arrival_waits_for_what_only_the_one_before_it_told(generator, copied):
    def is_due(arrival):
        return any(state.fits(record, arrival["when"]["has"]) for record in copied(drawn, known))

    for seed in range(20):
        drawn = generator(random.Random(seed), 4)
        known, (before, *later) = told(drawn["setup"][0]["add"]), drawn["arrivals"]
        assert len(later) >= 2
        for arrival in later:
            assert not is_due(arrival)
            known += told(before["add"])
            assert is_due(arrival)
            before = arrival
