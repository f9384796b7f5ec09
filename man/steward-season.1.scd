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

Save options for every command that uses the season. With no options, show the
saved ones.

*--points RULE*
	How an event earns season points. *ahead* gives 1 point for playing and 1
	for each player who finished lower. *matches* gives the player's match
	points. A list such as 10,8,6,5,1 gives points by place, and the last number
	goes to everyone else. Default: ahead.

*--best N*
	Count only each player's best N events. Default: all.

*--events PATTERN*
	Count only the events whose names fit this pattern, where \* stands for any
	text. Can be repeated.

*--since DATE*
	Include only what was played on or after this date, such as 2027-01-01.

*--until DATE*
	Include only what was played on or before this date.

*--division NAME*
	Include only this division.

*--game GAME*
	Count the events of this game. Default: revival. Choices: revival, saints,
	commission or timeline.

*--by WHAT*
	Rank the players, or their groups, such as churches or schools. Default:
	player. Choices: player or group.

*--best-players N*
	With --by group, count only each group's best N players. Default: all.

*--title NAME*
	The name of the season.

*--names STYLE*
	How to show names: in full (Ann Lee), with an initial (Ann L.) or by first
	name (Ann). Default: full. Choices: full, initial or first.

*--reset*
	Clear the saved options, and go back to the defaults.

For example:

```
steward season set --best 7 --events "Week *" --title "Spring League"
steward season set --reset
```

# SEE ALSO

*steward*(1), *steward-player*(1), *steward-print*(1)
