"""What the terminal and report.md say, and in which order."""

from pytest_phonebench.report import sentences, tables
from pytest_phonebench.report.figures import Report
from pytest_phonebench.report.plain import Block, fits
from pytest_phonebench.report.reach import Reaches


def _climb_blocks(report: Report, reaches: Reaches) -> list[Block]:
    note = "b: families in which A reached higher; c: B. A pair separates (*) when its Holm p is under 0.05."
    return [
        sentences.phone(report.evidence),
        sentences.dates(report),
        reaches.table(),
        tables.pairs(reaches.board, note),
        *sentences.caveats(report),
        sentences.spend(report),
        f"{reaches.board.verdict} {sentences.restarts(report)}",
    ]


def terminal_blocks(report: Report) -> list[Block]:
    if report.reaches:
        return _climb_blocks(report, report.reaches)
    board = report.board
    together = tables.pairs_with_required_n(board.pairs if board.tested else [])
    return [
        sentences.phone(report.evidence),
        sentences.dates(report),
        tables.board(report),
        *([together] if fits(together) else [tables.pairs(board), tables.required_n(board)]),
        tables.not_scored(report),
        tables.probes(report),
        *map(tables.ablation, report.ablations),
        *sentences.caveats(report),
        sentences.spend(report),
        sentences.item_split(board),
        sentences.floor(board),
        f"{board.verdict} {sentences.restarts(report)}",
    ]


def markdown_blocks(report: Report) -> list[Block]:
    if report.reaches:
        return [*_climb_blocks(report, report.reaches), tables.rulings(report), tables.setups(report)]
    board = report.board
    return [
        board.verdict,
        sentences.restarts(report),
        *sentences.order(board),
        sentences.next_step(board),
        sentences.phone(report.evidence),
        *sentences.caveats(report),
        tables.board(report),
        sentences.item_split(board),
        tables.pairs_with_required_n(board.tested),
        sentences.floor(board),
        tables.parts("With and without vision", {"all tasks": board, **report.vision} if report.vision else {}),
        tables.parts("By stratum", report.strata),
        tables.parts("By capability", report.capabilities),
        *map(tables.ablation, report.ablations),
        tables.probes(report),
        tables.costs(report),
        tables.not_scored(report),
        tables.reattempts(report),
        tables.regrades(report),
        tables.claims(report),
        tables.rulings(report),
        tables.flips(report),
        tables.trace_metrics(report),
        tables.setups(report),
    ]
