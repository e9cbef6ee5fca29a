"""What a bookmark can be about."""

from shared_rules.text import phrase, translate

# The code for each kind of bookmark, with the English that format 1 stored in its place.
MOMENTS = (
    ("moment", "a great moment", phrase("a great moment")),
    ("clue", "a clue", phrase("a clue")),
    ("twist", "a twist", phrase("a twist")),
    ("treasure", "treasure", phrase("treasure")),
    ("face", "a new face", phrase("a new face")),
    ("laugh", "a good laugh", phrase("a good laugh")),
)


def moment(about: str) -> str:
    for code, old_code, words in MOMENTS:
        if about in (code, old_code):
            return translate(words)
    return about
