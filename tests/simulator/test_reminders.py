from pytest_phonebench.simulator import touch
from pytest_phonebench.simulator.iphone import IPhone


def tap(phone, text):
    view = next(view for view in phone.screen.walk() if view.kind and text in (view.label, view.value))
    touch.tap(phone, view.left + view.width / 2, view.top + view.height / 2)


def groceries():
    phone = IPhone()
    phone.open("com.apple.reminders")
    tap(phone, "Continue")
    tap(phone, "Groceries")
    return phone


def titles(phone):
    return [item["title"] for item in phone.data["reminders"]["items"] if item["list"] == "Groceries"]


def test_return_begins_the_next_reminder_until_one_is_left_empty():
    phone = groceries()
    before = titles(phone)
    tap(phone, "New Reminder")
    phone.editor.type("Figs\nRye\n\nLost")
    assert titles(phone) == [*before, "Figs", "Rye"]
    assert phone.editor.input is None


def test_return_in_an_older_reminder_only_ends_the_editing():
    phone = groceries()
    tap(phone, "Lemons")
    phone.editor.type(" x2\n")
    assert titles(phone)[-1] == "Lemons x2"
    assert phone.editor.input is None


def test_a_reminder_whose_title_is_emptied_goes_unless_it_is_retyped():
    phone = groceries()
    tap(phone, "Oat milk")
    phone.editor.type("\b" * 8)
    phone.tick()
    assert any(view.input and view.input.same_as(phone.editor.input) for view in phone.screen.walk())
    phone.editor.type("Rye\n")
    assert titles(phone) == ["Rye", "Red lentils", "Lemons"]
    phone.tick()
    tap(phone, "Rye")
    phone.editor.type("\b\b\b\n")
    assert titles(phone) == ["Red lentils", "Lemons"]
