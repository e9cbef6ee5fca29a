"""ZIP's options in words."""

from shared_rules.text import phrase, t, translate

_OPTIONS = {
    "setting": (phrase("Setting"), phrase("Which heroes, foes and names are offered")),
    "own_coins": (phrase("Own coins"), phrase("You flip or roll; the box does the rest")),
    "stack_advantages": (
        phrase("Stack ADV"),
        phrase("ADV twice makes a test two steps easier"),
    ),
    "minimum_damage": (
        phrase("Minimum damage"),
        phrase("At 1, armor never takes the last point"),
    ),
    "blows_per_point": (
        phrase("Blows per point"),
        phrase("Harmless punches that make 1 damage"),
    ),
    "heroes_survive": (
        phrase("Heroes survive"),
        phrase("A killing hit only knocks a hero out"),
    ),
    "one_hit_foes": (
        phrase("One-hit foes"),
        phrase("Any damage knocks out a foe in a group"),
    ),
}


def option(name: str) -> tuple[str, str]:
    """Its label, and what it does."""
    label, meaning = _OPTIONS[name]
    return translate(label), translate(meaning)


def setting_name(setting: str) -> str:
    return t("fantasy") if setting == "fantasy" else t("cyberpunk")
