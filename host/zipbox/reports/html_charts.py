"""A fight's charts as HTML. A long campaign has thousands, and a template is far slower at them."""

from functools import lru_cache

from zipbox.reports.escaping import as_printed
from zipbox.reports.fights import Fighter, FightLabels, FightSummary, Tick


def as_figure(fight: FightSummary, labels: FightLabels) -> str:
    grid, axis = _scale(fight.ticks)
    about = f"{as_printed(labels.measure)}. {as_printed(labels.series)}"
    rows = "".join([_row(fight, fighter, about, grid) for fighter in fight.fighters])
    return (
        f"<figure>\n{rows}"
        f'<div class="axis" aria-hidden="true"><span>{as_printed(labels.unit)}</span>'
        f"<div>{axis}</div></div>\n"
        f"<figcaption>{as_printed(labels.caption)}</figcaption>\n</figure>"
    )


def _row(fight: FightSummary, fighter: Fighter, about: str, grid: str) -> str:
    steps, dots, out_at = fight.chart(fighter)
    status, last = fight.status(fighter), fighter.last
    values = ", ".join(map(str, fight.values(fighter)))
    out = "" if out_at is None else f'<path class="out" d="M0 {out_at}H100"/>\n'
    return (
        f'<div class="fighter side{fighter.side}{" down" if status else ""}">\n'
        f'<span class="who"><b><bdi>{as_printed(fighter.name)}</bdi></b>'
        f" <small>{as_printed(fight.deeds(fighter))}</small></span>\n"
        '<svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img"'
        f' aria-label="{about}: {values}">\n'
        f'<path class="grid" d="{grid}"/>\n{out}'
        f'<path class="area" d="{steps}V100H0Z"/><path class="steps" d="{steps}"/>'
        f'<path class="dots" d="{dots}"/>\n</svg>\n'
        f'<span class="end"><span><b>{last.value}</b>/{last.limit}</span>'
        f" <small>{as_printed(status)}</small></span>\n</div>\n"
    )


@lru_cache(maxsize=64)
def _scale(ticks: tuple[Tick, ...]) -> tuple[str, str]:
    """The grid's SVG path, and the numbers under it."""
    grid = "".join(f"M{tick.left} 0V100" for tick in ticks) + "M100 0V100H0"
    axis = "".join(f'<i style="left:{left + width / 2}%">{n}</i>' for n, left, width in ticks)
    return grid, axis
