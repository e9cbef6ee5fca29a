"""The games' tables read back as they were written, though common words are abbreviated."""

import pytest

from shared_rules.text import content as reading
from zipbox import content, languages
from zipbox.zip.content import tables


def read_back(written, monkeypatch):
    packed = content.pack(written)
    monkeypatch.setattr(reading, "packed_content", lambda at, size: packed[at : at + size])
    return {name: list(reading.Rows(name)) for name in written}


@pytest.mark.parametrize("language", languages.CODES)
def test_every_row_of_the_story(language, monkeypatch):
    written = {name: list(rows) for name, rows in tables(language).items()}
    assert read_back(written, monkeypatch) == written


@pytest.mark.parametrize(
    "rows",
    [[], ["one"], ["a a a a", ("to the end of the road", 0, 1, 2)], [bytes(range(256)), " the "]],
    ids=["no rows", "no words", "words that overlap", "no byte unused"],
)
def test_odd_tables(rows, monkeypatch):
    assert read_back({"odd": rows}, monkeypatch) == {"odd": rows}


def test_a_common_word_takes_one_byte():
    assert len(content.pack({"words": ["x dragon " * 100]})) < 250
