"""Actions that an app takes and then fails to carry out, such as a transfer that comes back."""

from pytest_phonebench.world.kinds import Record


class Refusal(Record):
    to: str  # the payee or the chat
    reason: str  # as the app shows it
    lasting: bool  # otherwise it stops only the next try
