"""Changes to a Clash sheet, in words."""

from typing import Any

from shared_rules.clash import sheets
from shared_rules.clash.fighters import LOST
from shared_rules.text import t
from shared_rules.text.clash.tempers import temper_name
from shared_rules.text.clash.terms import role_name, stat_name
from shared_rules.text.words import spoken


def change(field: str, new: Any) -> str:
    for stat in sheets.STATS:
        if field == stat:
            return f"{stat_name(stat).lower()} {new}"
        if field == LOST[stat]:
            return t("lost {stat} {value}", stat=stat_name(stat).lower(), value=new)
    if field == "role":
        return t("role {role}", role=role_name(new).lower())
    if field == "specials":
        return t("new specials")
    if field == "temper":
        if new:
            return t("played by the box ({temper})", temper=temper_name(new))
        return t("no longer played by the box")
    if field == "stat_cap":
        return t("stat cap {value}", value=new)
    if field == "augmented":
        return t("new augments")
    if field == "assisted":
        return t("Assist spent {value}", value=new)
    if field == "used":
        return t("used energy {value}", value=new)
    if field == "pool":
        return t("pool {value}", value=new)
    if field == "field":
        return t("field {value}", value=new)
    # The rest only follow from another change, which is told.
    return t("meet {value}", value=spoken(new)) if field == "meet" else ""
