"""What Apple's apps hold on an iPhone that nobody has used."""

from typing import Any

_OMW = {"shortcut": "omw", "phrase": "On my way!"}
_CALENDARS = (
    "Home",
    "Work",
    "Family",
    "Calendar",
    "Birthdays",
    "US Holidays",
    "Scheduled Reminders",
    "Siri Suggestions",
)

EMPTY: dict[str, dict[str, Any]] = {  # the parts of the simulator's data that then differ
    "calendar": {"events": []},
    "clock": {"cities": [], "alarms": []},
    "contacts": {"people": []},
    "messages": {"messages": [], "drafts": [], "_unread": []},
    "notes": {"folders": ["Notes"], "notes": []},
    "reminders": {"lists": ["Reminders"], "items": []},
    "springboard": {"notifications": []},
}
NOBODYS: dict[str, dict[str, Any]] = EMPTY | {  # the records that come with a phone or a new account
    "calendar": {"calendars": [{"name": name, "shown": True} for name in _CALENDARS]},
    "clock": {"cities": [{"name": "Cupertino"}]},
    "notes": {"folders": ["Notes", "Quick Notes"]},
    "settings": {"replacements": [_OMW]},
}
