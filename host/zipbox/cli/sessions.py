"""zipbox sessions"""

from datetime import date, timedelta
from typing import TYPE_CHECKING, Annotated

import typer

from zipbox.cli.options import CampaignOption, PracticeOption
from zipbox.cli.terminal import say
from zipbox.errors import Problem

if TYPE_CHECKING:
    from zipbox.store.log import Log, Session

LONGEST_TITLE = 200
_DAYS_AGO = {"today": 0, "yesterday": 1}


def sessions(
    which: Annotated[
        str | None, typer.Argument(metavar="[SESSION]", help="A number, or last.")
    ] = None,
    title: Annotated[str | None, typer.Option(help='Its new title; "" for none.')] = None,
    day: Annotated[
        str | None,
        typer.Option("--date", metavar="DATE", help="Such as 2026-08-14, today or yesterday."),
    ] = None,
    campaign: CampaignOption = None,
    practice: PracticeOption = False,
) -> None:
    """List the sessions, or change the title or date of one."""
    from zipbox.cli.campaigns import find_campaign
    from zipbox.reports import choosing
    from zipbox.store.campaign import Campaign
    from zipbox.store.database import transaction
    from zipbox.toml.forms import clean_text

    changing = title is not None or day is not None
    if changing and which is None:
        raise Problem('Say which session, such as: zipbox sessions last --title "The ferry"')
    with Campaign(find_campaign(campaign, practice), "change" if changing else "read") as opened:
        chosen = choosing.sessions(opened.log, which)
        if changing:
            number = chosen[0].number
            with transaction(opened.database):
                if title is not None:
                    opened.log.set_title(number, clean_text("--title", title, LONGEST_TITLE))
                if day is not None:
                    opened.log.set_date(number, _read_date(day))
            chosen = choosing.sessions(opened.log, str(number))
        _show(opened.log, chosen)


def _show(log: "Log", chosen: "list[Session]") -> None:
    from zipbox.cli.columns import columns
    from zipbox.reports.wording import NOTHING_YET, when

    rows = [(one.number, when(one), log.size(one.number), one.title) for one in chosen]
    table = columns(("Session", "Date", "Records", "Title"), rows, left=(1, 3))
    say("\n".join(table) if rows else NOTHING_YET)
    if any(one.dated_by == "sync" for one in chosen):
        say("The box has no calendar. To give the real day: zipbox sessions NUMBER --date DATE")


def _read_date(typed: str) -> date:
    """Year first, since 3/4/2026 is a different day on each side of the Atlantic."""
    from zipbox.toml.forms import quoted

    typed = typed.strip().casefold()
    if typed in _DAYS_AGO:
        return date.today() - timedelta(_DAYS_AGO[typed])
    try:
        year, month, day = typed.replace("/", "-").replace(".", "-").split("-")
        if len(year) == 4:
            return date(int(year), int(month), int(day))
    except (ValueError, OverflowError):
        pass
    raise Problem(f"--date: {quoted(typed)} is no date. Give year, month and day, as 2026-08-14.")
