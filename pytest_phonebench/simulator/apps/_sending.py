"""Sending a text, a chat message or an email."""

from copy import deepcopy

from pytest_phonebench.simulator.ui import UI, Data


def dispatch(ui: UI, copies: list[Data], message: Data) -> None:
    """Put the owner's copy in its list, and note for good that the message went."""
    if any(one["id"] == message.get("id") for one in ui.data["_sent"]):
        del message["id"]  # sent again, it is another message
    copies.append(message)
    ui.phone.state()  # numbers it
    ui.data["_sent"].append(deepcopy(message))
