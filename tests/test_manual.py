"""The manual's links lead somewhere, and its first steps work as written."""

import re
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[1]
PAGES = sorted([*CHECKOUT.glob("*.md"), *CHECKOUT.glob("docs/*.md")])


def prose(page):
    return re.sub(r"(?s)```.*?```|`[^`\n]*\]\([^`\n]*`", "", page.read_text("utf-8"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings}


def links(page):
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_its_heading(page):
    for target, anchor in links(page):
        assert target.exists()
        assert not anchor or anchor in anchors(target), target.name


def test_the_readme_links_to_every_page():
    linked = {target for target, _ in links(CHECKOUT / "README.md")}
    assert {page.resolve() for page in CHECKOUT.glob("docs/*.md")} <= linked


def test_the_first_game_goes_as_its_page_says(box):
    assert ">Adventure" in box.run("ok down down down down")
    assert ">The starter" in box.run("ok down")
    assert "Read aloud" in box.run("ok ok ok")
    assert "GM only" in box.run("down down")
    assert "OK: card" in box.run("low")
    assert "Read aloud" in box.run("ok adv")
    assert "AVG > LOW" in box.run("back adv avg")
    assert "Read aloud" in box.run("ok")
