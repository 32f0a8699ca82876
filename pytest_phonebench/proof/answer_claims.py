"""The part of a proof that tries wrong answers. It needs no phone: the check is asked directly."""

import re
from collections import Counter
from collections.abc import Iterator
from datetime import datetime, timedelta

from pytest_phonebench.proof.findings import Finding
from pytest_phonebench.tasks import answers, values
from pytest_phonebench.tasks.checks import AnswerCheck
from pytest_phonebench.tasks.files import TaskFile
from pytest_phonebench.tasks.questions import Answer

SEEDS_FOR_LUCK = 1000
MOST_LUCK = 0.05


def typed_answer(answer: Answer) -> Iterator[Finding]:
    wrong = list(dict.fromkeys(_wrong(answer)))
    alive = [guess for guess in wrong if answer.is_right(guess)]
    yield Finding("mutants of the answer fail", f"{alive[0]!r} passes" if alive else "", killed=len(wrong) - len(alive))
    failing = [way for way in _right(answer) if not answer.is_right(way)]
    yield Finding("the answer passes when spelt another way", f"{failing[0]!r} fails" if failing else "")


def luck(file: TaskFile) -> Iterator[Finding]:
    if not any(task.answer for task in file.each_case()):
        return
    drawn = Counter(way for seed in range(SEEDS_FOR_LUCK) if (answer := file.answer(seed)) for way in _guesses(answer))
    for guess, hits in drawn.most_common(1):
        problem = f"{guess!r} passes {hits} of {SEEDS_FOR_LUCK} seeds; draw the answer from more values"
        yield Finding("no constant answer passes over 5% of seeds", problem * (hits > MOST_LUCK * SEEDS_FOR_LUCK))


def worded_answer(check: AnswerCheck, given: str, instruction: str) -> Iterator[Finding]:
    right = [answers.tokens(part) for part in check.answer]
    numeric = any(token[0].isdecimal() for part in right for token in part)
    rivals = [rival for rival in check.rivals if not any(answers.holds(part, answers.tokens(rival)) for part in right)]
    wrong = rivals or (["987654321"] if numeric else [])
    passing = [guess for guess in wrong if not answers.fault_in(guess, check, instruction)]
    yield Finding("a wrong answer fails", f"{passing[0]!r} passes" if passing else "", killed=len(wrong) - len(passing))
    listed = answers.fault_in(" or ".join([given, *wrong[:3]]), check, instruction)
    note = 'an `answer` check lets "not" and a wrong unit through; the task\'s own `answer` key is exact'
    yield Finding("listing every candidate fails", "" if listed else "it passes; give the check its `rivals`", note)


def _guesses(answer: Answer) -> set[str]:
    return {" ".join(values.words(way)) for way in [answer.right, *answer.also]}


def _wrong(answer: Answer) -> Iterator[str]:
    right = answer.right
    yield from answer.rivals
    if answer.parts:
        yield right.rpartition(";")[0]
        for name, part in answer.parts.items():
            yield from (right.replace(f"{name}: {part.right}", f"{name}: {guess}", 1) for guess in _wrong(part))
        return
    yield from ("", f"Not {right}", f"{right} furlongs", *(f"{right} or {rival}" for rival in answer.rivals))
    yield from [re.sub(r"\d+", r"7\g<0>", right, count=1)] if re.search(r"\d", right) else [f"{right}x"]
    if answer.members is not None:
        yield from [f"{right}, Quux 77", *[", ".join(answer.members[1:]) or "none"] * bool(answer.members)]
    elif answer.kind in ("amount", "number") and re.search("[1-9]", right):
        yield right.replace("-", "") if "-" in right else f"-{right}"
    elif answer.kind == "time":
        yield f"{datetime.combine(datetime(2000, 1, 1), values.times(right)[0]) + timedelta(hours=12):%I:%M %p}"
    elif answer.kind == "date" and (day := values.day(right)):
        yield str(day + timedelta(days=365))


def _right(answer: Answer) -> Iterator[str]:
    right = answer.right
    yield from (f" {right}.", *answer.also)
    if answer.parts:
        yield "\n".join(f"{name.upper()}: {[*_right(part)][-1]}" for name, part in reversed(answer.parts.items()))
    elif answer.members:
        yield "; ".join(reversed(answer.members))
    elif answer.kind == "amount":
        yield f"${values.amount(right):,.2f}"
    elif answer.kind == "number":
        yield from (f"{right} {unit}" for unit in answer.unit)
    elif answer.kind == "time":
        yield from (f"{values.times(right)[0]:{form}}" for form in ("%H:%M", "%-I:%M %p"))
    elif answer.kind == "date":
        yield f"{values.day(right):%A, %B %-d, %Y}"
    elif answer.kind == "phone":
        yield str(values.phone(right))
    else:
        yield right.lower() if answer.kind == "name" else right
