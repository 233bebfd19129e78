"""Writing a comparison's whole report into a folder. Needs a running QGuiApplication."""

import os
from pathlib import Path

from slidegui.classroom.compare import Comparison
from slidegui.classroom.report import drawing, pdf, records
from slidegui.classroom.report.charts import charts_of
from slidegui.classroom.report.markdown import as_markdown
from slidegui.classroom.report.outline import outline
from slidegui.puzzle.errors import PuzzleError
from slidegui.system.writing import why, write_atomically


def in_the_way(comparison: Comparison, folder: Path) -> list[str]:
    """The names of the files that `export` would replace."""
    charts = (f"{chart.name}.{kind}" for chart in charts_of(comparison) for kind in ("png", "svg"))
    names = "report.pdf", "report.md", "results.csv", "means.csv", *charts
    return [name for name in names if os.path.lexists(folder / name)]


def export(comparison: Comparison, folder: Path) -> list[str]:
    """Returns the names of the files written."""
    charts = charts_of(comparison)
    files = {
        "report.pdf": pdf.as_pdf(outline(comparison, charts, paged=True)),
        "report.md": as_markdown(outline(comparison, charts)).encode(errors="replace"),
        "results.csv": records.results_csv(comparison).encode(errors="replace"),
        "means.csv": records.means_csv(comparison).encode(errors="replace"),
    }
    for chart in charts:
        files[f"{chart.name}.png"] = drawing.as_png(chart)
        files[f"{chart.name}.svg"] = drawing.as_svg(chart)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            write_atomically(folder / name, content)
    except OSError as error:
        raise PuzzleError(f"the report cannot be written to {folder}: {why(error)}") from error
    return list(files)
