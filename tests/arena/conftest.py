import json
from pathlib import Path

import pytest
from arena_kit import fair
from provider import Provider


@pytest.fixture
def configure(tmp_path, monkeypatch):
    """Writes the phonebench.yaml of the folder in which the test runs."""
    monkeypatch.chdir(tmp_path)
    return lambda **settings: Path("phonebench.yaml").write_text(json.dumps(settings), encoding="utf-8")


@pytest.fixture
def provider(configure):
    """Serves the fair judges `judge-x`, `judge-y`, and `paid`, each of whose readings costs $0.12."""
    with Provider(fair) as provider:
        provider.judges = {name: provider.entry(model=name, retries=0) for name in ("judge-x", "judge-y")}
        provider.judges["paid"] = provider.entry(model="judge-z", max_tokens=20, price={"input": 0, "output": 6000})
        configure(models=provider.judges)
        yield provider
