"""The screens of ZIP."""

# For the Pico, each of these becomes one module with those of ZIP's that it imports, and that no
# earlier line has taken. host/zipbox/install/join.py says why.
LOADED_TOGETHER = (
    ("shared_rules.zip.difficulty",),  # all the rules that the first roll needs
    ("shared_rules.zip.rounds",),
    ("shared_rules.zip.tables",),
    ("shared_rules.zip.clock", "shared_rules.zip.proposals", "shared_rules.zip.combat"),
    ("zipbox_device.zip.home",),
    ("zipbox_device.zip.warnings",),
    ("zipbox_device.zip.menu",),
    (
        "zipbox_device.zip.first_aid",
        "zipbox_device.zip.proposed_spell",
        "zipbox_device.zip.spellbook",
    ),
    ("zipbox_device.zip.story.chance",),
    ("zipbox_device.zip.story.pages", "zipbox_device.zip.story.book"),
    ("zipbox_device.zip.story.card",),
    ("zipbox_device.zip.story.asking",),
    ("zipbox_device.zip.story.ideas",),
    ("zipbox_device.zip.story.things",),
)
