"""Seeded times for paperwork, which piles up over months."""

import random
from datetime import timedelta

from pytest_phonebench.world.owner import START


def office_hours(chance: random.Random, number: int, days: int) -> list[str]:
    """Different minutes in order, on weekdays from 9 to 6, over so many days up to yesterday."""
    mornings = (START.replace(hour=9, minute=0) - timedelta(days=ago) for ago in range(days, 0, -1))
    weekdays, minutes = [morning for morning in mornings if morning.weekday() < 5], 9 * 60
    drawn = sorted(chance.sample(range(len(weekdays) * minutes), number))
    return [f"{weekdays[at // minutes] + timedelta(minutes=at % minutes):%F %R}" for at in drawn]
