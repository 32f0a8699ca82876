"""Where each setting that a task can name is found on an iPhone."""

CONTROL_CENTRE = "Control Centre"
CHOICE = ""  # in place of a label, on a page whose one setting is the row with the checkmark
NAME = "Name"  # the phone's, which is a row and no control

# By the rows that lead to a page from the top of Settings: its controls' labels, and their keys in the data.
PAGES: dict[tuple[str, ...], dict[str, str]] = {
    (CONTROL_CENTRE,): {
        "Airplane Mode": "airplane_mode",
        "Wi-Fi": "wifi",
        "Bluetooth": "bluetooth",
        "Do Not Disturb": "do_not_disturb",
        "Low Power Mode": "low_power_mode",
        "Lock Rotation": "rotation_lock",
        "Brightness": "brightness",
        "Volume": "volume",
    },
    (): {"Airplane Mode": "airplane_mode"},
    ("Wi-Fi",): {"Wi-Fi": "wifi"},
    ("Wi-Fi", "Network"): {CHOICE: "network"},
    ("Bluetooth",): {"Bluetooth": "bluetooth"},
    ("Cellular",): {"Cellular Data": "cellular_data", "Data Roaming": "data_roaming"},
    ("Battery",): {"Battery Percentage": "battery_percentage"},
    ("Battery", "Power Mode"): {"Low Power Mode": "low_power_mode"},
    ("General", "About"): {NAME: "device_name"},
    ("General", "AirDrop"): {CHOICE: "airdrop"},
    ("General", "Date & Time"): {"24-Hour Time": "clock_24_hour", "Set Automatically": "automatic_time"},
    ("General", "Keyboard"): {
        "Auto-Correction": "auto_correction",
        "Smart Punctuation": "smart_punctuation",
        "Character Preview": "character_preview",
        "Auto-Capitalization": "auto_capitalization",
        "Predictive Text": "predictive_text",
        "Enable Caps Lock": "caps_lock",
        "“.” Shortcut": "period_shortcut",
    },
    ("General", "Language & Region", "Temperature"): {CHOICE: "temperature"},
    ("General", "Language & Region", "First Day of Week"): {CHOICE: "first_weekday"},
    ("Accessibility", "Display & Text Size"): {
        "Bold Text": "bold_text",
        "Button Shapes": "button_shapes",
        "On/Off Labels": "on_off_labels",
        "Reduce Transparency": "reduce_transparency",
        "Increase Contrast": "increase_contrast",
    },
    ("Accessibility", "Motion"): {"Reduce Motion": "reduce_motion"},
    ("Accessibility", "Audio & Visual"): {"Mono Audio": "mono_audio"},
    ("Display & Brightness",): {
        "Bold Text": "bold_text",
        "Brightness": "brightness",
        "Screen brightness": "brightness",
        "True Tone": "true_tone",
        "Raise to Wake": "raise_to_wake",
    },
    ("Display & Brightness", "Auto-Lock"): {CHOICE: "auto_lock"},
    ("Home Screen & App Library",): {"Show on Home Screen": "search_on_home"},
    ("Search",): {"Show Recent Searches": "recent_searches"},
    ("StandBy",): {"StandBy": "standby"},
    ("Notifications", "Show Previews"): {CHOICE: "previews"},
    ("Sounds & Haptics",): {
        "Silent Mode": "silent_mode",
        "Ringtone and Alerts": "ringer_volume",
        "Lock Sound": "lock_sound",
        "System Haptics": "haptics",
    },
    ("Sounds & Haptics", "Ringtone"): {CHOICE: "ringtone"},
    ("Sounds & Haptics", "Keyboard Feedback"): {"Sound": "keyboard_sound", "Haptic": "keyboard_haptic"},
    ("Focus",): {"Do Not Disturb": "do_not_disturb"},
    ("Privacy & Security", "Location Services"): {"Location Services": "location_services"},
    ("Privacy & Security", "Tracking"): {"Allow Apps to Request to Track": "tracking_requests"},
    ("Developer",): {"Enable UI Automation": "ui_automation"},
}
_TITLES = {(): "Settings", ("General", "Keyboard"): "Keyboards"}  # where that is not the last row's name
ROUTES = {_TITLES.get(route) or route[-1]: route for route in PAGES}  # by title
