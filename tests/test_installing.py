import os
import site
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from resources import start
from resources.bundle import notices
from tests.support import ROOT

posix = pytest.mark.skipif(os.name != "posix", reason="stands shell scripts in for programs")
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
REQUIREMENTS = [Requirement(line) for line in PROJECT["dependencies"]]


@pytest.fixture
def program(tmp_path, monkeypatch):
    """Makes shell scripts, which are all that is on the PATH."""
    monkeypatch.setenv("PATH", str(tmp_path))

    def make(name, script):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
        return str(tmp_path / name)

    return make


@pytest.mark.parametrize(
    ("system", "machine", "newest"),
    [("darwin", "x86_64", "0.62.1"), ("darwin", "arm64", "0.68.1"), ("win32", "AMD64", "0.68.1")],
)
def test_each_system_gets_a_tested_numba_that_has_a_wheel(system, machine, newest):
    there = {"sys_platform": system, "platform_machine": machine}
    rules = [
        r for r in REQUIREMENTS if r.name == "numba" and (not r.marker or r.marker.evaluate(there))
    ]
    releases = ["0.62.1", "0.63.0", "0.68.1", "0.69.0"]
    assert max(v for v in releases if all(v in rule.specifier for rule in rules)) == newest


def test_a_checkout_is_found_whatever_its_name_and_the_code_page(tmp_path, monkeypatch):
    checkout = tmp_path / "Zoë & Li"
    link = checkout / ".venv/Lib/site-packages/_editable_impl_slidegui.pth"
    link.parent.mkdir(parents=True)
    link.write_text(str(checkout), "utf-8")
    monkeypatch.setattr(start, "ROOT", checkout)
    monkeypatch.setattr(sys, "path", list(sys.path))
    start.link_to_checkout(checkout / ".venv")
    site.addsitedir(str(link.parent))
    assert link.read_bytes().isascii() and sys.path[-1] == str(checkout)


@posix
def test_an_old_python_hands_over_to_a_newer_one_or_says_where_to_get_it(program, monkeypatch):
    monkeypatch.setattr(sys, "version_info", (3, 9, 6))
    program("python3.13", "exit 127")  # a version manager's stand-in
    with pytest.raises(SystemExit, match=r"Install Python 3\.13 from https://www\.python\.org"):
        start.main(["test"])
    program("python3.12", '[ "$1" = -c ] || { [ "$2" = test ] && exit 42; }')
    assert start.main(["test"]) == 42


def test_the_start_script_has_no_annotation_that_an_old_python_would_evaluate():
    notes = [n for f in vars(start).values() for n in getattr(f, "__annotations__", {}).values()]
    assert notes and not [note for note in notes if hasattr(note, "__args__")]


@posix
@pytest.mark.parametrize(
    ("python", "words"),
    [
        ("echo No module named venv >&2; exit 1", r"apt-get install python3\.\d+-venv"),
        ('[ "$4" = --without-pip ]', r"apt-get install python3\.\d+-venv"),
        ("echo Permission denied >&2; exit 1", "cannot be made. Permission denied"),
    ],
)
def test_an_environment_that_cannot_be_made_gets_a_way_forward(
    program, monkeypatch, tmp_path, python, words
):
    monkeypatch.setattr(sys, "executable", program("python", python))
    with pytest.raises(SystemExit, match=words):
        start.make_environment(tmp_path / ".venv", tmp_path / ".venv/bin/python")


@posix
def test_the_bundle_has_a_notice_for_each_dependency_and_needs_no_certificates_of_python(
    program, monkeypatch, tmp_path
):
    installed = [name for name in notices.PACKAGES if name != "pyinstaller"]
    monkeypatch.setattr(notices, "PACKAGES", installed)
    monkeypatch.setattr(notices, "DEBIAN_TEXTS", tmp_path / "absent")
    folder = tmp_path / "licences"
    program("curl", 'echo "$6" > "$5"')
    notices.write_notices(folder, [])
    assert (folder / "gnu/LGPL-3").read_text() == "https://www.gnu.org/licenses/lgpl-3.0.txt\n"
    assert {r.name for r in REQUIREMENTS} - {path.name for path in folder.iterdir()} == {
        "PySide6-Essentials"
    }
    program("curl", "exit 6")
    with pytest.raises(SystemExit, match="could not be fetched"):
        notices.write_notices(folder, [])
