"""The routes under /sim/, which no real phone has."""

from typing import Any

from pytest_phonebench.simulator import paint
from pytest_phonebench.simulator.iphone import IPhone
from pytest_phonebench.simulator.view import Data
from pytest_phonebench.simulator.wire.session import Faults, Session, route


@route("POST /sim/reset !")
def reset(session: Session, args: Data) -> None:
    session.phone, session.elements = IPhone(), {}


@route("GET /sim/state !")
def state(session: Session, args: Data) -> Data:
    return session.phone.state()


@route("POST /sim/state !")
def load_state(session: Session, args: Data) -> None:
    session.phone.load(session.phone.data | args)


@route("POST /sim/clock !")
def advance_clock(session: Session, args: Data) -> str:
    session.phone.tick(float(args.get("seconds", 0)))
    return session.phone.now.isoformat()


@route("GET /sim/apps !")
def apps(session: Session, args: Data) -> dict[str, str]:
    installed = session.phone.apps.values()
    return {app.name: app.bundle_id for app in installed if app.bundle_id not in session.faults.missing_apps}


@route("GET /sim/taps !")
def taps(session: Session, args: Data) -> Any:
    """The latest taps, each with whether it reached a control."""
    return list(session.phone.taps)


@route("GET /sim/drawn !")
def drawn(session: Session, args: Data) -> list[str]:
    return paint.drawn_text(session.phone.screen)


@route("POST /sim/faults !")
def set_faults(session: Session, args: Data) -> None:
    session.planned = Faults(**args)
