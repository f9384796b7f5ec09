steward-season(1)

# NAME

steward-season - choose how a club's season is scored

# DESCRIPTION

*steward season*, described in *steward*(1), ranks players over many events.
*season set* saves its options in the database, so that you need not type them each
time. The saved options also apply to *print season*, *print certificates --season*,
*player seed --season* and *player import --season-top*. An option that you type with
a command overrides the saved one.

# COMMANDS

## season set

*steward season set [OPTION...]*

Keep options in the database, for every command that uses the season; with none,
show them.

*--points RULE*
	What an event gives: ahead (1, and 1 for each player finished ahead of),
	matches (its match points), or points by place, as 10,8,6,5,1. Default:
	ahead.

*--best N*
	Count each player's best N events.

*--events PATTERN*
	Only events with such a name; \* stands for any text (repeatable).

*--since DATE*
	Only what was played on this day or later.

*--until DATE*
	Only what was played on this day or earlier.

*--division NAME*
	Only this division.

*--game GAME*
	The events of this game; else revival (revival, saints, commission or
	timeline).

*--by WHAT*
	Rank the players, or their churches or schools (player or group).

*--best-players N*
	With --by group: count each group's best N players.

*--title NAME*
	What the season is called.

*--names STYLE*
	How much of each name to show: Ann Lee, Ann L. or Ann (full, initial or
	first).

*--reset*
	Go back to the defaults.

For example:

```
steward season set --best 7 --events "Week *" --title "Spring League"
steward season set --reset
```

# SEE ALSO

*steward*(1), *steward-player*(1), *steward-print*(1)
