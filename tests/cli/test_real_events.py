"""Six real tournaments, against the standings that were published for them."""
import csv

import pytest

NO_FLOOR = ["--rule", "floor-own-gw=false"]
EVENTS = {8: [], 11: [], 34: [], 108: NO_FLOOR, 295: NO_FLOOR, 1045: NO_FLOOR}


@pytest.mark.parametrize("swapped", [False, True], ids=["as-published", "sides-swapped"])
@pytest.mark.parametrize("players", EVENTS)
def test_every_published_figure_and_the_order(steward, shared, players, swapped):
    folder = shared / f"events/players-{players}"
    header, *rows = csv.reader((folder / "results.csv").read_text().splitlines())
    if swapped:
        rows = [[r[0], r[2], r[1], r[4], r[3], r[5]] for r in rows]
    steward.write("results.csv", "\n".join(",".join(row) for row in [header, *rows]))
    steward("event", "import", "results.csv", "--name", "Real", *EVENTS[players])
    ours = {row["player"]: row for row in steward.json("standings")["standings"]}
    published = list(csv.DictReader((folder / "standings.csv").read_text().splitlines()))

    assert len(ours) == players
    figures = ("points", "omw", "gw", "ogw")
    for row in published:
        assert [ours[row["player"]][f] for f in figures] == pytest.approx([float(row[f]) for f in figures], abs=2e-7)
    for above, below in zip(published, published[1:]):
        first, second = ours[above["player"]]["rank"], ours[below["player"]]["rank"]
        assert first == second if all(above[f] == below[f] for f in figures) else first < second
