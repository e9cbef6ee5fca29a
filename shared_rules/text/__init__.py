"""Every word that players read goes through these functions, and so through a catalogue.

    t("{who} hit {target}", who=..., target=...)
    t_in("soft key", "Cast")                       where one English word has several meanings
    t_count("{count} fight", "{count} fights", 3)
    phrase("Bandage"), phrase_in(...)              for tables: `translate` gives the words later

Messages are whole sentences or labels, written out as literals. When the firmware is built, each
becomes a number and each blank a position, so the Pico keeps no text in its heap.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    class Phrase:
        """A message that is not translated yet."""

    class Catalogue(Protocol):
        """As much of gettext as is needed. A message is English text, or its number."""

        def pgettext(self, context: Any, message: Any, /) -> str: ...

        def ngettext(self, one: Any, many: Any, count: int, /) -> str: ...

        def content(self, start: int, size: int, /) -> bytes:
            """Some of the language's tables, which content.py reads."""


# Each code, with the language's own name for itself. The first is that of the source.
LANGUAGES = (("en", "English"), ("pt", "Português"))


class English:
    def pgettext(self, context: str, message: str) -> str:
        return message

    def ngettext(self, one: str, many: str, count: int) -> str:
        return one if count == 1 else many

    def content(self, start: int, size: int) -> bytes:
        raise LookupError("Tables come with a language's catalogue, and none is in use.")


_catalogue: "Catalogue" = English()


def use(catalogue: "Catalogue") -> "Catalogue":
    """Changes the language. Returns the catalogue that was in use."""
    global _catalogue
    before, _catalogue = _catalogue, catalogue
    return before


def packed_content(start: int, size: int) -> bytes:
    return _catalogue.content(start, size)


def t(message: str, *values: str | int, **blanks: str | int) -> str:
    text = _catalogue.pgettext("", message)
    return text.format(*values, **blanks) if values or blanks else text


def t_in(context: str, message: str, **blanks: str | int) -> str:
    return _catalogue.pgettext(context, message).format(**blanks)


def t_count(one: str, many: str, count: int, *values: str | int, **blanks: str | int) -> str:
    return _catalogue.ngettext(one, many, count).format(count, *values, count=count, **blanks)


def phrase(message: str) -> "Phrase":
    return phrase_in("", message)


def phrase_in(context: str, message: str) -> "Phrase":
    pair: Any = (context, message)  # no text, so that showing it untranslated fails at once
    marked: Phrase = pair
    return marked


def translate(marked: "Phrase", **blanks: object) -> str:
    key: Any = marked
    text = _catalogue.pgettext("", key) if isinstance(key, int) else _catalogue.pgettext(*key)
    return text.format(**blanks) if blanks else text
