"""The box's folder in memory: quick, and easy to copy or damage."""


class MemoryFiles:
    damaged = 0

    def __init__(self, contents=()):
        self.contents = dict(contents)
        self.full = False

    def names(self, folder=""):
        prefix = folder + "/"
        return [name.removeprefix(prefix) for name in self.contents if name.startswith(prefix)]

    def size(self, name):
        return len(self.contents.get(name, b""))

    def read(self, name, start=0, size=-1):
        return self.contents.get(name, b"")[start : None if size < 0 else start + size]

    def write(self, name, data):
        if self.full:
            raise OSError(28, "No space left")
        self.contents[name] = bytes(data)

    def write_pieces(self, name, pieces):
        self.write(name, b"".join(pieces))

    def append(self, name, *parts):
        self.write(name, b"".join([self.read(name), *parts]))

    def prepare(self, name):
        return False

    def remove(self, name):
        del self.contents[name]

    def close(self):
        pass
