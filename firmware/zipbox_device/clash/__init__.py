"""Clash's screens."""

# For the Pico, each of these becomes one module with those of Clash's that it imports, and that no
# earlier line has taken. host/zipbox/install/join.py says why.
LOADED_TOGETHER = (
    ("shared_rules.clash.fighters",),
    ("zipbox_device.clash.board",),
    ("zipbox_device.clash.dodging", "zipbox_device.clash.cover"),
    ("zipbox_device.clash.opponent",),
    ("shared_rules.clash.creation",),
    ("shared_rules.clash.balance",),
    ("zipbox_device.clash.ready",),
)
