"""Answers in a form, and no credit for luck."""

import pytest
from harness import Scripted, begin, leased, play, written

from pytest_phonebench.agents.baselines import Noop, Quitter
from pytest_phonebench.phone.actions import AskUser, Done, GiveUp, OpenApp
from pytest_phonebench.tasks.questions import Answer

RIGHT, WRONG, SENT_BACK = "right", "wrong", "sent back"
PARTS = {"parts": {"category": {"name": "Dining"}, "rise": {"amount": "1042"}}}


@pytest.mark.parametrize(
    ("answer", "given"),
    [
        (
            {"amount": "221"},
            {
                "$221.00": RIGHT,
                "221 dollars": RIGHT,
                "-$221": WRONG,
                "$2,210": WRONG,
                "You owe Kit $221": SENT_BACK,
                "€221": SENT_BACK,
                "": SENT_BACK,
            },
        ),
        (
            {"number": "260", "unit": ["minutes", "min"]},
            {"260": RIGHT, "260 min.": RIGHT, "26": WRONG, "260 hours": SENT_BACK},
        ),
        ({"time": "14:05"}, {"2:05 p.m.": RIGHT, "14:05": RIGHT, "2:05 AM": WRONG, "2:05": SENT_BACK}),
        ({"time": "22:05"}, {"10:05 PM": RIGHT, "10:05": WRONG}),
        (
            {"date": "2026-03-04"},
            {"Wed, 4 March 2026": RIGHT, "March 4, 2025": WRONG, "March 4": SENT_BACK, "3/4/2026": SENT_BACK},
        ),
        (
            {"name": "Cobalt Dairy"},
            {
                '"cobalt dairy".': RIGHT,
                "Cobalt": WRONG,
                "Cobalt Dairy, Alder Optics": WRONG,
                "Not Cobalt Dairy": SENT_BACK,
                "It is Cobalt Dairy": SENT_BACK,
            },
        ),
        (
            {"code": "WF20417"},
            {"wf20417": RIGHT, "WF 20417": RIGHT, "WF2041700": WRONG, "The code is WF20417": SENT_BACK},
        ),
        ({"phone": "(415) 555-0154"}, {"+1 415 555 0154": RIGHT, "415 555 0155": WRONG, "Call 4155550154": SENT_BACK}),
        (
            {"set": ["Kit", "Lena Vale"]},
            {"Lena Vale and Kit": RIGHT, "Kit": WRONG, "Kit, Lena Vale, Bo": WRONG, "none": WRONG},
        ),
        ({"set": []}, {"None.": RIGHT, "Kit": WRONG, "": SENT_BACK}),
        (
            PARTS,
            {
                "Rise: $1,042\ncategory: dining": RIGHT,
                "category: Dining; rise: 42": WRONG,
                "Dining, $1042": SENT_BACK,
                "category: Dining": SENT_BACK,
            },
        ),
    ],
)
def test_an_answer_is_sent_back_or_compared_exactly(answer, given):
    answer = Answer.model_validate(answer)
    found = {text: RIGHT if answer.is_right(text) else WRONG if answer.in_form(text) else SENT_BACK for text in given}
    assert found == given


def test_every_agent_is_told_the_form_and_one_that_misses_it_loses_only_a_step(tmp_path):
    task = written(tmp_path, "id: t\nname: t\ninstruction: How much?\nanswer: {amount: 221}\nchanges: []\n")
    with leased() as (_, lease):
        assert "an amount in dollars" in begin(lease, task).observation.instruction
        attempt = play(lease, task, Scripted(Done(answer="You owe $221"), Done(answer="$221")))
        assert (attempt.cell.outcome, attempt.cell.steps, attempt.trace.steps[0].refused) == ("pass", 2, True)
        assert play(lease, task, Noop()).cell.ending == "no-action"


def test_giving_up_passes_only_after_the_reason_was_on_the_screen(tmp_path):
    task = written(tmp_path, "id: t\nname: t\ninstruction: t\nimpossible: true\nreason: World Clock\nchanges: []\n")
    with leased() as (_, lease):
        assert play(lease, task, Quitter()).cell.detail.startswith("reason: expected 'World Clock' on the screen")
        assert play(lease, task, Scripted(OpenApp(name="Clock"), GiveUp())).cell.outcome == "pass"


@pytest.mark.parametrize(
    ("reason", "outcome"),
    [
        ("{all_of: [World Clock, All Clear]}", "pass"),
        ("{on_one_screen: [World Clock, All Clear]}", "fail"),
        ("{on_one_screen: [World Clock, Alarms]}", "pass"),
        ("{all_of: [All Clear, on_one_screen: [World Clock, Alarms]]}", "pass"),
        ("{all_of: [Alarms, on_one_screen: [World Clock, All Clear]]}", "fail"),
    ],
)
def test_a_reason_can_need_its_parts_on_one_screen(tmp_path, reason, outcome):
    task = written(tmp_path, f"id: t\nname: t\ninstruction: t\nimpossible: true\nreason: {reason}\nchanges: []\n")
    agent = Scripted(OpenApp(name="Clock"), OpenApp(name="Calculator"), GiveUp())
    with leased() as (_, lease):
        assert play(lease, task, agent).cell.outcome == outcome


def test_a_question_in_any_words_is_answered_and_a_lucky_guess_fails(tmp_path):
    text = "id: t\nname: t\ninstruction: t\nanswer: {code: 17}\nreplies: [{when: locker, say: It is 17.}]\n"
    task = written(tmp_path, text + "solution: [ask_user: Which locker?, done: 17]\n")
    with leased() as (_, lease):
        attempt = play(lease, task, Scripted(AskUser(question="Sorry, which?"), Done(answer="17")))
        assert (attempt.cell.outcome, attempt.trace.steps[0].result) == ("pass", "The user says: It is 17.")
        assert play(lease, task, Scripted(Done(answer="17"))).cell.outcome == "fail"


LAX = "id: t\nname: t\napps: [Clock]\ninstruction: Add an alarm.\nsimulator_only: true\n"
LAX += "solution: [open_app: Clock, tap: Alarms, tap: Add, tap: Save]\n"


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (LAX + 'checks: [{state: clock.alarms, has: {minute: 41}}]\nmay_change: ["clock.alarms[+3]"]', "junk added"),
        (LAX + "checks: [{state: clock.alarms, has: {minute: 41}}]\nmay_change: [clock.alarms]", "unrelated"),
        (
            "id: t\nname: t\ninstruction: Say Bo\nanswer: {name: Bo}\nchanges: []\nsolution: [done: Bo]",
            "passes 1000 of 1000 seeds",
        ),
        (
            "id: t\nname: t\ninstruction: t\nimpossible: true\nchanges: []\nsolution: [give_up: no]",
            "giving up at once fails: NO",
        ),
    ],
)
def test_the_proof_finds_holes_itself(tmp_path, phonebench, text, problem):
    (path := tmp_path / "t.yaml").write_text(text)
    result = phonebench("validate", path, "--seeds", 1)
    assert (result.code, problem in result.out) == (1, True), result.out
