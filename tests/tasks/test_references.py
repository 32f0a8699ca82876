"""What a task says of the simulator's data is checked when it is loaded."""

import pytest
from harness import Scripted, leased, play, written

from pytest_phonebench.errors import UserError
from pytest_phonebench.phone.actions import Done

HEAD = "id: t\nname: t\ninstruction: t\nchecks:\n  - answer: x\n"  # five lines


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('may_change: ["contacts.people[Vale]"]', r":6: \[Vale\] is not a filter"),
        ('may_change: ["contacts.people[first=Ada,last=Vale]"]', "join conditions by &"),
        ('may_change: ["contacts.people[first=Ada and last=Vale]"]', "join conditions by &"),
        ("may_change: [\"contacts.people[last='Vale']\"]", "quote no value"),
        ('may_change: ["contacts.people[]"]', "is not a filter"),
        ('may_change: ["contacts.people[last=Vale&]"]', "is not a filter"),
        ('may_change: ["contacts.people[last!=Vale]"]', "is not a filter"),
        ('may_change: ["contacts.people[last==Vale]"]', "is not a filter"),
        ('may_change: ["contacts.people[last~]"]', "fits anything"),
        ('may_change: ["contacts.people[last=Vale"]', "is not a path"),
        ('may_change: ["contacts.people[+].phone"]', "is not a filter"),
        ('may_change: [""]', "is not a path"),
        ('may_change:\n  - settings.wifi\n  - "contacts.people[lsat=Vale]"', ":8: .*did you mean 'last'"),
        ('may_change: ["contact.people"]', "did you mean 'contacts'"),
        ('may_change: ["contacts.people.phone"]', "choose its records first"),
        ('may_change: ["settings.wifi[+]"]', "needs a list of records"),
        ("  - state: contacts.people\n    count: 0\n    has:\n      lsat: Vale", ":9: .*did you mean 'last'"),
        ("  - {state: clock.alarms, has: {snooze: ture}, count: 0}", "'ture' does not fit"),
        ("  - {state: clock.alarms, has: {hour: six}, count: 0}", "'six' does not fit"),
        ("  - {state: clock.alarms, has: Work, count: 0}", "expected fields"),
        ("  - {state: clock.alarms, has: {label: {contain: x}}, count: 0}", "one value"),
        ("  - {state: clock.alarms, has: {label: {matches: '('}}, count: 0}", "not a regular expression"),
        ("  - {state: settings.wifi, is: true, count: 0}", "`count` goes with `has`"),
        ("setup:\n  - add:\n      contacts.people:\n        - {frist: Ada}", ":9: .*did you mean 'first'"),
        ("setup:\n  - set: {settings.wify: true}", ":7: .*did you mean 'wifi'"),
        ("setup:\n  - add: {settings.wifi: true}", "is no list"),
        ("world:\n  contacts: {poeple: []}", ":7: .*did you mean 'people'"),
    ],
)
def test_a_slip_is_an_error_with_its_line(tmp_path, text, message):
    with pytest.raises(UserError, match=rf"task\.yaml.*{message}"):
        written(tmp_path, f"{HEAD}{text}\n")


def test_a_filters_value_may_hold_an_ampersand_and_a_field_may_be_tested_twice(tmp_path):
    setup = "setup: [add: {contacts.people: {company: Salt & Pepper}}]\n"
    checks = [
        f'  - {{state: "contacts.people[{test}]", has: {{}}}}\n'
        for test in ("company=Salt & Pepper", "company~salt&company~pepper")
    ]
    with leased() as (_, lease):
        assert (
            play(lease, written(tmp_path, HEAD + "".join(checks) + setup), Scripted(Done(answer="x"))).cell.outcome
            == "pass"
        )


@pytest.mark.parametrize(
    ("answer", "outcome"), [("x", "pass"), ("x, not Lima", "fail"), ("x" + " " * 290 + "Lima", "fail")]
)
def test_answer_contains_can_be_negated(tmp_path, answer, outcome):
    task = written(tmp_path, HEAD + "  - {answer_contains: lima, negate: true}\n")
    with leased() as (_, lease):
        assert play(lease, task, Scripted(Done(answer=answer))).cell.outcome == outcome
