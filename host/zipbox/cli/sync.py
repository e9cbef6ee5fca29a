"""zipbox sync"""

import os
import shlex
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from zipbox.cli.options import BoxOption, CampaignOption, PortOption, expanded
from zipbox.cli.terminal import can_ask, say, warn
from zipbox.errors import Problem
from zipbox.folders import box_folder, campaign_folder
from zipbox.plain_text import counted

if TYPE_CHECKING:
    from zipbox.sheets.conflicts import Answer, Conflict
    from zipbox.sync.pull import Progress
    from zipbox.sync.run import Outcome

_BAR_FROM = 1000  # records; fewer are there before a bar could be drawn


class Prefer(StrEnum):
    box = "box"
    phone = "phone"  # the same, for --phone
    laptop = "laptop"
    other = "other"  # the same, in the word for a value that came from another box
    sum = "sum"


def sync(
    campaign: CampaignOption = None,
    port: PortOption = None,
    box: BoxOption = None,
    phone: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            callback=expanded,
            help="The file from Send to laptop, in the phone app.",
        ),
    ] = None,
    reply: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            callback=expanded,
            help="The file to take back to it. Default: beside that one.",
        ),
    ] = None,
    practice: Annotated[
        bool, typer.Option("--practice", help="Sync the simulator's own box.")
    ] = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Say what would move, and change nothing.")
    ] = False,
    prefer: Annotated[
        Prefer | None,
        typer.Option(case_sensitive=False, help="Settle every conflict this way, without asking."),
    ] = None,
    make_home: Annotated[
        bool, typer.Option("--make-home", help="Make this campaign the one that frees its log.")
    ] = False,
    join: Annotated[
        bool, typer.Option("--join", help="Mix in a box that belongs to another campaign.")
    ] = False,
    take_off: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Take off an adventure whose file is gone. May repeat."),
    ] = None,
) -> None:
    """Bring the log to the laptop, adventures to the box, and sheets and options both ways."""
    from zipbox.link import connect
    from zipbox.store.campaign import Campaign
    from zipbox.sync.ownership import copy_notice
    from zipbox.sync.phone_file import PhoneFile
    from zipbox.sync.phone_sync import PhoneSync
    from zipbox.sync.run import Sync

    if phone and (port or box or practice):
        raise Problem("Give --phone without --port, --box or --practice.")
    if reply and not phone:
        raise Problem("--reply goes with --phone FILE.")
    file = PhoneFile(phone, reply) if phone else None
    noun = "phone" if file else "box"

    def resolve(conflict: "Conflict") -> "Answer":
        if prefer:
            return _answer(prefer)
        return _ask(conflict) if can_ask() and not dry_run else None

    def may_take_over(original: str) -> bool:
        if dry_run or not can_ask():
            return False
        say(copy_notice(original, noun))
        return typer.confirm("Make this one its home instead? The other may then miss records.")

    def may_join() -> bool:
        question = "belongs to another campaign. Mix its log and characters into this one?"
        return join or (can_ask() and typer.confirm(f"This {noun} {question}"))

    box = box_folder(box) if practice and not port else box
    name = f"box {os.fsencode(box.resolve().name).decode(errors='replace')}" if box else ""
    with ExitStack() as stack:
        flash = stack.enter_context(_box_or_blank(box, dry_run))
        link = file or stack.enter_context(connect(port, flash))
        folder = campaign_folder(campaign, practice or link.status().simulated)
        opened = Campaign(folder, "try" if dry_run else "change")
        with opened, _progress_bar() as progress:
            syncing = (PhoneSync if file else Sync)(
                link, opened, resolve, may_join, make_home, dry_run, progress, name, may_take_over
            )
            syncing.take_off = take_off or ()
            outcome = syncing.run()
    say(f"Dry run, so nothing was changed in {folder}" if dry_run else f"Campaign: {folder}")
    if not campaign and folder != campaign_folder(None) and campaign_folder(None).exists():
        say("A simulated box syncs to the practice campaign. Give other commands --practice.")
    _summarize(outcome, noun)
    if file and not dry_run:
        say(f"Now take {file.reply_path} to the phone, and tap Open reply there.")
    if outcome.conflicts or outcome.problems:
        raise typer.Exit(1)


@contextmanager
def _box_or_blank(box: Path | None, dry_run: bool) -> Iterator[Path | None]:
    """A dry run makes no simulated box, and so tries a blank one where there is none yet."""
    if box and dry_run and not box.exists():
        from tempfile import TemporaryDirectory

        with TemporaryDirectory() as blank:
            yield Path(blank)
    else:
        yield box


def _choices(conflict: "Conflict") -> list[Prefer]:
    from zipbox.sheets.conflicts import LAPTOP

    other = Prefer.laptop if conflict.origin == LAPTOP else Prefer.other
    return [Prefer.sum] * bool(conflict.sum) + [Prefer(conflict.noun), other]


def _answer(choice: Prefer) -> "Answer":
    from zipbox.sheets.conflicts import Side

    if choice is Prefer.sum:
        return "sum"
    return Side.box if choice in (Prefer.box, Prefer.phone) else Side.laptop


def _ask(conflict: "Conflict") -> "Answer":
    from rich.prompt import Prompt

    from zipbox.sheets.conflicts import describe

    say(f"\nConflict. {describe(conflict)}")
    choices = _choices(conflict)
    answers = {word: _answer(one) for one in choices for word in (one.value, one[0])}
    answers |= {"skip": None, "s": None}
    if conflict.sum:
        del answers["s"]  # which could mean sum as well as skip
    question = f"Keep {', '.join(choices)} or skip"
    answer = Prompt.ask(
        question, choices=list(answers), show_choices=False, default="skip", case_sensitive=False
    )
    return answers[answer]


@contextmanager
def _progress_bar() -> "Iterator[Progress]":
    """Appears once there is enough to wait for, and is gone before any question is asked."""
    bar = None

    def show(done: int, total: int) -> None:
        nonlocal bar
        if not bar and done < total and total >= _BAR_FROM and sys.stderr.isatty():
            from rich.console import Console
            from rich.progress import Progress

            bar = Progress(console=Console(stderr=True), transient=True)
            bar.add_task("Reading the log")
            bar.start()
        if bar:
            bar.update(bar.task_ids[0], completed=done, total=total)
            if done == total:
                bar.stop()

    try:
        yield show
    finally:
        if bar:
            bar.stop()


def _summarize(outcome: "Outcome", noun: str) -> None:
    from zipbox.folders import CONFLICTS_FILE
    from zipbox.sheets.conflicts import describe, kept

    say(f"{counted(outcome.added, 'new record')}.")
    if outcome.parted:
        say(f"This {noun} was restored or copied, and its history has parted. Both are kept.")
    if outcome.damaged:
        where = "The box's flash" if noun == "box" else "The phone's storage"
        say(f"{where} has damaged data. All that could be mended or read has been copied.")
    for gap in outcome.gaps:
        say(f"Gap: the {noun} no longer has its records {gap.first:,} to {gap.last:,}.")
    for title, lines in (("To the laptop", outcome.to_laptop), (f"To the {noun}", outcome.to_box)):
        if lines:
            say("\n  ".join([title + ":", *lines]))
    for conflict, answer in outcome.settled.items():
        choice = kept(conflict, answer)
        say(f"{conflict.who}, {conflict.what}. Kept: {choice}. All values go in {CONFLICTS_FILE}.")
    for name in dict.fromkeys(outcome.shortened):
        say(f"The {noun} has room for only part of {name}'s note. The sheet keeps all of it.")
    for name in outcome.namesakes:
        say(f"More than one character is now called {name}. Rename or remove one, if you like.")
    for name in outcome.without_file:
        say(
            f"The {noun} keeps the adventure {name}, which has no file here."
            f" To remove it, add: --take-off {shlex.quote(name)}"
        )
    for name, game in outcome.waiting:
        say(f"{name} is in a live {game}, so their changes wait. Sync again when it is over.")
    if not outcome.at_home:
        say(outcome.guest_notice)
    for conflict in outcome.conflicts:
        warn(f"Conflict, left as it is. {describe(conflict)}")
    if outcome.conflicts:
        choices = dict.fromkeys(one for conflict in outcome.conflicts for one in _choices(conflict))
        warn(f"Sync in a terminal to choose, or give --prefer {' or --prefer '.join(choices)}.")
    for problem in outcome.problems:
        warn(f"Waiting: {problem}")
