"""A menu gets the row under the cursor ready, which must not show."""

import pytest

from tests.pico.players import Players
from zipbox_device.ui.logbook import Logbook


@pytest.mark.parametrize("game", ["zip", "clash"])
def test_the_cursor_can_rest_on_every_row_and_nothing_is_saved(box, game):
    players = Players(box, seed=1)
    players.gather() if game == "zip" else players.clash_cast()
    players._open_menu()
    menu, files = box.box.navigator.top(), dict(box.files.contents)
    for _ in menu.choices:
        box.run("down wait:500")
        assert box.box.navigator.top() is menu and not menu.work_ahead()
    assert box.files.contents == files


def test_the_log_is_tried_under_the_cursor_and_opens_on_the_newest_record(box, monkeypatch):
    drawn, frame = [], Logbook.frame
    monkeypatch.setattr(Logbook, "frame", lambda log: drawn.append(log) or frame(log))
    box.run("avg ok ok")
    box.point_at("Bookmark")
    assert not drawn
    box.point_at("Log")
    assert drawn and "ZIP menu" in box.text
    assert box.run("ok").startswith(f"#{box.referee.journal.log.head}")
