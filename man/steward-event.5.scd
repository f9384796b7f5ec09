steward-event(5)

# NAME

steward-event - an event's settings, players and results in one YAML file

# DESCRIPTION

*steward event run* starts the event that the file names, or continues it. It adds
new players and results, pairs a round once the one before is complete, and finishes
the event when nothing is left to play. It removes nothing. Where the file differs from
changes made on the day, it wins, and names what it changed; but a result that differs
from the recorded one needs *--correct*. Paths are relative to the file.

```
name: League night
rounds: 3
players:
  - Abby
  - {name: Ben, group: Okafor, deck: ben.txt}
  - Cleo
results:
  - {round: 1, player1: Abby, player2: Ben, score: 2-1}
```

# KEYS

*name*
	The only key that is required.

*seed*
	Without it or *--seed*, the name gives one. The same file and seed give the
	same event, within one release.

*game*, *date*, *table_size*, *first_table*, *format*, *system*, *rounds*, *cycles*, *pools*, *cut*, *cut_system*, *third_place*, *consolation*
	As the options of *steward event new*.

*season*
	_false_ keeps the event out of the season.

*rules*
	House rules, as _key_: _value_. The points and the tie-breaks may be lists.

*catalog*
	Paths, or _sample_. *--catalog* and *STEWARD_CATALOG* outrank it.

*divisions*
	Names, or entries with a *name* and any of those settings but the game and the date.

*players*
	Names, or entries with a *name* and any of *division*, *group*, *table*, *seed*,
	*deck*, *waive* (why an illegal deck is let in), *sits_out* and *byes* (lists
	of rounds), *drop_after* (the player's last round), and with that *annul*.

*results*
	Each has a *round*, and one of: *table* and *score*; *player1*, *player2* and
	*score*; *winner* and *score*; or *forfeit*, which names the player who loses.
	A score may also be _draw_ or _both absent_. In round 1, *pool* gives the letter of
	a pool that was made on paper.

	At a table of the other games, a result has a *round*; its *table*, its *players*, or
	both; and *points* (a list, by seat or in the order of the *players*, with _absent_ for an empty seat) or *won*, with
	any of *ended*, *spirit* and *world_left*.

If a round's results name all the players of every match, they are taken as its
pairings; one player left over has the bye. Otherwise they must agree with the
draw.

# SEE ALSO

*steward-event*(1), and _schemas/event.schema.json_ for editors
