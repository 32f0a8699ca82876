"""Settings' stock of records, which are its text replacements. Its switches have a module of their own."""

from pytest_phonebench.rig.stock.app import AppStock, Listed
from pytest_phonebench.rig.stock.records import Data, Delta
from pytest_phonebench.world.settings import Settings
from pytest_phonebench.world.shape import Shape


class SettingsStock(AppStock):
    name, shape = "Settings", Shape.of(Settings)

    def read(self, before: Data) -> Data:
        return {"replacements": [entry for entry, _ in self._replacements()]}

    def put_back(self, delta: Delta) -> None:
        changed = delta.changed("replacements")
        for entry in [*delta.added("replacements"), *(now for now, _ in changed)]:
            self.delete(self.row_of(entry, self._replacements()))
        for entry in [*delta.lost("replacements"), *(was for _, was in changed)]:
            self.run("settings.shortcuts")
            self.press("Add")
            for key in "phrase", "shortcut":
                self.run({"type": {"into": {"type": "TextField", "label": key.title()}, "text": entry[key]}})
            self.press("Save")

    def _replacements(self) -> Listed:
        self.run("settings.shortcuts")
        for row in self.rows():
            self.tap(row)
            entry = {key: self.one(type="TextField", label=key.title()).value for key in ("shortcut", "phrase")}
            self.run("back")
            yield entry, row
