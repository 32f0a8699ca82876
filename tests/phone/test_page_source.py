from datetime import date

import pytest

from pytest_phonebench.errors import NotScored
from pytest_phonebench.phone.dates import date_shown
from pytest_phonebench.phone.screen import HOME_SCREEN
from pytest_phonebench.phone.source import parse_screen


def node(kind, box, *children, **attributes):
    given = dict(zip(("x", "y", "width", "height"), box, strict=True)) | attributes
    listed = " ".join(f'{key}="{value}"' for key, value in given.items())
    return f"<XCUIElementType{kind} {listed}>{''.join(children)}</XCUIElementType{kind}>"


def app(*children):
    return node("Application", (0, 0, 400, 800), node("Window", (0, 0, 400, 800), *children), label="Demo")


def listed(source):
    return [str(element) for element in parse_screen(source).elements]


@pytest.mark.parametrize(
    "source",
    [
        "",
        "<AppiumAUT></AppiumAUT>",
        app(),
        app(node("Button", (0, 0, 9, 9), label="x"))[:-30],
        node("Any", (-1, -1, 0, 0)),
    ],
)
def test_a_failed_read_is_unreadable(source):
    with pytest.raises(NotScored, match="unreadable"):
        parse_screen(source)


def test_rows_are_folded_and_noise_is_dropped():
    row = node(
        "Cell",
        (0, 100, 400, 50),
        node("StaticText", (10, 110, 90, 20), label="Never"),
        node("Button", (350, 110, 20, 20), name="checkmark"),
        node("Button", (380, 110, 10, 10), name="chevron", enabled="false"),
    )
    toggle = node(
        "Cell", (0, 150, 400, 50), node("Switch", (330, 160, 51, 31), label="Caps", value="1"), label="Caps", value="1"
    )
    bar = node("Other", (370, 100, 30, 600), label="Vertical scroll bar, 2 pages", value="0%")
    below = node("Cell", (0, 0, 400, 50), label="Far below", visible="false")
    source = f"<AppiumAUT>{app(node('Table', (0, 0, 400, 800), row, toggle, below, bar, visible='false'))}</AppiumAUT>"
    assert listed(source) == ['Cell "Never, checkmark"', 'Switch "Caps" on']


def test_containers_that_repeat_their_childrens_labels_are_dropped():
    inner = node("Other", (0, 0, 400, 90), node("Button", (0, 0, 90, 40), label="Start"), label="Start")
    icon = node("Other", (0, 100, 40, 40), name="cartIcon")
    assert listed(app(node("Other", (0, 0, 400, 800), inner, icon, label="Start"))) == [
        'Button "Start"',
        'Other "cartIcon"',
    ]


def test_an_empty_field_does_not_hold_its_placeholder():
    (field,) = parse_screen(app(node("TextField", (0, 0, 90, 40), value="Name", placeholderValue="Name"))).elements
    assert (field.value, field.caption) == ("", "Name")


def test_a_row_under_a_floating_bar_is_tapped_on_its_clear_part_or_not_offered():
    rows = [node("Cell", (0, y, 400, 60), label=str(y)) for y in (680, 740)]
    screen = parse_screen(app(node("Table", (0, 0, 400, 800), *rows), node("Toolbar", (0, 700, 400, 100))))
    assert [(element.label, element.point) for element in screen.elements] == [("680", (200, 690))]


def test_an_alert_hides_the_rest_and_only_a_calculators_keys_are_listed():
    key = node("Key", (0, 700, 40, 40), label="7")
    assert listed(app(key, node("Keyboard", (0, 750, 400, 50), node("Key", (0, 750, 40, 40), label="q")))) == [
        'Key "7"'
    ]
    assert listed(app(key, node("Alert", (50, 300, 300, 99), node("Button", (50, 350, 99, 40), label="OK")))) == [
        'Button "OK"'
    ]


def test_a_scroll_by_whole_rows_is_a_move_and_a_ticking_timer_is_not():
    def rows(*labels):
        buttons = [node("Button", (0, 50 * n, 30, 30), label="circle") for n in range(8)]
        return parse_screen(
            app(*buttons, *(node("Cell", (40, 50 * n, 300, 50), label=x) for n, x in enumerate(labels)))
        )

    assert rows("Item 3", "Item 4").moved_from(rows("Item 1", "Item 2"))
    assert rows("7:30AM, Alarm").moved_from(rows("6:30AM, Alarm"))
    assert not rows("04:58, 5 min").moved_from(rows("04:59, 5 min"))


def test_a_hidden_list_with_visible_rows_scrolls_and_a_covered_one_does_not():
    def screen(rows_visible):
        row = node("Cell", (0, 680, 400, 60), label="Ferns", visible=rows_visible)
        bar = node("Toolbar", (0, 700, 400, 100), node("Button", (0, 710, 40, 40), label="Add"))
        return parse_screen(app(node("CollectionView", (0, 0, 400, 800), row, visible="false"), bar))

    assert (screen("true").scroll_area, screen("true").elements[0].point) == ((0, 0, 400, 700), (200, 690))
    assert screen("false").scroll_area is None


def test_a_group_keeps_what_only_it_says():
    day = node("StaticText", (10, 10, 10, 15), label="M")
    group = node("Other", (0, 0, 400, 80), day, label="Watered", value="4 of 5")
    assert listed(app(group)) == ['Other "Watered" value="4 of 5"', 'StaticText "M"']
    assert listed(app(node("Other", (0, 0, 400, 80), day, value="60%"))) == ['Other value="60%"', 'StaticText "M"']
    assert listed(app(node("Cell", (0, 0, 400, 80), group))) == ['Cell "Watered, 4 of 5, M"']


def test_the_cut_of_a_long_text_follows_its_own_scroll_bar_or_keeps_both_ends():
    def shown(*bar):
        return listed(app(node("TextView", (0, 0, 400, 700), *bar, value="first" + "-" * 3000 + "last")))[0]

    top, end = (node("Other", (370, 0, 30, 700), label="scroll bar, 3 pages", value=at) for at in ("0%", "100%"))
    found = [("first" in text, "last" in text) for text in (shown(top), shown(end), shown())]
    assert found == [(True, False), (False, True), (True, True)]
    assert len(shown()) < 1600


def test_the_app_switcher_is_not_the_home_screen():
    def is_home(*children):
        icon = node("Icon", (0, 0, 60, 60), label="Notes")
        return parse_screen(node("Application", (0, 0, 400, 800), icon, *children, bundleId=HOME_SCREEN)).is_home

    assert is_home()
    assert not is_home(node("Other", (50, 100, 300, 600), name="card:com.apple.mobilenotes:sceneID", label="Notes"))


@pytest.mark.parametrize("text", ["Tuesday, March 10", "Tue Mar 10", "Tuesday 10 March"])
def test_the_year_of_a_shown_date_follows_from_its_weekday(text):
    notification = node("Cell", (0, 90, 400, 60), label="Dentist, Friday, March 13")
    screen = parse_screen(app(notification, node("StaticText", (0, 100, 400, 20), label=text)))
    assert date_shown(screen, date(2027, 1, 1)) == date(2026, 3, 10)
