"""The phone's owner and the people around them. All are fictional, as are their numbers, addresses and firms."""

from datetime import datetime
from typing import NamedTuple

START = datetime(2026, 3, 10, 9, 41)  # a Tuesday


class Person(NamedTuple):
    first: str
    last: str
    company: str
    phone: str
    email: str

    @property
    def name(self) -> str:
        return f"{self.first} {self.last}"


def _person(first: str, last: str, company: str, line: int) -> Person:
    return Person(first, last, company, f"(415) 555-01{line:02}", f"{first}.{last}@example.com".lower())


OWNER = _person("Robin", "Vale", "Larkspur Studio", 0)
PEOPLE = [  # with look-alike names on purpose
    _person("Amara", "Okoye", "Larkspur Studio", 11),
    _person("Anders", "Holm", "Holm Joinery", 12),
    _person("Bea", "Castell", "", 13),
    _person("Dana", "Reyes", "Larkspur Studio", 14),
    _person("Dana", "Reeves", "Bayside Dental", 15),
    _person("Elio", "Marchetti", "Trattoria Nove", 16),
    _person("Farah", "Nadir", "Kestrel Legal", 17),
    _person("Gus", "Pellow", "Pellow Plumbing", 18),
    _person("Hana", "Sorrel", "", 19),
    _person("Ivo", "Brandt", "Larkspur Studio", 20),
    _person("Jon", "Tarrant", "Tarrant Cycles", 21),
    _person("John", "Tarrant", "Northgate Lettings", 22),
    _person("Kit", "Vale", "", 23),
    _person("Lena", "Vale", "", 24),
    _person("Mira", "Lindqvist", "Fernhill School", 25),
    _person("Mira", "Lindgren", "Copperleaf Books", 26),
    _person("Noor", "Haddad", "Larkspur Studio", 27),
    _person("Otto", "Quill", "Quill Accounting", 28),
    _person("Priya", "Wren", "Harbour Vets", 29),
    _person("Sam", "Underhill", "", 30),
    _person("Tess", "Yarrow", "Yarrow Florists", 31),
    _person("Wes", "Zeller", "Zeller Motors", 32),
]
