"""The data of Settings, which Control Centre shares."""

from typing import Annotated, Literal

from pytest_phonebench.world.kinds import UNORDERED, Code, Record, Shortcut, TypedDict, Usual
from pytest_phonebench.world.shape import usual

On = Annotated[bool, Usual(True)]
AirDrop = Literal["Receiving Off", "Contacts Only", "Everyone for 10 Minutes"]
AutoLock = Literal["30 seconds", "1 minute", "2 minutes", "3 minutes", "4 minutes", "5 minutes", "Never"]
FirstWeekday = Literal["Sunday", "Monday", "Saturday"]
Previews = Literal["Always", "When Unlocked", "Never"]
Ringtone = Literal["Reflection", "Arpeggio", "Breaking", "Canopy", "Chalet", "Daybreak", "Radial"]
Temperature = Literal["Celsius (°C)", "Fahrenheit (°F)"]


class Replacement(Record):
    shortcut: Shortcut
    phrase: str


class About(TypedDict):
    version: str
    model: str
    model_number: Code
    serial: Code
    capacity: str
    available: str


class Settings(TypedDict):
    wifi: On
    bluetooth: On
    cellular_data: On
    auto_correction: On
    smart_punctuation: On
    auto_capitalization: On
    caps_lock: On
    predictive_text: On
    character_preview: On
    period_shortcut: On
    automatic_time: On
    true_tone: On
    raise_to_wake: On
    lock_sound: On
    keyboard_sound: On
    standby: On
    recent_searches: On
    search_on_home: On
    location_services: On
    haptics: On
    airplane_mode: bool
    do_not_disturb: bool
    low_power_mode: bool
    rotation_lock: bool
    battery_percentage: bool
    clock_24_hour: bool
    bold_text: bool
    button_shapes: bool
    on_off_labels: bool
    reduce_transparency: bool
    increase_contrast: bool
    reduce_motion: bool
    mono_audio: bool
    data_roaming: bool
    keyboard_haptic: bool
    silent_mode: bool
    tracking_requests: bool
    ui_automation: bool
    device_name: Annotated[str, Usual("iPhone")]
    auto_lock: Annotated[AutoLock, Usual("2 minutes")]
    brightness: Annotated[int, Usual(60)]  # per cent, as are the volumes
    volume: Annotated[int, Usual(45)]
    ringer_volume: Annotated[int, Usual(70)]
    previews: Annotated[Previews, Usual("When Unlocked")]
    ringtone: Ringtone
    airdrop: Annotated[AirDrop, Usual("Contacts Only")]
    network: Annotated[str, Usual("Vale Home")]
    temperature: Annotated[Temperature, Usual("Fahrenheit (°F)")]
    first_weekday: FirstWeekday
    replacements: list[Replacement]
    networks: Annotated[list[str], UNORDERED]  # those in range
    screen_time: str
    about: About


def data() -> Settings:
    settings: Settings = usual(Settings, screen_time="2h 14m")
    settings["replacements"] = [{"shortcut": "omw", "phrase": "On my way!"}]
    settings["networks"] = ["Vale Home", "Vale Home Guest", "Larkspur Studio", "Trattoria Nove"]
    settings["about"] = About(
        version="26.0",
        model="iPhone 17 Pro",
        model_number="SIM17LL/A",
        serial="FICT10NAL7Q",
        capacity="256 GB",
        available="181.42 GB",
    )
    return settings
