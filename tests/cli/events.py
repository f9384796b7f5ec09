"""Quick ways to start and play an event."""


def start(steward, players, *options):
    steward("event", "new", "Day", "--seed", 1, *options)
    steward("player", "add", *(players if isinstance(players, list) else [f"Kid {i}" for i in range(players)]))


def play_round(steward, score="2-1"):
    matches = steward.json("pair")["matches"]
    for match in matches:
        if match["player2"]:
            steward("report", match["table"], score)
    return matches


def report_open_tables(steward):
    """Player 1 wins each open match."""
    steward("desk", stdin="".join(f"{match['table']} 21\n" for match in steward.json("status")["open_tables"]))
