import ast

import pytest

from tests.support import ROOT

# Each may import only those before it.
LAYERS = ["puzzle", "search", "report", "document", "cli", "gui"]
QT_FREE = ["puzzle", "search", "document"]


def imports(layer):
    for path in (ROOT / "slidegui" / layer).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom):
                yield from (f"{node.module}.{alias.name}" for alias in node.names)
            elif isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_run_one_way(layer):
    later = LAYERS[LAYERS.index(layer) + 1 :] + ["cli"] * (layer == "gui")
    banned = tuple(f"slidegui.{name}" for name in later) + ("PySide6",) * (layer in QT_FREE)
    assert [name for name in imports(layer) if name.startswith(banned)] == []
