"""A whole phone as text and back: its data, screens, keyboard and clock."""

import base64
import hmac
import pickle
import secrets

import cloudpickle

from pytest_phonebench.simulator.iphone import IPhone

_KEY = secrets.token_bytes(32)  # loading a pickle runs code, so only what this process signed is loaded


def save(phone: IPhone) -> str:
    pickled = base64.b64encode(cloudpickle.dumps(phone)).decode()  # screens hold closures, which pickle refuses
    return f"{_signature(pickled)}.{pickled}"


def load(snapshot: str) -> IPhone:
    signature, _, pickled = snapshot.partition(".")
    if not hmac.compare_digest(signature.encode(), _signature(pickled).encode()):
        raise ValueError("that snapshot was not taken by this simulator's process")
    phone: IPhone = pickle.loads(base64.b64decode(pickled))
    return phone


def _signature(text: str) -> str:
    return hmac.digest(_KEY, text.encode(), "sha256").hex()
