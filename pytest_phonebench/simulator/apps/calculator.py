"""Calculator. As on iOS 26, its keys are of type Key, and multiplication binds tighter than addition."""

import re
from decimal import Decimal
from functools import partial

from pytest_phonebench.simulator.ui import (
    CARD,
    UI,
    WIDTH,
    App,
    Box,
    Data,
    Page,
    Text,
    Theme,
    View,
    gap,
    label,
    spread,
    width_of,
)
from pytest_phonebench.world.calculator import data

KEYS = ("⌫ AC % ÷", "7 8 9 ×", "4 5 6 −", "1 2 3 +", "+/− 0 . =")
SPOKEN = {"⌫": "Delete", "AC": "All Clear", "%": "Percent", "+/−": "Change Sign", ".": "Point", "=": "Equals"}
SPOKEN |= {"÷": "Divide", "×": "Multiply", "−": "Subtract", "+": "Add"}
OPERATORS = "÷×−+"
LAST_NUMBER = re.compile(r"-?[\d.]*$")
UNDEFINED = "Undefined"


def root(ui: UI) -> Page:
    def copy() -> None:
        ui.phone.editor.clipboard = ui.data["_entry"]

    result = display(ui.data["_entry"], 64, "label", "Result")
    result.hold = partial(ui.menu, [("Copy", copy)])
    keys = [spread([key(ui.data, face) for face in line.split()]) for line in KEYS]
    above = display(ui.data["_sum"], 26, "secondary", "Expression") if ui.data["_sum"] else gap(40)
    return Page(body=[gap(150), above, result, *keys], bar=False, container="Other", spacing=9)


def display(entry: str, size: float, colour: str, name: str) -> View:
    text = re.sub(r"(?<![\d.])\d+", lambda digits: f"{int(digits[0]):,}", entry)
    view = label(text, min(size, int(CARD / width_of(text, 1, "Light"))), colour, "Light", name=name)
    return View(width=WIDTH, height=size + 14, children=[view.at(WIDTH - 20 - view.width, 0)])


def key(state: Data, face: str) -> View:
    colour = "orange" if face in OPERATORS + "=" else "#5c5c5f" if face in ("⌫", "AC", "%") else "#2a2a2c"
    view = View("Key", 0, 0, 86, 86, SPOKEN.get(face, face), tap=partial(press, state, face))
    view.shapes = [Box(0, 0, 86, 86, colour, 43), Text(43, 43, face, 28 if len(face) > 1 else 36, align="centre")]
    return view


def press(state: Data, face: str) -> None:
    starts_afresh = state["_entry"] == UNDEFINED or (state["_sum"] and face in "0123456789.")
    entry = "0" if starts_afresh else state["_entry"]
    state["_sum"] = entry if face == "=" else ""
    state["_entry"] = entered(entry, face)


def entered(entry: str, face: str) -> str:
    head = LAST_NUMBER.sub("", entry, count=1)
    number = entry[len(head) :]
    if face == "AC":
        return "0"
    if face == "=":
        return evaluate(entry.rstrip(OPERATORS))
    if face == "⌫":
        return entry[:-1].rstrip("-") or "0"
    if face in OPERATORS:
        return entry.rstrip(OPERATORS) + face
    if face == "+/−":
        return head + (number[1:] if number.startswith("-") else f"-{number}") if number else entry
    if face == "%":
        base = evaluate(head[:-1]) if head.endswith(("+", "−")) else "1"  # 50 + 10% is 55
        return head + written(Decimal(base) * Decimal(number) / 100) if number and base != UNDEFINED else entry
    if len(number) >= 15 or len(entry) >= 60:
        return entry
    if face == ".":
        return entry if "." in number else f"{head}{number or 0}."
    return head + face if number == "0" else entry + face


def evaluate(expression: str) -> str:
    total = Decimal(0)
    for sign, term in re.findall("([+−]?)([^+−]+)", expression):
        product = Decimal(-1 if sign == "−" else 1)
        for operator, factor in re.findall("([×÷]?)([^×÷]+)", term):
            if operator == "÷" and not Decimal(factor):
                return UNDEFINED
            product = product / Decimal(factor) if operator == "÷" else product * Decimal(factor)
        total += product
    return written(total) if abs(total) < 10**15 else UNDEFINED


def written(number: Decimal) -> str:
    return f"{number:.8f}".rstrip("0").rstrip(".")


app = App("com.apple.calculator", "Calculator", ("keypad", "#3a3a3c"), root, data, Theme(dark=True), key="calculator")
