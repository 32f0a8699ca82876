"""Tasks name the right train or stay in advance. A proof plays that choice, but cannot tell that it is the best."""

from datetime import datetime
from itertools import permutations
from pathlib import Path

import pytest
import yaml

from pytest_phonebench.simulator.apps import travel
from pytest_phonebench.simulator.apps.travel import HOME, TOWNS, lodgings, timetable
from pytest_phonebench.simulator.iphone import IPhone


def draws(task, name):
    path = Path(__file__).parents[2] / "environments" / f"{task}.yaml"
    return yaml.safe_load(path.read_text(encoding="utf-8"))["params"][name]


def minutes(text, form="%H:%M"):
    time = datetime.strptime(text, form)
    return 60 * time.hour + time.minute


def first_after(start, trains):
    return next(train["departs"] for train in trains if minutes(train["departs"]) >= start)


@pytest.mark.parametrize("trip", draws("trip_weekend_from_note", "trip"))
def test_the_weekend_takes_the_first_direct_trains(trip):
    for route, hour, leg in ((HOME, trip["town"]), trip["am"], "out"), ((trip["town"], HOME), trip["pm"] + 12, "home"):
        assert first_after(60 * hour, [train for train in timetable(*route) if train["direct"]]) == trip[leg]


@pytest.mark.parametrize("day", draws("trip_meeting_moved", "day"))
def test_the_meeting_takes_the_closest_trains(day):
    start, there = minutes(day["at"], "%I:%M %p"), timetable(HOME, day["town"])
    in_time = [one["departs"] for one in there if minutes(one["departs"]) + one["minutes"] + day["walk"] <= start]
    assert max(in_time) == day["out"]
    assert first_after(start + 120 + day["walk"], timetable(day["town"], HOME)) == day["home"]
    assert 60 * day["hour"] + day["minute"] == minutes(day["out"]) - 75


def test_what_tasks_add_is_cheaper_or_later_than_the_catalogue():
    trains = [train for route in permutations(TOWNS, 2) for train in timetable(*route)]
    assert min(train["price"] for train in trains) >= 40
    assert max(train["departs"] for train in trains) < "22:30"
    assert min(place["price"] for town in TOWNS for place in lodgings(town)) >= 90


@pytest.mark.parametrize(("month", "day", "allowed"), [(3, 10, True), (3, 9, False), (4, 30, True), (4, 31, False)])
def test_a_date_has_to_exist_and_not_have_passed(month, day, allowed):
    phone = IPhone()
    process = phone.open(travel.app.bundle_id)
    process.top.present(travel.choose_date, "Date", phone.data["travel"]["_search"], "date")
    process.top.state.update(month=month, day=day)
    assert next(view for view in phone.screen.walk() if view.label == "Done").enabled == allowed
