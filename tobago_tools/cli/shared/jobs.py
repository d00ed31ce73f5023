"""`--jobs` and `--scheduler`: where a command's games are played."""

from contextlib import AbstractContextManager
from functools import partial
from typing import TYPE_CHECKING

import click

from tobago_tools.cli.shared.options import usable_cores
from tobago_tools.cli.shared.output import F, say
from tobago_tools.model.findings import UsageError

if TYPE_CHECKING:
    from tobago_tools.playtest.run.workers import Workers


def workers_options(command: F) -> F:
    jobs = click.option(
        "--jobs",
        type=click.IntRange(min=1),
        metavar="N",
        help="How many cores to use; all by default. The results are the same.",
    )
    explanation = "Play on this Dask cluster instead."
    return jobs(click.option("--scheduler", metavar="ADDRESS", help=explanation)(command))


def chosen_workers(
    jobs: int | None, scheduler: str | None, games: int
) -> "AbstractContextManager[Workers]":
    """The workers that the flags ask for. They start when the `with` block is entered."""
    from tobago_tools.playtest.run.cluster import cluster_workers
    from tobago_tools.playtest.run.workers import local_workers

    if scheduler is None:
        return local_workers(min(jobs or usable_cores(), games))
    if jobs:
        raise UsageError("--jobs is for this machine, and --scheduler for a cluster: choose one")
    return cluster_workers(scheduler, partial(say, err=True))
