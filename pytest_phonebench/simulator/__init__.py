"""An iPhone in pure Python, behind WebDriverAgent's HTTP protocol. Everyone and everything on it is fictional."""

from pytest_phonebench.simulator.web.export import export_pages
from pytest_phonebench.simulator.wire.server import Simulator

__all__ = ["Simulator", "export_pages"]
