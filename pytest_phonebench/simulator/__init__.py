"""An iPhone in pure Python, behind WebDriverAgent's protocol. Everyone and everything on it is fictional."""

from pytest_phonebench.simulator.web.export import export_pages
from pytest_phonebench.simulator.wire.server import Simulator
from pytest_phonebench.simulator.wire.service import Service

__all__ = ["Service", "Simulator", "export_pages"]
