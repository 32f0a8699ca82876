"""What a sweep may cost in money and time. Every figure is a (low, high) pair of assumptions, not a measurement."""

from collections.abc import Iterable, Sequence

from pytest_phonebench.agents.roster import Player

PROMPT_TOKENS = 1200, 2200  # the rules and the tools
TREE_TOKENS = 200, 900
SCREENSHOT_TOKENS = 750, 1200
HISTORY_TOKENS = 30, 100  # for each earlier step
OUTPUT_TOKENS = 40, 600  # reasoning included
REPLY_SECONDS = 2, 20
STEP_SECONDS = {False: (0.01, 0.2), True: (1.5, 5)}  # by whether the phone is physical
RESET_SECONDS = {False: (0.05, 0.5), True: (10, 45)}  # setup, checks and teardown
_ENDS = 0, 1


def cell_cost(player: Player, steps: int) -> tuple[float, float]:
    """USD for a cell whose solution has this many steps: played briskly, and wordily up to the step limit."""
    low, high = (_cost(player, taken, end) for end, taken in enumerate(_steps_taken(steps)))
    return low, high


def estimate_lines(work: Sequence[tuple[Player, list[int]]], physical: bool, workers: int) -> list[str]:
    """The table of --bench-estimate. Each player comes with the solution's length for each of its cells."""
    rows = [("model", "cells", "dollars", "hours")]
    dollars, hours = [], []
    for player, solution_steps in work:
        dollars.append(_summed(cell_cost(player, steps) for steps in solution_steps))
        low, high = _summed(_cell_seconds(player, steps, physical) for steps in solution_steps)
        hours.append((low / 3600 / max(workers, 1), high / 3600 / max(workers, 1)))
        known = player.entry or player.info.baseline
        rows.append((player.name, str(len(solution_steps)), _usd(dollars[-1]) if known else "?", _span(hours[-1])))
    rows.append(("total", str(sum(len(cells) for _, cells in work)), _usd(_summed(dollars)), _span(_summed(hours))))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    table = ["  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in rows]
    return [*table, *_assumptions(physical, max(workers, 1))]


def _steps_taken(steps: int) -> tuple[int, int]:
    return max(steps, 1), max(25, 2 * steps)


def _cost(player: Player, steps: int, end: int) -> float:
    if not player.entry or not player.entry.price:
        return 0
    each = PROMPT_TOKENS[end] + HISTORY_TOKENS[end] * (steps - 1) / 2
    each += TREE_TOKENS[end] if player.entry.observe != "screenshot" else 0
    each += SCREENSHOT_TOKENS[end] if player.entry.observe != "tree" else 0
    return steps * player.entry.price.of(each, min(OUTPUT_TOKENS[end], player.entry.max_tokens))


def _cell_seconds(player: Player, steps: int, physical: bool) -> tuple[float, float]:
    taken, reply = _steps_taken(steps), (0, 0) if player.info.baseline else REPLY_SECONDS
    low, high = (
        RESET_SECONDS[physical][end] + taken[end] * (STEP_SECONDS[physical][end] + reply[end]) for end in _ENDS
    )
    return low, high


def _summed(spans: Iterable[tuple[float, float]]) -> tuple[float, float]:
    listed = list(spans)
    return sum(low for low, _ in listed), sum(high for _, high in listed)


def _usd(span: tuple[float, float]) -> str:
    return _span(span, "$") if span[1] else "free"


def _span(span: tuple[float, float], unit: str = "") -> str:
    return f"{unit}{span[0]:.2f} to {unit}{span[1]:.2f}" if span[1] >= 0.01 else f"under {unit}0.01"


def _assumptions(physical: bool, workers: int) -> list[str]:
    def between(pair: tuple[float, float]) -> str:
        return f"{pair[0]:g}-{pair[1]:g}"

    return [
        "Low: every cell takes as many steps as its solution. High: every cell runs to its step limit.",
        f"Assumed tokens a step, at uncached list prices: {between(PROMPT_TOKENS)} of prompt, {between(TREE_TOKENS)} "
        f"of tree, {between(SCREENSHOT_TOKENS)} of screenshot, {between(HISTORY_TOKENS)} for each earlier step, "
        f"{between(OUTPUT_TOKENS)} of reply.",
        f"Assumed seconds: {between(REPLY_SECONDS)} a reply, {between(STEP_SECONDS[physical])} an action and "
        f"{between(RESET_SECONDS[physical])} to reset and check {'a physical phone' if physical else 'the simulator'}, "
        f"on {workers} worker{'s' if workers > 1 else ''}.",
    ]
