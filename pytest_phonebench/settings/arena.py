"""The `arena` section of phonebench.yaml."""

from pytest_phonebench.yamlfile import Strict


class ArenaSettings(Strict):
    pass
