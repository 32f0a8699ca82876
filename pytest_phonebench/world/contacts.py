"""The data of Contacts."""

from typing import Annotated

from pytest_phonebench.world.kinds import UNORDERED, Email, Label, PhoneNumber, Record, TypedDict
from pytest_phonebench.world.owner import PEOPLE
from pytest_phonebench.world.shape import usual


class Contact(Record):
    first: Label
    last: Label
    company: str
    phone: PhoneNumber
    other_phones: Annotated[list[PhoneNumber], UNORDERED]
    email: Email
    note: str


class Contacts(TypedDict):
    people: list[Contact]


def data() -> Contacts:
    people = [
        usual(Contact, first=one.first, last=one.last, company=one.company, phone=one.phone, email=one.email)
        for one in PEOPLE
    ]
    return {"people": people}
