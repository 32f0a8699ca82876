"""How each kind of figure is written for people, the same in the terminal, in Markdown and on a page."""

from pytest_phonebench.results.records import Cell
from pytest_phonebench.stats import CAP, Band, Interval

UNDEFINED = "-"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun if number == 1 else noun.replace('family', 'familie') + 's'}"


def model(name: str, baseline: bool) -> str:
    return f"{name} (baseline)" if baseline else name


def percent(share: float | None) -> str:
    return UNDEFINED if share is None else f"{share:.1%}"


def percent_range(interval: Interval | None) -> str:
    return f"{100 * interval.low:.1f}-{interval.high:.1%}" if interval else UNDEFINED


def points(difference: float | None) -> str:
    return UNDEFINED if difference is None else f"{100 * difference:+z.1f}"


def points_range(interval: Interval | None) -> str:
    return f"{points(interval.low)} to {points(interval.high)}" if interval else UNDEFINED


def p_value(p: float | None) -> str:
    if p is None:
        return UNDEFINED
    return f"{p:.3g}" if p >= 0.001 else f"{p:.1e}" if p >= 1e-99 else "<1e-99"


def band(ranks: Band | None) -> str:
    return f"{ranks.best}-{ranks.worst}" if ranks else UNDEFINED


def tasks_needed(n: int | None) -> str:
    return f">{CAP}" if n is None else str(n)


def dollars(usd: float | None) -> str:
    if usd is None:
        return "unknown"
    if 0 < abs(usd) < 0.0001:
        return f"{'-' * (usd < 0)}${abs(usd):.1e}"
    return f"{'-' * (usd < 0)}${abs(usd):,.{4 if 0 < abs(usd) < 1 else 2}f}"


def duration(seconds: float | None) -> str:
    return UNDEFINED if seconds is None else f"{seconds:.{2 if seconds < 1 else 1}f} s"


def share(count: int, total: int) -> str:
    return f"{count}/{total} ({percent(count / total)})" if total else UNDEFINED


def repeat(cell: Cell) -> str:
    return f"trial {cell.trial}" + f", level {cell.level}" * (cell.level > 1)
