"""An action written down as a step that will find its element again on another day."""

import re
from typing import Any

from pytest_phonebench.phone import actions
from pytest_phonebench.phone.screen import Element, Screen
from pytest_phonebench.tasks.selector import Selector

_CHANGEABLE = re.compile(r"[0-9A-Fa-f]{8}|0x[0-9a-f]+|://")  # ids and addresses that differ on every launch


def selector_for(element: Element, screen: Screen) -> Any:
    """The simplest selector that leads to this element."""
    kind, caption = {"type": element.type}, element.caption
    named = {"name": element.name} if element.name and not _CHANGEABLE.search(element.name) else {}
    texts = {"text": caption} if caption and not _CHANGEABLE.search(caption) else {}
    in_row = {"row": element.row.partition(", ")[0]} if element.row else {}
    for written in texts, kind | texts, kind | named, kind | texts | in_row:
        if written and Selector.model_validate(written).find_all(screen, {}) == [element]:
            return caption if written is texts else written
    return kind | texts | {"nth": Selector.model_validate(kind | texts).find_all(screen, {}).index(element) + 1}


def as_step(action: actions.Action, screen: Screen) -> Any:
    args: dict[str, Any] = dict(action.args)
    element, point = screen.element(args.pop("id", 0)), {key: args.pop(key) for key in ("x", "y") if key in args}
    place = selector_for(element, screen) if element else point
    match action:
        case actions.Tap() | actions.DoubleTap() | actions.LongPress():
            return {action.verb: place}
        case actions.Type():
            return {"type": args | ({"into": place} if place else {"enter": action.enter})}
        case actions.Scroll() | actions.Swipe() | actions.SetPicker():
            return {action.verb: args | ({"on": place} if place else {})}
        case actions.Drag():
            return {"drag": {"from": place, "by": [action.to_x - action.x, action.to_y - action.y]}}
    return {action.verb: next(iter(args.values()))} if args else action.verb
