"""The arguments that choose how to search, which `solve` and `compare` share."""

import argparse

from slidegui.puzzle.metric import METRICS, SINGLE
from slidegui.search.rules import DUPLICATES, TIES, Rules


def add_metric(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--metric",
        choices=METRICS,
        default=SINGLE.name,
        help="what costs 1: each step, or each push of a run of tiles; or a step costs its tile",
    )


def add_rules(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--order", metavar="UDLR", help="the order in which successors are tried")
    parser.add_argument("--ties", choices=TIES, help="which of equal priorities goes first")
    parser.add_argument("--duplicates", choices=DUPLICATES, help="how repeated states are dropped")


def rules(arguments: argparse.Namespace) -> Rules:
    return Rules(arguments.order, arguments.ties, arguments.duplicates)
