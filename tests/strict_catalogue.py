"""Holds blanks to what the built firmware can fill them with, where mypy sees only `Any`."""


class _Message(str):
    def format(self, *values, **blanks):
        for name, value in blanks.items():
            if "{" + name + "}" in self:
                assert isinstance(value, str | int) and not isinstance(value, bool), (self, value)
        return str(self).format(*values, **blanks)


class StrictCatalogue:
    def __init__(self, catalogue):
        self._catalogue = catalogue
        self.content = catalogue.content

    def pgettext(self, context, message):
        text = self._catalogue.pgettext(context, message)
        return _Message(text) if "{" in text else text

    def ngettext(self, one, many, count):
        return _Message(self._catalogue.ngettext(one, many, count))
