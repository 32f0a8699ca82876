"""What a finger does to the phone."""

import math

from pytest_phonebench.simulator.apps import springboard
from pytest_phonebench.simulator.iphone import IPhone
from pytest_phonebench.simulator.view import HEIGHT, WIDTH, Stroke, View

LONG_PRESS = 0.5  # seconds
_SLOP = 10  # a shorter drag is a tap
_EDGE = 20


def tap(phone: IPhone, x: float, y: float) -> None:
    swiped_row = phone.swiped_row
    path = _touch(phone, x, y)
    view = next((view for view in path if view.reacts), None)
    phone.taps.append({"x": x, "y": y, "hit": view is not None})
    if not view or not view.enabled:
        return
    if swiped_row is not None and not (view.kind == "Button" and view.top == swiped_row):
        return  # it only closes the row
    if view.kind != "MenuItem":
        phone.editor.menu_at = None
    if view.input:
        phone.editor.focus(view.input)
    if view.tap_at:
        view.tap_at(x - view.left, y - view.top)
    if view.tap:
        view.tap()


def double_tap(phone: IPhone, x: float, y: float) -> None:
    if (path := phone.screen.touched(x, y)) and path[0].input:
        phone.editor.select_word(_touch(phone, x, y)[0], x, y)
    else:
        tap(phone, x, y)
        tap(phone, x, y)


def hold(phone: IPhone, x: float, y: float, seconds: float) -> None:
    view = next((view for view in phone.screen.touched(x, y) if view.hold or view.input), None)
    if seconds < LONG_PRESS or not view:
        tap(phone, x, y)
        return
    _touch(phone, x, y)
    if view.hold:
        view.hold()
    else:
        phone.editor.select_word(view, x, y)


def drag(phone: IPhone, stroke: Stroke, pressed: float = 0) -> None:
    if math.hypot(stroke.dx, stroke.dy) < _SLOP:
        hold(phone, stroke.x, stroke.y, pressed)
        return
    path = _touch(phone, stroke.x, stroke.y)
    if not phone.system_alert and _system_gesture(phone, stroke):
        return
    for view in path:
        if view.actions and stroke.sideways and stroke.dx < -40:
            phone.swiped_row = view.top
            return
        if view.drag and view.drag(stroke):
            return


def press_home(phone: IPhone) -> None:
    phone.tick()
    phone.switch_to(phone.home)


def _system_gesture(phone: IPhone, stroke: Stroke) -> bool:
    if stroke.y <= _EDGE / 2 and stroke.dy > 100:
        springboard.pull_down(phone, right=stroke.x > WIDTH * 2 / 3)
    elif stroke.y >= HEIGHT - _EDGE and stroke.dy < -100:
        phone.switch_to(phone.behind if phone.front is phone.home and phone.home.top.state.get("shade") else phone.home)
    elif stroke.x <= _EDGE and stroke.sideways and stroke.dx > WIDTH / 4 and not phone.front.popup:
        phone.front.top.pop()
    else:
        return False
    return True


def _touch(phone: IPhone, x: float, y: float) -> list[View]:
    path = phone.screen.touched(x, y)
    phone.last_touch, phone.swiped_row = (x, y), None
    phone.tick()
    return path
