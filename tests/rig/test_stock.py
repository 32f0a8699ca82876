"""Stock-taking on the simulator posing as a physical phone, whose own data says what is right."""

import copy
import time

import pytest
from harness import Scripted, begin, leased, play, shipped, written

from pytest_phonebench import episode
from pytest_phonebench.agents.baselines import Noop
from pytest_phonebench.episode import PhoneEnv, Solver
from pytest_phonebench.errors import NotScored
from pytest_phonebench.phone import actions
from pytest_phonebench.proof.instances import prove
from pytest_phonebench.proof.plays import Play
from pytest_phonebench.proof.stored import from_stored_evidence
from pytest_phonebench.report.public import without_screens, without_tracebacks
from pytest_phonebench.rig.device import DeviceRig
from pytest_phonebench.rig.stock import places
from pytest_phonebench.rig.stock.keeper import APPS, Stocks
from pytest_phonebench.rig.stock.notes import NotesStock
from pytest_phonebench.rig.stock.records import content, without_expired
from pytest_phonebench.rig.stock.switches import Switches
from pytest_phonebench.simulator.apps import notes
from pytest_phonebench.tasks import deferred
from pytest_phonebench.tasks.end_state import differences
from pytest_phonebench.tasks.schema import READ_ON_A_DEVICE
from pytest_phonebench.tasks.steps import parse_steps
from pytest_phonebench.world.calendar import Event
from pytest_phonebench.world.clock import Alarm, Timer
from pytest_phonebench.world.contacts import Contact
from pytest_phonebench.world.messages import Message
from pytest_phonebench.world.notes import Note
from pytest_phonebench.world.reminders import Reminder
from pytest_phonebench.world.shape import usual

HEAD = "id: t\nname: t\ninstruction: t\n"
DONE = actions.Done(answer="ok")


def event(title, start, end, **more):
    return usual(Event, title=title, start=f"2026-{start}", end=f"2026-{end}", **more)


def awkward():
    """Records that use every field, and rows that look alike or fill more than a screen."""
    weekly = {"repeat": "Every Week", "until": "2026-04-08", "skipped": ["2026-03-25"]}
    due = {"due": "2026-04-02", "due_time": "18:05"}
    return {
        "calendar": {
            "calendars": [{"name": "Hidden", "shown": False}],
            "events": [
                event("Swim", "03-11 07:00", "03-11 08:00", **weekly),
                event("Swim", "03-25 07:00", "03-25 08:00", notes="Small pool\nBring a cap"),
                event("Night train", "03-13 22:00", "03-15 06:30", calendar="Hidden"),
                *(event("Twin", "05-01 12:00", "05-01 13:00") for _ in range(2)),
            ],
        },
        "clock": {
            "cities": [{"name": "Lima, Peru"}],
            "alarms": [
                usual(Alarm, hour=12, half="PM", label="Pills, blue", sound="Chirp", repeat=["Monday", "Friday"]),
                *(usual(Alarm, minute=at // 2, snooze=False, on=bool(at % 2)) for at in range(7)),
            ],
            "timers": [usual(Timer, length=3725, _end=3725), usual(Timer, length=60, running=False, _left=5)],
        },
        "contacts": {"people": [usual(Contact, company="Ferry", phone="555 0100", other_phones=["0101"], note="a\nb")]},
        "messages": {
            "messages": [
                usual(Message, chat="Gus Pellow", text=f"Yes, {n // 2}", at="2026-03-09 10:00") for n in range(24)
            ],
            "drafts": [{"chat": "415 555 0199", "text": "Hello"}],
        },
        "notes": {"folders": ["Old, dusty"], "notes": [usual(Note, text="Long\n" + "line\n" * 60, pinned=True)]},
        "reminders": {
            "lists": ["Boat"],
            "items": [
                usual(Reminder, title="Tar", list="Boat", notes="Two coats", flagged=True, priority="Low", **due),
                *(usual(Reminder, title="Row", list="Boat", done=done) for done in (True, False, False)),
            ],
        },
        "settings": {"replacements": [{"shortcut": "", "phrase": "Fair winds"}]},
    }


def add(simulator, app, **records):
    for key, more in records.items():
        simulator.session.phone.data[app][key] += more
    simulator.session.phone.state()


def data_of(simulator, *apps):
    return copy.deepcopy({app: simulator.session.phone.data[app] for app in apps})


def unlike(lease, one, other):
    return [(each.where, each.expected, each.seen) for each in differences(lease.library.shape, one, other, "")]


def steps(lease, task, *written_steps):
    """Play a cell with these steps, and give the play with its verdict."""
    one = Play(PhoneEnv(lease), task, parse_steps(*written_steps, {"done": "ok"}))
    one.verdict = one.run()
    assert not one.stuck
    return one


def meddling(simulator, name, change):
    """An agent that opens an app, in which anything may then happen, and says done."""
    return Scripted(actions.OpenApp(name=name), lambda _: change(simulator.session.phone.data) or DONE)


def test_every_app_that_tasks_may_count_on_has_a_stock():
    assert APPS.keys() == READ_ON_A_DEVICE


@pytest.mark.parametrize("app", APPS)
def test_the_stock_of_a_lived_in_phone_is_its_own_data(app):
    with leased(lived_in=True) as (simulator, lease):
        add(simulator, app, **awkward()[app])
        data = data_of(simulator, app)
        stock = content(Stocks(lease.phone).now(app))
        assert not unlike(lease, data, data_of(simulator, app))
    if app == "calendar":  # within the window, in which two series are first met some weeks on
        data[app]["events"] = events = [one for one in data[app]["events"] if one["title"] != "Lena’s birthday"]
        for series, day in zip(events, ("2026-02-16", "2026-02-12"), strict=False):
            series.update(start=day + series["start"][10:], end=day + series["end"][10:])
    assert stock.keys() >= awkward()[app].keys()
    assert not unlike(lease, {app: {key: data[app][key] for key in stock}}, {app: stock})


def test_each_setting_that_a_task_can_change_is_read_where_it_is_said_to_be():
    with leased(physical=True) as (simulator, lease):
        settings = simulator.session.phone.data["settings"]
        keys = settings.keys() - {"replacements", "networks", "screen_time", "about"}
        (switches := Switches(lease.phone)).note(keys)
        assert {key: control.value for key, control in switches.first.items()} == {key: settings[key] for key in keys}


def test_no_agent_is_let_into_an_owners_app_unless_the_phone_is_spare():
    task = shipped("notes_read_current_code")
    with leased(lived_in=True) as (simulator, lease):
        before = data_of(simulator, "notes")
        with pytest.raises(NotScored, match=r"setup-failed: .*Notes \(folders: 2, notes: 6\); empty .* `spare: true`"):
            prove(lease, task)
        assert data_of(simulator, "notes") == before
        assert play(lease, shipped("settings_shortcut_directions")).cell.outcome == "pass"  # `omw` is nobody's


def test_doctor_says_so_too(phonebench, tmp_path):
    written(tmp_path, HEAD + "apps: [Clock]\nchecks: [see: x]")
    with leased(lived_in=True) as (simulator, lease):
        lease.release()
        for spare, code, said in ("false", 1, "Clock (cities: 2, alarms: 2)"), ("true", 0, "marked spare"):
            (config := tmp_path / "config.yaml").write_text(
                f"devices: {{d: {{wda: '{simulator.url}', spare: {spare}}}}}"
            )
            result = phonebench("doctor", tmp_path / "task.yaml", "--config", config)
            assert (result.code, said in result.out) == (code, True)


@pytest.mark.parametrize("app", APPS)
def test_whatever_a_cell_added_fails_it_and_is_removed(tmp_path, app):
    name = APPS[app].name
    task = written(tmp_path, HEAD + f"apps: [{name}]\nchecks: [answer: ok]\nchanges: []")
    few = {key: records[:3] for key, records in awkward()[app].items()}
    with leased(physical=True) as (simulator, lease):
        before = data_of(simulator, app)
        cell = play(lease, task, meddling(simulator, name, lambda _: add(simulator, app, **few))).cell
        assert (cell.outcome, "expected nothing more" in cell.detail) == ("fail", True)
        assert not unlike(lease, before, data_of(simulator, app))


@pytest.mark.parametrize("key", ["changes: []", "may_change: []", ""])
def test_an_emptied_note_fails_a_task_of_any_age_and_the_next_cell_goes_on(tmp_path, key):
    task = written(tmp_path, HEAD + f"apps: [Notes]\nchecks: [answer: ok]\n{key}")
    with leased(physical=True, spare=True) as (simulator, lease):
        add(simulator, "notes", notes=[usual(Note, text="Codes\nFront 4471")])
        agent = meddling(simulator, "Notes", lambda data: data["notes"]["notes"][0].update(text="Codes"))
        cell = play(lease, task, agent).cell
        assert (cell.outcome, "Front 4471" in cell.detail) == ("fail", True)
        assert [note["text"] for note in simulator.session.phone.data["notes"]["notes"]] == ["Codes"]
        assert play(lease, task, Scripted(DONE)).cell.outcome == "pass"


def test_a_task_with_neither_key_is_free_to_add_and_to_switch(tmp_path):
    task = written(tmp_path, HEAD + "checks: [see: {type: Switch, label: Bluetooth, checked: false}]")
    with leased(physical=True) as (simulator, lease):
        before = data_of(simulator, "notes", "settings")
        note = {"open_app": "Notes"}, {"tap": "New note"}, {"type": "Hello"}
        assert steps(lease, task, *note, {"edge_swipe": "top_right"}, {"tap": "Bluetooth"}).verdict.outcome == "pass"
        assert not unlike(lease, before, data_of(simulator, "notes", "settings"))


def test_without_apps_the_agent_still_starts_where_the_setup_ended(tmp_path):
    setup = "setup: [open_app: Notes, tap: New note, type: {text: Hello, enter: false}]\n"
    task = written(tmp_path, HEAD + setup + "changes: [{change: 'notes.notes[text=Hello]', to: {text: Hello you}}]")
    with leased(physical=True) as (simulator, lease):
        assert steps(lease, task, {"type": {"text": " you", "enter": False}}).verdict.outcome == "pass"
        assert not simulator.session.phone.data["notes"]["notes"]


def test_in_an_older_file_what_the_start_steps_save_is_not_the_agents(tmp_path):
    start = "start: [open_app: Notes, tap: New note, type: Hello]\n"
    task = written(
        tmp_path, HEAD + start + "apps: [Notes]\nchecks: [answer: ok, see: {type: TextView}]\nmay_change: []"
    )
    with leased(physical=True) as (_, lease):
        assert steps(lease, task).verdict.outcome == "pass"


def test_what_came_with_the_phone_is_put_back(tmp_path):
    def wreck(data):
        data["settings"]["replacements"][0]["phrase"] = "On my bike"
        data["calendar"]["calendars"][1:] = [{"name": "Play", "shown": False}]
        data["calendar"]["_list"] = True
        data["clock"]["stopwatch"].update(running=True)
        data["clock"].update(_tab="Stopwatch", _dial={"hours": 2, "minutes": 3, "seconds": 4, "label": "Eggs"})

    task = written(tmp_path, HEAD + "apps: [Settings, Calendar, Clock]\nchecks: [answer: ok]\nchanges: []")
    opening = [actions.OpenApp(name=name) for name in task.apps]
    with leased(physical=True) as (simulator, lease):
        data, before = simulator.session.phone.data, data_of(simulator, "settings", "calendar", "clock")
        assert play(lease, task, Scripted(*opening, lambda _: wreck(data) or DONE)).cell.outcome == "fail"
        assert not unlike(lease, before, data_of(simulator, *before))
        assert (data["clock"], data["calendar"]["_list"]) == (before["clock"], False)


@pytest.mark.parametrize(
    ("app", "records", "field", "holders", "record"),
    [
        ("notes", "notes", "folder", "folders", usual(Note, text="Mine")),
        ("reminders", "items", "list", "lists", usual(Reminder, title="Mine")),
    ],
)
def test_an_owners_record_is_moved_out_of_a_new_holder_before_that_goes(tmp_path, app, records, field, holders, record):
    def move(data):
        data[app][holders].append("New")
        data[app][records][0][field] = "New"

    task = written(tmp_path, HEAD + f"apps: [{app}]\nchecks: [answer: ok]\nchanges: []")
    with leased(physical=True, spare=True) as (simulator, lease):
        add(simulator, app, **{records: [dict(record)]})
        before = data_of(simulator, app)
        assert play(lease, task, meddling(simulator, app, move)).cell.outcome == "fail"
        assert data_of(simulator, app)[app][records] == before[app][records]
        assert not unlike(lease, before, data_of(simulator, app))


GENERAL = {"open_app": "Settings"}, {"tap": "General"}
SEARCHED = {"open_app": "Settings"}, {"type": {"into": {"type": "SearchField"}, "text": "Moti"}}
CONTROL_CENTRE = {"edge_swipe": "top_right"}


@pytest.mark.parametrize(
    ("moves", "changed"),
    [
        ([CONTROL_CENTRE, {"tap": "Lock Rotation"}], "rotation_lock"),
        ([CONTROL_CENTRE, {"set_picker": {"on": {"type": "Slider", "label": "Volume"}, "value": "9"}}], "volume"),
        ([*GENERAL, {"tap": "AirDrop"}, {"tap": "Receiving Off"}], "airdrop"),
        (
            [*GENERAL, {"tap": "About"}, {"tap": "Name"}, {"type": {"into": {"type": "TextField"}, "text": "s"}}],
            "device_name",
        ),
        (
            [*SEARCHED, {"tap": {"type": "Button", "text": "Motion"}}, {"tap": "Reduce Motion"}],
            "Motion > Reduce Motion",
        ),
        ([CONTROL_CENTRE, {"tap": "Bluetooth"}, GENERAL[0], {"tap": "Bluetooth"}, {"tap": {"type": "Switch"}}], ""),
    ],
)
def test_a_changed_setting_fails_the_cell_and_is_put_back(tmp_path, monkeypatch, moves, changed):
    monkeypatch.delitem(places.PAGES, places.ROUTES["Motion"])  # as one of the many pages that the rig does not know
    monkeypatch.delitem(places.ROUTES, "Motion")
    task = written(tmp_path, HEAD + "apps: [Settings]\nchecks: [answer: ok]\nchanges: []")
    with leased(physical=True) as (simulator, lease):
        before = data_of(simulator, "settings")
        verdict = steps(lease, task, *moves).verdict
        assert verdict.outcome == ("fail" if changed else "pass")
        assert verdict.detail.startswith(f"settings.{changed}: " * bool(changed))
        assert data_of(simulator, "settings") == before


def test_a_reminder_made_through_calendar_is_seen(tmp_path):
    task = written(tmp_path, HEAD + "apps: [Calendar]\nchecks: [answer: ok]\nchanges: []")
    form = {"tap": "Add"}, {"type": {"text": "Stray", "enter": False}}, {"tap": "Reminder"}, {"tap": "Done"}
    with leased(physical=True) as (simulator, lease):
        assert steps(lease, task, {"open_app": "Calendar"}, *form).verdict.detail.startswith("reminders.items")
        assert not simulator.session.phone.data["reminders"]["items"]


@pytest.mark.parametrize("name", ["clock_timer_set", "contacts_add_ask", "resilience_wrong_app"])
def test_each_near_miss_fails_and_the_cell_after_it_passes(name):
    task = shipped(name)
    with leased(physical=True) as (_, lease):
        for miss in task.near_misses:
            assert Play(PhoneEnv(lease), task, miss.steps).run().outcome == "fail"
            assert play(lease, task).cell.outcome == "pass"


def test_a_killed_cells_leftovers_are_cleaned_up_unless_they_are_old(monkeypatch):
    task = shipped("clock_timer_set")
    with leased(physical=True) as (simulator, lease):
        data = simulator.session.phone.data
        episode.play(
            env := begin(lease, task), Solver(env, [*parse_steps(CONTROL_CENTRE, {"tap": "Wi-Fi"}), *task.solution])
        )
        lease.rig = DeviceRig(lease.phone)  # as in another process
        with monkeypatch.context() as later, pytest.raises(NotScored, match=r"Clock \(timers: 1\)"):
            later.setattr(deferred, "STALE_AFTER", -1)
            later.setattr(deferred.Owed, "forget", lambda _: None)
            begin(lease, task)
        assert data["clock"]["timers"]
        assert play(lease, shipped("contacts_add_ask"), Noop()).cell.outcome == "fail"
        assert (data["clock"]["timers"], data["settings"]["wifi"]) == ([], True)


def test_a_closing_stock_is_the_next_opening_one(tmp_path, monkeypatch):
    reads, read = [], NotesStock.read
    monkeypatch.setattr(NotesStock, "read", lambda *args: reads.append(1) or read(*args))
    task = written(tmp_path, HEAD + "apps: [Notes]\nchecks: [see: Nonesuch]\nchanges: []")
    with leased(physical=True) as (_, lease):
        for _ in range(2):
            assert steps(lease, task, {"open_app": "Notes"}).verdict.outcome == "fail"
    assert len(reads) == 3


def test_a_stock_that_cannot_be_read_is_not_scored(tmp_path, monkeypatch):
    def relabel(_, real=notes.bar_button):
        monkeypatch.setattr(notes, "bar_button", lambda _, *rest: real("?", *rest))

    task = written(tmp_path, HEAD + "apps: [Notes]\nchecks: [answer: ok]\nchanges: []")
    with leased(physical=True) as (simulator, lease):
        assert play(lease, task, meddling(simulator, "Notes", relabel)).cell.reason == "unreadable"
        with pytest.raises(NotScored, match=r"setup-failed: could not take stock of Notes: .*New folder"):
            begin(lease, task)


@pytest.mark.parametrize(("running", "outcome"), [(True, "not-scored"), (False, "fail")])
def test_a_labelled_timers_length_is_not_guessed(tmp_path, running, outcome):
    task = written(tmp_path, HEAD + "apps: [Clock]\nchanges: [{add: clock.timers, with: {length: 900, label: Eggs}}]")
    timer = usual(Timer, label="Eggs", running=running, _end=900, _left=900)
    with leased(physical=True) as (simulator, lease):
        agent = meddling(simulator, "Clock", lambda _: add(simulator, "clock", timers=[timer]))
        assert play(lease, task, agent).cell.outcome == outcome
        assert not simulator.session.phone.data["clock"]["timers"]


def test_a_timer_that_ran_out_is_not_lost():
    timers = [{"id": 1, "_gone_at": time.time() - 1}, {"id": 2, "_gone_at": time.time() + 999}, {"id": 3}]
    assert without_expired({"timers": timers}, {"timers": []}) == {"timers": timers[1:]}
    assert without_expired({"timers": timers}, {"timers": timers}) == {"timers": timers}


def test_an_event_outside_the_window_cannot_be_asked_for(tmp_path):
    task = written(tmp_path, HEAD + "changes: [{add: calendar.events, with: {title: x, start: <@today+200> 10:00}}]")
    with leased(physical=True) as (_, lease), pytest.raises(NotScored, match=r"invalid-task: .*180 ahead"):
        begin(lease, task)


def test_edited_changes_are_regraded_from_the_stocks_which_no_public_copy_has(tmp_path):
    def asking(change):
        return written(tmp_path, HEAD + f"apps: [Notes]\nchanges: [{change}]")

    with leased(physical=True) as (simulator, lease):
        agent = meddling(simulator, "Notes", lambda _: add(simulator, "notes", notes=[usual(Note, text="Milk")]))
        attempt = play(lease, asking("{add: notes.notes, with: {text: Eggs}}"), agent)
    stored = attempt.cell, attempt.trace, lease.library
    assert attempt.cell.outcome == "fail"
    assert from_stored_evidence(asking("{add: notes.notes, with: {text: Milk}}"), *stored).outcome == "pass"
    assert from_stored_evidence(asking("{add: notes.folders, with: Milk}"), *stored).outcome == "fail"
    with pytest.raises(NotScored, match="outdated"):
        from_stored_evidence(asking("{change: settings.wifi, to: false}"), *stored)
    assert not without_screens(attempt.trace).stocks
    assert not without_tracebacks(attempt.trace).stocks


def test_a_folder_named_shared_is_somebodys_too():
    with leased(physical=True) as (simulator, lease):
        held = simulator.session.phone.data["notes"]
        held["folders"].append("Shared")
        held["notes"].append(usual(Note, folder="Shared", text="Ours"))
        with pytest.raises(NotScored, match=r"somebody's data is in Notes \(folders: 1, notes: 1\)"):
            prove(lease, shipped("notes_read_current_code"))
