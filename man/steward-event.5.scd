steward-event(5)

# NAME

steward-event - an event's settings, players and results in one YAML file

# DESCRIPTION

You can describe a whole event in a YAML file, which is plain text laid out as
in the example below. *steward event run* starts the event that the file names,
or continues it. It adds new players and results, pairs each round once the one
before is complete, and finishes the event when nothing is left to play. It
never removes anything.

If the file disagrees with changes that were made on the day, the command
follows the file and tells you what it changed. However, it replaces a recorded
result only if you give *--correct*.

Paths in the file start from the folder that the file is in.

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
	The event's name. This is the only key that is required.

*seed*
	The number that fixes the event's random draws. If you give neither this nor
	*--seed*, it is worked out from the event's name. The same file and seed
	always give the same event, as long as you use the same release of
	*steward*.

*game*, *date*, *table_size*, *first_table*, *format*, *system*, *rounds*, *cycles*, *pools*, *cut*, *cut_system*, *third_place*, *consolation*
	These mean the same as the options of *steward event new*.

*season*
	_false_ keeps the event out of the season.

*rules*
	House rules, each written as _key_: _value_. The points and the tie-breaks
	may be written as lists.

*catalog*
	The paths of the card catalogs, or _sample_. *--catalog* and *STEWARD_CATALOG*
	override it.

*divisions*
	A list. Each entry is either a name, or has a *name* and any of the options of
	*steward event new* listed above, except the game and the date.

*players*
	A list. Each entry is either a name, or has a *name* and any of these:
	*division*, *group*, *table*, *seed* (the player's ranking, with 1 for the
	strongest), *deck*, *waive* (the reason for allowing an illegal deck),
	*sits_out* and *byes* (lists of rounds), and *drop_after* (the player's last
	round). With *drop_after*, you may add *annul* to leave the player's
	round-robin matches out of the standings.

*results*
	A list. Each result has a *round*, and one of these: *table* and *score*;
	*player1*, *player2* and *score*; *winner* and *score*; or *forfeit*, which
	names the player who loses. A score may also be _draw_ or _both absent_. If
	you made the pools on paper, give the pool's letter as *pool* in round 1.

	In SAINTS, The Great Commission and TIMELINE, a result has a *round*, and
	its *table*, its *players* or both. It also has either *points* or *won*,
	and may have *ended*, *spirit* and *world_left*. *points* is a list, in seat
	order or in the order of the *players*, with _absent_ for an empty seat.

If the results of a round name all the players in every match, they are used as
that round's pairings. If one player is left over, that player has the bye.
Otherwise the results must agree with the pairings that *steward* makes.

# SEE ALSO

*steward-event*(1). Some text editors can use _schemas/event.schema.json_ to
check the file as you type.
