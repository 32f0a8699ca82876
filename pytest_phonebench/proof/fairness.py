"""A solution is fair if an agent that sees only the instruction and the screen could have played it."""

from collections.abc import Iterator

from pytest_phonebench.phone import actions
from pytest_phonebench.proof.plays import Play
from pytest_phonebench.tasks.answers import tokens

_HEADROOM = 1.5


def unfairness(play: Play) -> Iterator[str]:
    task, steps = play.task, play.episode.trace.steps
    told, painted, used_pixels = set(tokens(play.stage.instruction)), set[str](), False
    for index, (move, step) in enumerate(zip(play.played, steps, strict=False)):
        told.update(tokens(play.shown[index]))
        painted.update(tokens(" ".join(play.drawn[index] if play.drawn else [])))
        unseen = [] if move.computed else [token for token in tokens(_given(move.action)) if token not in told]
        used_pixels |= bool(unseen) and painted.issuperset(unseen)
        if unseen and not painted.issuperset(unseen):
            yield f"step {index + 1} uses {unseen[0]!r}, which was never shown; `find` it, or say how it is `computed`"
        if isinstance(move.action, actions.OpenUrl) and move.action.url not in play.stage.instruction:
            yield f"step {index + 1} is a deep link; go there through the screen"
        if step.refused or step.hit is False:
            yield f"step {index + 1} ({move.action}) " + (step.result if step.refused else "touches no control")
        if step.verb == "ask_user":
            told.update(tokens(step.result))
    if used_pixels and "needs-vision" not in task.tags:
        yield "the solution reads a value that is only in the pixels; tag the task needs-vision"
    if (task.generator or not task.max_steps) and len(steps) * _HEADROOM > task.step_limit:
        yield f"with scrolling it takes {len(steps)} of {task.step_limit} steps; set max_steps: {2 * len(steps)}"


def _given(action: object) -> str:
    match action:
        case actions.Type(text=text) | actions.Done(answer=text) | actions.SetPicker(value=text):
            return text
    return ""
