"""The box keeps some of the messages that it has read from the flash."""

import io
import random

from shared_rules.text import English
from zipbox.install.messages import Message, pack
from zipbox_device.storage.catalogue import _MOST_CACHED, FlashCatalogue

COUNT = 3 * _MOST_CACHED


def packed():
    texts = [Message("", f"Message {number}", "", ()) for number in range(1, COUNT + 1)]
    return io.BytesIO(pack(texts, English()))


def test_messages_are_right_in_any_order_and_only_so_many_are_kept():
    catalogue = FlashCatalogue(packed(), 0)
    for number in random.Random(1).choices(range(1, COUNT + 1), k=2000):
        assert catalogue.pgettext("", number) == f"Message {number}"
        assert len(catalogue._cache) <= _MOST_CACHED


def test_the_latest_messages_are_not_read_again():
    file = packed()
    catalogue = FlashCatalogue(file, 0)
    texts = [catalogue.pgettext("", number) for number in range(1, COUNT + 1)]
    file.close()
    latest = range(COUNT - _MOST_CACHED + 1, COUNT + 1)
    assert [catalogue.pgettext("", number) for number in latest] == texts[-_MOST_CACHED:]
