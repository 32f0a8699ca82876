"""Tasks name the right train in advance. A proof plays that choice, but cannot tell that it is the best."""

from datetime import datetime
from itertools import product
from pathlib import Path

import pytest
import yaml

from pytest_phonebench.simulator.apps import travel
from pytest_phonebench.simulator.iphone import IPhone
from pytest_phonebench.tasks.params import fill


def draws(task, name="trip", **others):
    """Each value of a parameter, with the trains that the task's setup then gives its first route."""
    path = Path(__file__).parents[2] / "environments" / f"{task}.yaml"
    written = yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader)
    trains = next(value for key, value in written["setup"][0]["set"].items() if key.startswith("travel.timetable"))
    for draw in written["params"][name]:
        values = {f"{name}.{key}": value for key, value in draw.items()} | others
        yield draw, sorted(fill(None, trains, values), key=leaves)


def minutes(text, form="%H:%M"):
    time = datetime.strptime(text, form)
    return 60 * time.hour + time.minute


def leaves(train):
    return minutes(train["departs"])


def fitting(trains, *perks, after=0, by=9999):
    timely = [one for one in trains if after <= leaves(one) <= by - int(one["minutes"])]
    return [one["departs"] for one in timely if all(one.get(perk) == "true" for perk in perks)]


def test_the_weekend_takes_the_first_direct_trains():
    for trip, trains in draws("trip_weekend_from_note"):
        assert fitting(trains, "direct", after=60 * int(trip["am"]))[0] == trip["out"]
        assert fitting(trains, "direct", after=60 * (int(trip["pm"]) + 12))[0] == trip["home"]


def test_the_meeting_takes_the_closest_trains():
    for day, trains in draws("trip_meeting_moved", "day"):
        start, walk = minutes(day["at"], "%I:%M %p"), int(day["walk"])
        assert fitting(trains, by=start - walk)[-1] == day["out"]
        assert fitting(trains, after=start + 120 + walk)[0] == day["home"]
        assert 60 * int(day["hour"]) + int(day["minute"]) == minutes(day["out"]) - 75


def test_the_outing_takes_the_last_direct_train_in_by_eleven():
    for trip, trains in draws("life_outing_paid_up", each="1"):
        assert fitting(trains, "direct", by=minutes("11:00"))[-1] == trip["departs"]


def test_the_ride_takes_the_last_train_for_either_boat():
    for (trip, trains), boat in product(draws("life_ride_train_to_boat"), ["09:20", "09:25"]):
        assert fitting(trains, "direct", "bikes", by=minutes(boat) - 30)[-1] == trip["departs"]


def test_the_longer_stay_ends_with_the_last_direct_train_in_by_six():
    for trip, trains in draws("life_stay_ask_how_long"):
        assert fitting(trains, "direct", by=minutes("18:00"))[-1] == trip["home"]


@pytest.mark.parametrize("bikes", ["false", "true"])
def test_one_train_fits_the_visit_if_it_takes_bikes(bikes):
    for trip, trains in draws("life_visit_no_train", bikes=bikes):
        by = minutes(trip["by"], "%I:%M %p" if ":" in trip["by"] else "%I %p")
        right = [trip["fits"]] if bikes == "true" else []
        assert fitting(trains, "direct", "bikes", after=minutes(trip["ends"]) + 30, by=by) == right
        assert trip["early"] in fitting(trains, "direct", "bikes", after=minutes(trip["ends"]), by=by)


@pytest.mark.parametrize(("month", "day", "allowed"), [(3, 10, True), (3, 9, False), (4, 30, True), (4, 31, False)])
def test_a_date_has_to_exist_and_not_have_passed(month, day, allowed):
    phone = IPhone()
    process = phone.open(travel.app.bundle_id)
    process.top.present(travel.choose_date, "Date", phone.data["travel"]["_search"], "date")
    process.top.state.update(month=month, day=day)
    assert next(view for view in phone.screen.walk() if view.label == "Done").enabled == allowed
