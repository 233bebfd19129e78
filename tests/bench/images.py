"""Read the labelled images in a folder, and print each target beside what was measured.

python -m tests.bench.images [FOLDER]

Each line of its labels.jsonl has a file, a kind (numbers, photo, picture or none), and for a puzzle
the board, the goal, the corners and perhaps the finished picture. Times are of the processor.
"""

import argparse
import json
import time
import tracemalloc
from pathlib import Path
from statistics import median
from typing import NamedTuple

from slidegui.images.files import read_image
from slidegui.images.pixels import pixels_of
from slidegui.vision.geometry import as_corners, resize
from slidegui.vision.read import prepare, read
from tests.support import DATA


class Outcome(NamedTuple):
    right: bool
    sure: bool
    seconds: float


def load(path):
    return pixels_of(read_image(path, 10_000)[0])


def attempt(label, pixels, **help_given):
    started = time.process_time()
    reading = read(pixels, **help_given)
    seconds = time.process_time() - started
    found = (str(reading.board), str(reading.goal)) if reading else (None, None)
    right, sure = found == (label.get("board"), label.get("goal")), bool(reading and reading.sure)
    if not right and (sure or "board" in label):
        print(label["file"], *help_given, "sure but wrong" if sure else "missed", flush=True)
    return Outcome(right, sure, seconds)


def share(name, outcomes, target, field="right"):
    if outcomes:
        hits = sum(getattr(outcome, field) for outcome in outcomes)
        print(f"{name}: {hits} of {len(outcomes)}, {hits / len(outcomes):.0%} (target {target}%)")


def large_photo(label, pixels):
    scale = (12e6 / pixels[..., 0].size) ** 0.5
    pixels = resize(pixels, round(pixels.shape[1] * scale), round(pixels.shape[0] * scale))
    seconds = attempt(label, pixels).seconds
    tracemalloc.start()
    read(pixels)
    peak = tracemalloc.get_traced_memory()[1] + pixels.nbytes
    tracemalloc.stop()
    return seconds, peak / 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=DATA / "images")
    folder = parser.parse_args().folder
    prepare()
    unaided = {"numbers": [], "photo": [], "picture": [], "none": []}
    aided = {"photo": [], "picture": []}
    captures, large = [], []
    for label in map(json.loads, (folder / "labels.jsonl").read_text("utf-8").splitlines()):
        kind, pixels = label["kind"], load(folder / label["file"])
        unaided[kind].append(attempt(label, pixels))
        if kind == "photo":
            aided[kind].append(attempt(label, pixels, corners=as_corners(label["corners"])))
            large += [large_photo(label, pixels)] if len(large) < 4 else []
        elif "finished" in label:
            corners, finished = as_corners(label["corners"]), load(folder / label["finished"])
            aided[kind].append(attempt(label, pixels, corners=corners, finished=finished))
        if kind != "photo" and pixels[..., 0].size >= 1e6:
            captures.append(unaided[kind][-1].seconds)

    share("Numbered screenshots, no help", unaided["numbers"], 95)
    share("Photos, no help", unaided["photo"], 60)
    share("Photos, given the corners", aided["photo"], 90)
    share("Pictures, given the corners and the finished picture", aided["picture"], 95)
    share("Picture screenshots, no help", unaided["picture"], 70)
    share("Sure, among numbered screenshots", unaided["numbers"], 80, "sure")
    empty = unaided.pop("none")
    puzzles = [outcome for group in (*unaided.values(), *aided.values()) for outcome in group]
    for name, outcomes in ("Sure but wrong", puzzles), ("Sure of an image with no puzzle", empty):
        wrong = sum(outcome.sure and not outcome.right for outcome in outcomes)
        print(f"{name}: {wrong} of {len(outcomes)} (target 0)")
    if captures:
        print(f"A capture of a megapixel or more: median {median(captures):.2f} s (target 1 s)")
    if large:
        seconds, megabytes = map(max, zip(*large, strict=True))
        print(f"A photo at 12 megapixels: at most {seconds:.2f} s (target 3 s)")
        print(f"Its arrays, with the photo: at most {megabytes:.0f} MB (target 500 MB in all)")


if __name__ == "__main__":
    main()
