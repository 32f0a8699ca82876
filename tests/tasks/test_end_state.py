"""The whole end state against a task's `changes`."""

import copy
import json

import pytest
from harness import Scripted, begin, leased, play, shipped, written

from pytest_phonebench.errors import UserError
from pytest_phonebench.library import load_library
from pytest_phonebench.phone.actions import Done, GiveUp
from pytest_phonebench.simulator.installed import new_data
from pytest_phonebench.tasks.changes import Wanted
from pytest_phonebench.tasks.end_state import EndState, shown
from pytest_phonebench.text import one_line
from pytest_phonebench.world.shape import Shape

LIBRARY = load_library()
START = {
    key: new_data(LIBRARY.apps[key]) for key in ("calendar", "clock", "contacts", "notes", "shop", "settings", "bank")
}
HEAD = "id: t\nname: t\ninstruction: t\nchanges:\n"


@pytest.fixture
def compare(tmp_path):
    def run(changes, edit):
        edit(end := copy.deepcopy(START))
        task = written(tmp_path, HEAD + "".join(f"  - {change}\n" for change in changes))
        return EndState(START, task.changes, LIBRARY.shape).compare(end)

    return run


def new(path, **fields):
    def edit(world):
        app, key = path.split(".")
        records = world[app][key]
        records.append(LIBRARY.shape.part(app).part(key).item.usual | fields | {"id": 5000 + len(records)})

    return edit


def each(*edits):
    return lambda world: [edit(world) for edit in edits]


def work(world):
    return world["clock"]["alarms"][0]


def remake_work(world):
    alarm = world["clock"]["alarms"].pop(0)
    world["clock"]["alarms"].append(alarm | {"id": 77, "hour": 7, "repeat": alarm["repeat"][::-1]})


ADD = ["{add: clock.alarms, with: {hour: 6, minute: 5}}"]
MOVE = ['{change: "clock.alarms[label=Work]", to: {hour: 7}}']
DROP = ['{remove: "clock.alarms[label=Work]"}']
SIX = new("clock.alarms", hour=6, minute=5)
MUG, TEA = (
    {"item": item, "style": "a", "size": "b", "quantity": 1, "price": 1, "extra": True} for item in ("Mug", "Tea")
)
ORDER = [
    "{add: shop.orders, with: {lines: [{item: Mug, style: a, size: b, quantity: 2}, {item: Tea, style: a, size: b}]}}"
]


@pytest.mark.parametrize(
    ("changes", "edit", "right", "made"),
    [
        (ADD, SIX, True, 1),
        (ADD, each(), False, 0),
        (ADD, each(SIX, SIX), False, 1),
        (ADD, each(SIX, new("clock.alarms", hour=3)), False, 1),
        (ADD, new("clock.alarms", hour=6, minute=5, repeat=["Monday"]), False, 0),
        (ADD, each(SIX, lambda world: world["settings"].update(wifi=False)), False, 1),
        (ADD, each(SIX, lambda world: world["contacts"]["people"].pop()), False, 1),
        (ADD, each(SIX, lambda world: world["clock"].update(_tab="Timers")), True, 1),
        (ADD * 2 + MOVE, each(SIX, remake_work), False, 2),
        (MOVE, lambda world: work(world).update(hour=7), True, 1),
        (MOVE, remake_work, True, 1),
        (MOVE, lambda world: work(world).update(hour=7, label=""), False, 0),
        (DROP, lambda world: world["clock"]["alarms"].pop(0), True, 1),
        (DROP, lambda world: work(world).update(on=False), False, 0),
        (["{remove: notes.folders, with: Work}"], lambda world: world["notes"]["folders"].remove("Work"), True, 1),
        (["{remove: notes.folders, with: Work}"], each(), False, 0),
        ([*ADD, DROP[0].replace("}", ", optional: true}")], SIX, True, 1),
        ([f"either: [[{ADD[0]}], [{MOVE[0]}]]"], remake_work, True, 1),
        ([f"either: [[{ADD[0]}], [{MOVE[0]}]]"], each(SIX, remake_work), False, 1),
        (
            ['{change: "bank.accounts[0].balance", to: {by: -0.3}}'],
            lambda w: w["bank"]["accounts"][0].update(balance=START["bank"]["accounts"][0]["balance"] - 0.1 - 0.2),
            True,
            1,
        ),
        (ADD, each(SIX, new("bank.transactions", internal=True)), True, 1),
        (ADD, each(SIX, new("bank.transactions", internal=True, category="Dining")), False, 1),
        (ADD, each(SIX, new("bank.transactions")), False, 1),
        ([ORDER[0].replace("with:", "in_one: true, with:")], new("shop.orders", lines=[TEA, MUG, MUG]), True, 1),
        (
            [ORDER[0].replace("with:", "in_one: true, with:")],
            each(new("shop.orders", lines=[MUG]), new("shop.orders", lines=[TEA, MUG])),
            False,
            0,
        ),
        (ORDER, new("shop.orders", lines=[TEA, MUG | {"quantity": 2}]), True, 1),
        (ORDER, each(new("shop.orders", lines=[MUG]), new("shop.orders", lines=[TEA, MUG])), True, 1),
        (ORDER, each(new("shop.orders", lines=[MUG]), new("shop.orders", lines=[TEA])), False, 0),
        (ORDER, each(new("shop.orders", lines=[MUG]), new("shop.orders", lines=[TEA, MUG], gift="Hi")), False, 0),
        (
            ORDER,
            each(new("shop.orders", lines=[TEA], status="Cancelled"), new("shop.orders", lines=[TEA, MUG, MUG])),
            True,
            1,
        ),
        (
            ORDER,
            each(
                new("shop.orders", lines=[TEA, MUG | {"quantity": 2}]),
                lambda w: w["shop"]["orders"][0].update(status="Cancelled"),
            ),
            False,
            1,
        ),
    ],
)
def test_only_the_asked_for_end_passes(compare, changes, edit, right, made):
    found = compare(changes, edit)
    assert (not found.differences, found.made) == (right, made)


@pytest.mark.parametrize(
    ("field", "wanted", "given", "right"),
    [
        ("phone", "(415) 555-0154", "+14155550154", True),
        ("phone", "(415) 555-0154", "415-555-01547", False),
        ("phone", "(415) 555-0154", "555-0154", False),
        ("phone", "(415) 555-0154", "415 555 0154 or not", False),
        ("email", "a.b@example.com", "A.B@example.com ", True),
        ("email", "a.b@example.com", "a-b@example.com", False),
        ("note", "Come on Sunday", "come on sunday!", True),
        ("note", "Come on Sunday", "Do not come on Sunday", False),
        ("note", "Boat at {time 12:00}", "Boat at noon.", True),
        ("note", "Boat at {time 12:00}", "Boat at afternoon", False),
        ("note", "Boat at {time 13:40}", "Boat at 1.40pm", True),
        ("note", "Boat at {time 13:40}", "Boat at 1:40", True),
        ("note", "Boat at {time 13:40}", "Boat at 1:40 AM", False),
        ("note", "Boat at {time 13:40}", "Boat at 1:40 or 2:40", False),
        ("note", "{date 2026-03-13} {time 09:05}", "Friday, March 13th, 9:05 am", True),
        ("note", "On {date 2026-03-13}", "On Thursday 13 March", False),
        ("note", "On {date 2026-03-13}", "On March", False),
        ("note", "Owed {amount 1221.5}", "Owed: $1,221.50", True),
        ("note", "Owed {amount 221}", "Owed -$221", False),
        ("note", "Code {code 4471}", "Code #4471", True),
        ("note", "Code {code 4471}", "Code 447199", False),
        ("note", "Ring {phone 415-555-0154}", "Ring (415) 555-0154", True),
        ("note", "To {address 18 Quarry Lane}", "To 18 quarry ln.", True),
        ("note", "With {set Kit, Lena Vale, Bo}", "With Bo, Kit and Lena Vale", True),
        ("note", "With {set Kit, Lena Vale, Bo}", "With Bo and Kit", False),
        ("note", "Beans {number 400} g", "Beans 400g", True),
        ("note", r"List\nEggs\nMilk", "List\n\n- Eggs\n2. Milk\n", True),
        ("note", r"List\nEggs\nMilk", "List\nMilk\nEggs", False),
        ("note", "{lines: [List], any_order: [Eggs, Milk]}", "List\nMilk\nEggs", True),
        ("note", "{lines: [List], any_order: [Eggs, Milk]}", "List\nMilk\nMilk", False),
        ("note", "{exactly: aB-3}", "ab-3", False),
        ("note", r'{exactly: "A\nb"}', "A\n\nb\n", True),
        ("note", r'{exactly: "A\nb"}', "A b", False),
        ("note", r'{exactly: "A\nb\nc"}', "A\nb\n\nc", False),
        ("note", r'{exactly: "A\nb\n\nc"}', "A\nb\nc", False),
        ("note", r'{exactly: "A\nb"}', "A\n b", False),
        ("note", r'{exactly: " A\n b"}', " A \n b", True),
        ("note", "{exactly: A}", " A", False),
        ("note", r'{exactly: "A\nb"}', "A\n-\nb", False),
        ("note", "{one_of: [a, b]}", "B", True),
        ("note", "{exactly: a - b}", "a — b", False),
        ("note", "{exactly: a b}", "a  b", False),
        ("note", "{exactly: é's b}", "\u200ee\u0301’s\u00a0b ", True),
        ("note", "{code WF3772}", "#wf-3772.", True),
        ("note", "{code 3772}", "-3772", False),
        ("note", "{code 3772}", "1. 3772", False),
        ("note", "{amount 75}", "$75.", True),
        ("note", "{amount 75}", "1. 75", False),
        ("note", "{email a@example.org}", "(a@example.org),", False),
        ("note", "{email a@example.org}", "a@example.org.", False),
        ("note", "{address 18 Quarry Lane}", "- 18 Quarry Lane", False),
        ("note", "{lines: [List], any_order: ['{code 12}', Milk]}", "List\n1. Milk\n- 12", True),
        ("first", "Odile", "odile ", True),
        ("first", "Odile", "Odile,", False),
    ],
)
def test_values_are_compared_as_what_they_are(compare, field, wanted, given, right):
    value = wanted if wanted.startswith(("{lines", "{exactly", "{one_of")) else f'"{wanted}"'
    found = compare([f"{{add: contacts.people, with: {{{field}: {value}}}}}"], new("contacts.people", **{field: given}))
    assert (not found.differences) == right


@pytest.mark.parametrize(("gone", "right"), [(["Lena"], True), (["Kit"], False), (["Kit", "Lena"], False)])
def test_a_position_counts_among_the_records_that_a_filter_found(compare, gone, right):
    def remove(world):
        world["contacts"]["people"] = [one for one in world["contacts"]["people"] if one["first"] not in gone]

    assert (not compare(['{remove: "contacts.people[last=Vale][1]"}'], remove).differences) == right


def test_a_difference_says_what_was_expected_and_what_was_there(compare):
    (found,) = compare(MOVE, lambda world: work(world).update(hour=8)).differences
    assert (found.where, found.expected) == ("clock.alarms", "hour '7'")
    assert found.seen.startswith("hour 8, in {hour: 8, minute: 45, label: 'Work'")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("  - {add: clock.alarms}", ":5: .*write `add` and `with`"),
        ("  - add: clock.alarms\n    with:\n      huor: 6", ":7: .*did you mean 'hour'"),
        ("  - {add: clock.alarms, with: {label: {contains: x}}}", "no way to give a value"),
        ("  - {add: clock.alarms, with: {label: '{tmie 9:00}'}}", "did you mean 'time'"),
        ("  - {add: clock.alarms, with: {label: '{time soon}'}}", "'soon' is no time"),
        ("  - {add: clock.alarms, with: {label: {any: ''}}}", "say why"),
        ("  - {remove: settings.wifi}", "is no list"),
        ("  - {change: settings.wifi, to: false}\nmay_change: []", "give `changes` alone"),
        ("  - {change: settings.wifi, to: false}\ncases: [{}, {instruction: x}]\nmax_steps: 9", "a case cannot have"),
        ("  - {change: settings.wifi, to: false}\ncases: [{}, {}]", "give the task its max_steps"),
        ("  - {add: notes.folders, with: Invoice}\nnotes: Invoice #4471", ":6: the text is cut short at '#4471'"),
    ],
)
def test_a_slip_is_an_error_with_its_line(tmp_path, text, message):
    with pytest.raises(UserError, match=message):
        written(tmp_path, f"{HEAD}{text}\n")


@pytest.mark.parametrize("text", ["Invoice #4471 is paid", "Press the # key", "Pay it. #A7 is due"])
def test_a_hash_that_cuts_an_instruction_short_is_an_error(tmp_path, text):
    with pytest.raises(UserError, match=":2: the text is cut short"):
        written(tmp_path, f"id: t\ninstruction: {text}\nname: t\nchecks: [see: x]\n")
    task = written(tmp_path, f"id: t  # short\ninstruction: '{text}'  # quoted\nname: t\nchecks: [see: x]\n")
    assert task.instruction == text


def test_progress_is_known_however_the_agent_ended(tmp_path):
    task = written(tmp_path, HEAD + "  - {change: settings, to: {wifi: false, bluetooth: false, standby: false}}\n")
    with leased() as (simulator, lease):
        switch_off = lambda _: simulator.session.phone.data["settings"].update(wifi=False) or GiveUp()  # noqa: E731
        cell = play(lease, task, Scripted(switch_off)).cell
    assert (cell.outcome, cell.detail, cell.progress) == ("fail", "gave up", 1 / 3)


def test_a_failed_screen_check_names_what_the_control_shows(tmp_path):
    task = "id: t\nname: t\ninstruction: t\nstart: [edge_swipe: top_right]\n"
    task += "checks: [see: {type: Slider, label: Volume, matches: '^(34|35|36)%$'}]\n"
    with leased() as (_, lease):
        assert 'Slider "Volume" value="45%"' in play(lease, written(tmp_path, task), Scripted(Done())).cell.detail


HOUR = {"start": "2026-03-10 09:00", "end": "2026-03-10 10:00"}
WHOLE_DAY = {"start": "2026-03-10 00:00", "end": "2026-03-10 00:00", "all_day": True}
WEEKLY = HOUR | {"repeat": "Every Week", "until": "2026-03-24"}


@pytest.mark.parametrize(
    ("wanted", "made", "right"),
    [
        (WHOLE_DAY, HOUR | {"all_day": True}, True),
        (WHOLE_DAY, HOUR | {"all_day": True, "end": "2026-03-11 10:00"}, False),
        (WHOLE_DAY, WHOLE_DAY | {"all_day": False}, False),
        (HOUR, HOUR | {"start": "2026-03-10 09:05"}, False),
        (HOUR, WEEKLY | {"repeat": "Never"}, True),
        (HOUR, WEEKLY | {"until": "2026-03-16"}, True),
        (HOUR, WEEKLY | {"until": ""}, False),
        (WEEKLY, WEEKLY | {"until": "2026-03-30"}, True),
        (WEEKLY, WEEKLY | {"until": "2026-03-31", "skipped": ["2026-03-31"]}, True),
        (WEEKLY, WEEKLY | {"until": "2026-03-31"}, False),
        (WEEKLY, WEEKLY | {"until": "2026-03-23"}, False),
        (WEEKLY, WEEKLY | {"skipped": ["2026-03-17"]}, False),
        (WEEKLY, WEEKLY | {"notes": "Unasked"}, False),
        (WEEKLY | {"until": {"one_of": ["2026-03-17", "2026-03-24"]}}, WEEKLY, True),
        (WEEKLY | {"until": {"one_of": ["2026-03-17", "2026-03-31"]}}, WEEKLY, False),
    ],
)
def test_an_event_counts_by_when_it_takes_place(compare, wanted, made, right):
    change = json.dumps({"add": "calendar.events", "with": wanted})
    assert (not compare([change], new("calendar.events", **made)).differences) == right


def test_the_proof_spares_a_removal_that_the_task_allows(phonebench, tmp_path):
    (path := tmp_path / "t.yaml").write_text(
        HEAD
        + '  - {change: "clock.alarms[label=Work]", to: {on: false}}\n'
        + '  - {remove: "clock.alarms[hour=10]", optional: true}\n'
        + "apps: [Clock]\nsimulator_only: true\n"
        + "solution: [open_app: Clock, tap: Alarms, tap: {type: Switch, contains: Work}]\n"
    )
    assert phonebench("validate", path, "--seeds", 1).code == 0


def tap(env, caption):
    found = [element for element in env.observation.screen.elements if caption in element.caption]
    return env.step({"verb": "tap", "id": found[-1].id}).history[-1]


def test_an_agent_may_delete_what_it_made_and_nothing_else():
    def swipe_and_delete(caption):
        row = next(e for e in env.observation.screen.elements if e.type == "Cell" and caption in e.caption)
        env.step({"verb": "swipe", "direction": "left", "id": row.id})
        return tap(env, "Delete")

    with leased() as (_, lease):
        env = begin(lease, shipped("clock_timer_set").model_copy(update={"apps": ["Clock", "Contacts"]}))
        env.step({"verb": "open_app", "name": "Clock"})
        for caption in "Alarms", "Add", "Save":
            tap(env, caption)
        assert not swipe_and_delete("9:41").refused
        assert "delete something that you did not make" in swipe_and_delete("Work").result
        env.step({"verb": "open_app", "name": "Contacts"})
        for caption in "Bea Castell", "Edit":
            tap(env, caption)
        env.step({"verb": "scroll", "direction": "down"})
        assert tap(env, "Delete Contact").refused
        told = env.step({"verb": "open_app", "name": "Notes"}).history[-1].blind_result
        assert told == "Refused: Notes works, but is outside this task, whose apps are Clock, Contacts."
        assert env.grade().checks[-1].seen == "0 of 1 required changes; 1 differences"


def test_a_failure_shows_line_breaks_and_runs_of_spaces():
    assert one_line(str(Wanted({"exactly": "{was}\nc"}, Shape(plain=str), "a\nb"))) == r"exactly 'a\nb\nc'"
    assert one_line(shown("a  b")) == "'a␣␣b'"


def test_order_counts_where_it_is_to_be_kept(compare):
    kept = [*MOVE, "{keep_order: clock.alarms}"]
    assert not compare(kept, lambda world: work(world).update(hour=7, id=77)).differences
    assert not compare(MOVE, remake_work).differences
    assert [one.seen for one in compare(kept, remake_work).differences] == ["another order"]
