"""Settings. Most panes are a table of titles and keys."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import get_args

from pytest_phonebench.simulator.ui import (
    UI,
    App,
    Data,
    Page,
    View,
    avatar,
    badge,
    bar_button,
    cell,
    link,
    matches,
    options,
    paragraph,
    remove,
    row,
    search_field,
    section,
    slider,
    text_field,
    toggle,
)
from pytest_phonebench.world.owner import OWNER
from pytest_phonebench.world.settings import (
    AirDrop,
    AutoLock,
    FirstWeekday,
    Previews,
    Replacement,
    Ringtone,
    Temperature,
    data,
)
from pytest_phonebench.world.shape import usual

Item = Callable[[UI], View]
ABOUT = {  # key in the data: identifier and title
    "version": ("SW_VERSION_SPECIFIER", "iOS Version"),
    "model": ("ProductModelName", "Model Name"),
    "model_number": ("ProductModel", "Model Number"),
    "serial": ("SerialNumber", "Serial Number"),
    "capacity": ("User Data Capacity", "Capacity"),
    "available": ("User Data Available", "Available"),
}


def switch(title: str, key: str) -> Item:
    return lambda ui: toggle(title, ui.data, key)


def level(title: str, key: str) -> Item:
    return lambda ui: cell([slider(ui.data, key, title)])


def fact(title: str, value: str) -> Item:
    return lambda ui: row(title, value)


def choice(title: str, key: str, choices: Sequence[str]) -> Item:
    def screen(ui: UI) -> Page:
        return Page(title, [section(options(choices, ui.data[key], lambda chosen: ui.data.update({key: chosen})))])

    return lambda ui: link(title, partial(ui.push, screen), ui.data[key])


def pane(
    title: str, *groups: Sequence[Item], heading: str = "", icon: tuple[str, str] | None = None, name: str = ""
) -> Item:
    def screen(ui: UI) -> Page:
        return Page(heading or title, [section(item(ui) for item in group) for group in groups])

    PANES[title] = screen
    identifier = f"com.apple.settings.{name}" if name else ""
    return lambda ui: link(title, partial(ui.push, screen), leading=icon and badge(*icon), name=identifier)


def custom(title: str, screen: Callable[[UI], Page]) -> Item:
    PANES[title] = screen
    return lambda ui: link(title, partial(ui.push, screen))


def about(ui: UI) -> Page:
    name = row("Name", ui.data["device_name"], tap=partial(ui.push, rename), chevron=True, name="NAME_CELL_ID")
    facts = [row(title, ui.data["about"][key], name=identifier) for key, (identifier, title) in ABOUT.items()]
    return Page("About", [section([name, *facts[:4]]), section(facts[4:])])


def rename(ui: UI) -> Page:
    return Page("Name", [section([cell([text_field(ui.data, "device_name", title="Name", return_key="done")])])])


def replacements(ui: UI) -> Page:
    entries = ui.data["replacements"]
    rows = [
        row(
            entry["shortcut"],
            entry["phrase"],
            tap=partial(ui.push, replacement, entry),
            actions=[("Delete", partial(remove, entries, entry))],
        )
        for entry in sorted(entries, key=lambda entry: entry["shortcut"])
    ]
    return Page(
        "Text Replacement", [section(rows)], right=[bar_button("Add", partial(ui.push, replacement, {}), "plus")]
    )


def replacement(ui: UI, entry: Data) -> Page:
    draft = ui.keep(**usual(Replacement) | entry)

    def save() -> None:
        if any(map(str.isspace, draft["shortcut"])):
            ui.alert("The shortcut cannot contain any spaces.", "")
            return
        if not entry:
            ui.data["replacements"].append(entry)
        entry.update(draft)
        ui.pop()

    fields = [cell([text_field(draft, key, key.title(), title=key.title())]) for key in ("phrase", "shortcut")]
    return Page("Text Replacement", [section(fields)], right=[bar_button("Save", save, enabled=bool(draft["phrase"]))])


def erase(ui: UI) -> View:
    refuse = partial(ui.alert, "Passcode Required", "This iPhone cannot be erased without its passcode.")
    return row("Erase All Content and Settings", colour="tint", tap=refuse)


def account(ui: UI) -> Page:
    refuse = partial(ui.alert, "Password Required", "Signing out needs the account’s password.")
    details = [row("Name", OWNER.name), row("Email", OWNER.email), row("Phone", OWNER.phone)]
    note = "The owner of this simulated phone is fictional, as is everything on it."
    return Page("Apple Account", [section(details, footer=note), section([row("Sign Out", colour="red", tap=refuse)])])


PANES: dict[str, Callable[[UI], Page]] = {}  # what search finds
BLUE, GREY = "#007aff", "#8e8e93"
KEYBOARD = pane(
    "Keyboard",
    [custom("Text Replacement", replacements)],
    [
        switch("Auto-Correction", "auto_correction"),
        switch("Smart Punctuation", "smart_punctuation"),
        switch("Character Preview", "character_preview"),
        switch("Auto-Capitalization", "auto_capitalization"),
        switch("Predictive Text", "predictive_text"),
        switch("Enable Caps Lock", "caps_lock"),
        switch("“.” Shortcut", "period_shortcut"),
    ],
    heading="Keyboards",
)
GENERAL = pane(
    "General",
    [
        custom("About", about),
        pane("Software Update", [lambda ui: row(f"iOS {ui.data['about']['version']}", "iOS is up to date")]),
    ],
    [choice("AirDrop", "airdrop", get_args(AirDrop))],
    [
        pane("Date & Time", [switch("24-Hour Time", "clock_24_hour")], [switch("Set Automatically", "automatic_time")]),
        KEYBOARD,
        pane(
            "Language & Region",
            [fact("English", "iPhone Language"), fact("Region", "United States")],
            [choice("Temperature", "temperature", get_args(Temperature))],
            [choice("First Day of Week", "first_weekday", get_args(FirstWeekday))],
        ),
    ],
    [pane("Transfer or Reset iPhone", [erase])],
    icon=("gear", GREY),
    name="general",
)
ACCESSIBILITY = pane(
    "Accessibility",
    [
        pane(
            "Display & Text Size",
            [
                switch("Bold Text", "bold_text"),
                switch("Button Shapes", "button_shapes"),
                switch("On/Off Labels", "on_off_labels"),
            ],
            [switch("Reduce Transparency", "reduce_transparency"), switch("Increase Contrast", "increase_contrast")],
        ),
        pane("Motion", [switch("Reduce Motion", "reduce_motion")]),
    ],
    [pane("Audio & Visual", [switch("Mono Audio", "mono_audio")])],
    icon=("person", BLUE),
    name="accessibility",
)
DISPLAY = pane(
    "Display & Brightness",
    [switch("Bold Text", "bold_text")],
    [level("Brightness", "brightness"), switch("True Tone", "true_tone")],
    [choice("Auto-Lock", "auto_lock", get_args(AutoLock)), switch("Raise to Wake", "raise_to_wake")],
    icon=("sun", BLUE),
    name="displayAndBrightness",
)
SOUNDS = pane(
    "Sounds & Haptics",
    [switch("Silent Mode", "silent_mode")],
    [level("Ringtone and Alerts", "ringer_volume")],
    [choice("Ringtone", "ringtone", get_args(Ringtone))],
    [pane("Keyboard Feedback", [switch("Sound", "keyboard_sound"), switch("Haptic", "keyboard_haptic")])],
    [switch("Lock Sound", "lock_sound"), switch("System Haptics", "haptics")],
    icon=("speaker", "#ff2d55"),
    name="sounds",
)
ROOT: list[list[Item]] = [
    [
        lambda ui: toggle("Airplane Mode", ui.data, "airplane_mode", leading=badge("plane", "orange")),
        pane(
            "Wi-Fi",
            [switch("Wi-Fi", "wifi"), lambda ui: choice("Network", "network", ui.data["networks"])(ui)],
            icon=("wifi", BLUE),
            name="wifi",
        ),
        pane("Bluetooth", [switch("Bluetooth", "bluetooth")], icon=("bluetooth", BLUE), name="bluetooth"),
        pane(
            "Cellular",
            [switch("Cellular Data", "cellular_data"), switch("Data Roaming", "data_roaming")],
            icon=("chart", "green"),
            name="cellular",
        ),
        pane(
            "Battery",
            [switch("Battery Percentage", "battery_percentage")],
            [pane("Power Mode", [switch("Low Power Mode", "low_power_mode")])],
            icon=("battery", "green"),
            name="battery",
        ),
    ],
    [
        GENERAL,
        ACCESSIBILITY,
        DISPLAY,
        pane(
            "Home Screen & App Library",
            [switch("Show on Home Screen", "search_on_home")],
            icon=("house", BLUE),
            name="homeScreen",
        ),
        pane("Search", [switch("Show Recent Searches", "recent_searches")], icon=("search", GREY), name="search"),
        pane("StandBy", [switch("StandBy", "standby")], icon=("clock", "black"), name="standBy"),
    ],
    [
        pane(
            "Notifications",
            [choice("Show Previews", "previews", get_args(Previews))],
            icon=("bell", "red"),
            name="notifications",
        ),
        SOUNDS,
        pane("Focus", [switch("Do Not Disturb", "do_not_disturb")], icon=("moon", "#5856d6"), name="focus"),
        pane(
            "Screen Time",
            [lambda ui: row("Daily Average", ui.data["screen_time"])],
            icon=("timer", "#5856d6"),
            name="screenTime",
        ),
    ],
    [
        pane(
            "Privacy & Security",
            [pane("Location Services", [switch("Location Services", "location_services")])],
            [pane("Tracking", [switch("Allow Apps to Request to Track", "tracking_requests")])],
            icon=("lock", BLUE),
            name="privacyAndSecurity",
        )
    ],
    [pane("Developer", [switch("Enable UI Automation", "ui_automation")], icon=("gear", GREY), name="developer")],
]


def root(ui: UI) -> Page:
    query = ui.keep(query="")["query"]
    if query:
        found = [link(title, partial(ui.push, screen)) for title, screen in PANES.items() if matches(query, title)]
        body = [section(found) if found else paragraph(f"No Results for “{query}”", 20, align="centre")]
    else:
        owner = row(OWNER.name, subtitle="Apple Account, iCloud and more", leading=avatar(OWNER.name, 48), chevron=True)
        owner.name, owner.tap = "com.apple.settings.primaryAppleAccount", partial(ui.push, account)
        body = [section([owner]), *(section(item(ui) for item in group) for group in ROOT)]
    return Page("Settings", body, toolbar=[search_field(ui.state)], large_title=True)


app = App("com.apple.Preferences", "Settings", ("gear", GREY), root, data, key="settings")
