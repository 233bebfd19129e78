"""The promises made by release 1.0.0, commit aa1160c, tested through the public surface alone.

The release itself printed commands.jsonl and wrote the files in stored/. Never write them again
with a later version: change a value only to correct a wrong result.
"""

import shlex
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from slidegui.cli.main import main
from tests.gui.conftest import launch, until  # noqa: F401


@pytest.fixture
def stored(tmp_path, monkeypatch):
    """A copy of the release's files, as the working folder."""
    folder = shutil.copytree(Path(__file__).with_name("stored"), tmp_path / "stored")
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def command(stored, capsys):
    def run(line):
        try:
            code = main(shlex.split(line))
        except SystemExit as refusal:
            code = refusal.code
        out, err = capsys.readouterr()
        return SimpleNamespace(code=code, out=out, err=err)

    return run
