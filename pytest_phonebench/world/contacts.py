"""The data of Contacts."""

from pytest_phonebench.world.kinds import Email, PhoneNumber, Record, TypedDict
from pytest_phonebench.world.owner import PEOPLE


class Contact(Record):
    first: str
    last: str
    company: str
    phone: PhoneNumber
    email: Email
    note: str


class Contacts(TypedDict):
    people: list[Contact]


def data() -> Contacts:
    people = [
        Contact(first=one.first, last=one.last, company=one.company, phone=one.phone, email=one.email, note="")
        for one in PEOPLE
    ]
    return {"people": people}
