"""Whose box it is. Any campaign may read a box, but only its home lets it free records."""

from collections.abc import Callable

from zipbox.errors import Problem
from zipbox.link import Device, Status
from zipbox.sheets.finding import sheet_files
from zipbox.store.campaign import Campaign
from zipbox.store.identity import is_trusted, trust
from zipbox.store.journals import Journals


def guest_notice(campaign: Campaign, status: Status, noun: str = "box") -> str:
    home = f"This {noun}'s home is another campaign folder"
    if original := campaign.identity.copies.get(status.home):
        home = copy_notice(original, noun)
    return (
        f"{home}, so a sync here makes no room in its log."
        " To make this one its home: zipbox sync --make-home"
    )


def copy_notice(original: str, noun: str) -> str:
    return f"This folder is a copy of the {noun}'s home, which was at {original}"


def is_guest(campaign: Campaign, status: Status) -> bool:
    return status.home not in ("", campaign.id, *campaign.identity.former)


def is_stranger(campaign: Campaign, status: Status) -> bool:
    """Whether syncing would mix another campaign's story into one that has its own."""
    if not is_guest(campaign, status) or status.home in campaign.identity.copies:
        return False
    if Journals(campaign.database).names(status.journal):
        return False
    if is_trusted(campaign.database, status.home):
        return False
    return bool(campaign.log.last_id() or sheet_files(campaign))


def admit(
    campaign: Campaign, status: Status, may_join: Callable[[], bool], noun: str = "box"
) -> None:
    """Refuses another campaign's box, unless the user agrees to mix it in."""
    if is_stranger(campaign, status):
        if not may_join():
            raise Problem(
                f"This {noun} belongs to another campaign, and nothing was changed. Sync it to a"
                " folder of its own with --campaign DIR, or mix it in here with"
                " `zipbox sync --join`."
            )
    elif campaign.log.last_id():
        return  # This box has synced here before, but the other boxes of its home must still ask.
    if is_guest(campaign, status):
        trust(campaign.database, status.home)


def settle(link: Device, campaign: Campaign, status: Status, make_home: bool = False) -> bool:
    """Adopts a box that has no other home. Returns whether this campaign is its home."""
    at_home = make_home or not is_guest(campaign, status)
    if at_home and status.home != campaign.id:
        link.ask("adopt", campaign.id)
    return at_home
