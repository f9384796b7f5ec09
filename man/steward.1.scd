steward(1)

# NAME

steward - deck checker, referee and tournament manager for three card games

# SYNOPSIS

*steward* _COMMAND_ [_ARGUMENT_...] [_OPTION_...]

# DESCRIPTION

*steward* serves Rise of Revival, The Great Commission and Church History Cards.
An _event_ has _rounds_, a round has _matches_, and a match is best of three
_games_, unless a house rule says otherwise. An event needs no catalog and no deck
lists: names and scores are enough.

A command changes the database completely or not at all. Results go to standard
output; errors and progress go to standard error. A file named *-* is standard
input. A file that is written gets the format that its extension names, or is refused.

What a file held before is kept beside it as _NAME.old_, _NAME.old2_ and so on, unless
*--force* is given, or it is a web page that *steward* wrote and nobody has changed.

Text is read as UTF-8, or as UTF-16 if a byte-order mark says so. For any other text,
the command asks for *--encoding*. An event remembers the answer for its sign-up sheet.

A command that is in doubt changes nothing, and offers ways out. At a terminal they are
numbered choices. In a script they are the fix of an error, with exit status 1.
*--force* takes the way out that goes on as typed, where there is one.

Without *--event*, a command means the only unfinished tournament. With several, it
lists them. With none, reading takes the latest, and other changes are refused. A log
of games is chosen only where there is no tournament to choose; each game's *record*
and *remove* use that game's own log. *undo* and *redo* look at the whole database, and
with *--event* at the changes that touched that event. Commands that start or set an event store *--rule* and *--seed*; for any
other they hold for that command alone.

This page has the commands that stand alone. Each group of commands has a page of
its own, listed at the end.

# OPTIONS

*--db FILE*
	The database; else $STEWARD\_DB, else ./steward.db.

*--event NAME*
	The event; else the only unfinished one.

*--catalog PATH*
	A catalog file or folder, or *sample* for invented cards; else
	$STEWARD\_CATALOG (repeatable).

*--rule KEY=VALUE*
	A house rule; *steward rules* lists them (repeatable).

*--seed N*
	A number that makes every shuffle and random draw repeatable.

*--json*
	Write one JSON object, also on failure.

*--csv*
	Write a table as CSV.

*--force*
	Answer any question with "go on as typed".

*--encoding NAME*
	How to read text files that are not UTF-8, such as windows-1252.

# COMMANDS

## demo

*steward demo [OPTION...]*

Watch a whole event, in a scratch database.

For example:

```
steward demo
```

## desk

*steward desk [FILE] [OPTION...]*

Run an event at a prompt that asks what it needs, and says what comes next.

*FILE*
	A sign-up file to start with.

For example:

```
steward desk
steward desk sign-ups.xlsx
steward desk < slips.txt
```

## pair

*steward pair [PLAYER...] [OPTION...]*

Pair or seat the next round, or change the latest. It takes *--csv*.

*PLAYER...*
	The two players, for --swap.

*--division NAME*
	Only this division.

*--redo*
	Draw the latest round again.

*--round N*
	With --redo: go back to this round, and take back those after it.

*--swap*
	Exchange the seats of two players in the latest round. One may have no seat:
	a substitute, or the winner of a play-off for the cut.

*--file FILE*
	Take pairings made on paper, from a spreadsheet with player1, player2 and
	optionally table.

*--worksheet NAME*
	In a workbook, this worksheet; else the first that has the columns.

*--column FIELD=HEADING*
	Where to find a field, such as player1 or score: a heading, a letter, or
	part of a heading (repeatable).

*--discard*
	Throw out the results that stand in the way; each is named.

*--explain*
	Say why a player was paired down, got the bye, or meets someone again.

*--reveal*
	In a deal from a catalog, show the face-down cards too.

*-o, --output FILE*
	Write to this file: .xlsx, .csv or .json.

For example:

```
steward pair
steward pair --swap Ann Ben
steward pair --file paper.csv
```

## pairings

*steward pairings [OPTION...]*

Show who plays whom, and where. It takes *--csv*.

*--round N*
	This round instead of the latest.

*--division NAME*
	Only this division.

*--explain*
	Say why a player was paired down, got the bye, or meets someone again.

*--reveal*
	In a deal from a catalog, show the face-down cards too.

*--names STYLE*
	How much of each name to show: Ann Lee, Ann L. or Ann (full, initial or
	first).

*-o, --output FILE*
	Write to this file: .xlsx, .csv or .json.

For example:

```
steward pairings
steward pairings --round 2 --explain
```

## seat

*steward seat PLAYER TABLE [OPTION...]*

Give a latecomer a seat at a table of this round.

*PLAYER*
	A number, a name, or an unambiguous part of one.

*TABLE*
	A table that has room.

*--reveal*
	In a deal from a catalog, show the face-down cards too.

For example:

```
steward seat Zoe 3
```

## clock

*steward clock MINUTES [OPTION...]*

Start the round's time, which the board counts down.

*MINUTES*
	How long the round has from now; 0 stops the clock.

*--division NAME*
	Only this division.

For example:

```
steward clock 25
steward clock 15 --division Juniors
```

## report

*steward report [TABLE] [SCORE...] [OPTION...]*

Record the result of a match or a table.

*TABLE*
	The table's number.

*SCORE...*
	Games won by player 1, by player 2, and drawn: 2-1, 1-1-1. In SAINTS, the
	points by seat, or NAME=POINTS. In TIMELINE, the cards placed. At a table,
	absent marks an empty seat.

*--winner PLAYER*
	Name the winner instead of the table, and give the winner's games first.

*--loser PLAYER*
	With --winner: refuse unless this was the opponent.

*--at-time*
	Time was called before the match ended.

*--forfeit PLAYER*
	This player loses without playing.

*--draw*
	The players agreed a draw.

*--both-absent*
	Neither came: a loss for each.

*--won*
	The table won The Great Commission, or the player TIMELINE.

*--lost*
	The table lost The Great Commission.

*--ended N*
	The round in which that game ended.

*--spirit N*
	The Spirit left, of all its churches together.

*--world-left N*
	The World cards left, if it was lost.

*--sheet FILE*
	Referee this match sheet, and keep it with the result.

*--file FILE*
	Many results from a spreadsheet, all or none.

*--worksheet NAME*
	In a workbook, this worksheet; else the first that has the columns.

*--column FIELD=HEADING*
	Where to find a field, such as player1 or score: a heading, a letter, or
	part of a heading (repeatable).

*--auto*
	Simulate the open tables from the registered decks, and mark the results so.

*--round N*
	This round instead of the latest.

*--correct*
	Replace a result that is already recorded.

*--discard*
	Throw out the results that stand in the way; each is named.

For example:

```
steward report 3 2-1
steward report --winner Ann 2-0
steward report --forfeit Ben
steward report 3 1-2 --round 1 --correct
steward report 3 12 9 4 7
steward report 3 absent 9 6 3
steward report 3 --won --ended 6 --spirit 9
```

## penalty

*steward penalty PLAYER KIND [OPTION...]*

Record a note, a game loss, a match loss or a disqualification.

*PLAYER*
	A number, a name, or an unambiguous part of one.

*KIND*
	What it costs (note, game-loss, match-loss or disqualification).

*--reason TEXT*
	What happened; every penalty needs one.

*--withdraw*
	Take back the player's newest penalty of this kind.

*--round N*
	This round instead of the latest.

*--correct*
	Replace a result that is already recorded.

*--discard*
	Throw out the results that stand in the way; each is named.

For example:

```
steward penalty Ben game-loss --reason "deck of 29 cards"
```

## standings

*steward standings [OPTION...]*

Rank the players, with their tie-breaks. It takes *--csv*.

*--round N*
	This round instead of the latest.

*--division NAME*
	Only this division.

*--explain PLAYER*
	Show the arithmetic of this player's tie-breaks.

*--by WHAT*
	Rank the players, or their churches or schools (player or group).

*--best N*
	With --by group: count each group's best N players.

*--since DATE*
	Only what was played on this day or later.

*--until DATE*
	Only what was played on this day or earlier.

*--names STYLE*
	How much of each name to show: Ann Lee, Ann L. or Ann (full, initial or
	first).

*-o, --output FILE*
	Write to this file: .xlsx, .csv or .json.

For example:

```
steward standings
steward standings --explain Ann
steward standings --by group --best 3
```

## status

*steward status [OPTION...]*

Show the open tables, and what to type next.

For example:

```
steward status
```

## history

*steward history [OPTION...]*

Show every change, when it was made, and the old value. It takes *--csv*.

*-o, --output FILE*
	Write to this file: .xlsx, .csv or .json.

For example:

```
steward history
```

## undo

*steward undo [OPTION...]*

Take back the last change, in every event that it touched; repeat to go further.

For example:

```
steward undo
```

## redo

*steward redo [OPTION...]*

Reverse an undo, until a new change is made.

For example:

```
steward redo
```

## season

*steward season [OPTION...]*

Rank each division's players over many events; *season set* keeps the options.
It takes *--csv*.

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

*--explain NAME*
	Show this player's place and points in each event.

*-o, --output FILE*
	Write to this file: .xlsx, .csv or .json.

For example:

```
steward season --db club.db
steward season --events "Week *" --best 6
steward season --explain "Ann Lee"
steward season --game saints --since 2027-01-01 --by group
```

## rules

*steward rules [GAME] [OPTION...]*

List the rules in force: printed, rulings and house rules. It takes *--csv*.

*GAME*
	Only this game, or the rules for events (revival, events, commission,
	saints, timeline or church-history).

*--search WORD*
	Only the rules that have this word, or all of these words.

*-o, --output FILE*
	Write to this file: .xlsx, .csv or .json.

For example:

```
steward rules revival
steward rules --search disaster
steward rules revival --rule winner-by=value
```

## commands

*steward commands [OPTION...]*

List every command; with --json, their options too.

For example:

```
steward commands
```

## completions

*steward completions SHELL [OPTION...]*

Write the script that lets a shell complete commands.

*SHELL*
	The shell (bash, zsh, fish or powershell).

For example:

```
source <(steward completions bash)
```

## complete

*steward complete WORD... [OPTION...]*

List what could come next, for those scripts.

*WORD...*
	The words after *steward*, up to the one being typed; put -- before them.

For example:

```
steward complete -- event new --s
```

# THE DESK

At a terminal with no event running, the desk asks what it needs to start one. A
command in place of an answer ends the questions.

A line is any command without the word *steward*, and a player's command also without
*player*. Or it is a slip: _12 21_ or _12 2-1_ by table, _Rosa 2-0_ by winner,
_3 12 9 4 7_ in SAINTS, _3 31_ or _3 won_ in TIMELINE, and _3 won 6 9_ or _3 lost 5 8 2_ in
The Great Commission, with the round, the Spirit and the World cards left. The options of
*report* may follow a slip. A line that is the path of a file imports its players, and one
that starts with # and a blank is a remark.

*next* does the next step, *use* _EVENT_ chooses the event for the lines that follow, and
*board* is *print board --watch --open*. *help* is one screen, and *help all* lists every
command. *u* undoes and *q* leaves.

Names need no quotes. New players are parted by commas, by _and_, or by quoting one of
them. Otherwise the words are one name, except that *player add* with three or more asks,
and from a pipe takes each as a player.

The desk's *--db*, *--event* and *--catalog* hold for each line that gives none. With
*--json*, each line answers with an object of its own. From a pipe it asks no
questions, goes on after a failure, and exits with the highest status of any line.

# JSON

With *--json*, standard output is one object. On failure it is
{"error": {"code", "message", "fix", "file", "line", "diagnostics", "ways_out"}}. Each
way out has a *purpose* and a *command*, which may be options to add. A place in a
workbook also has a *cell*. Players and cards appear by name. A *next* command leaves
out *--db* and *--event*. Later releases may add fields.

*pair*, *pairings*
	*matches*, each with *division*, *round*, *table*, *player1*, *player2* and
	*result*. A bye has a null *player2* and *table*. *players* has the names in
	seat order, and in a game at tables it replaces *player1* and *player2*. *pool* is a letter or null. *stage* is _knockout_ in every bracket,
	where *bracket* is _winners_, _losers_, _final_ or _consolation_; all of a plain
	knockout is _winners_.

*standings*
	*standings*, each with *division*, *rank*, *player*, *points*, and *omw*,
	*gw* and *ogw*, where they are in force, as unrounded fractions. *place* is a strict order, and
	*placed_by* says what decided it where the rank is shared. *tiebreaks* has the
	figure of each one in force. With a *pool*, the rank is within it until the cut.

*status*
	*divisions*, each with *fewest_rounds* and *most_rounds* for its whole plan;
	*open_tables*; and the *next* command.

Commands that change an event
	*changed*, what was *done*, any *notices*, and the *next* command.

*catalog check*
	A *verdict*, and *diagnostics*, each with *severity*, *code*, *file*, *line*,
	*message* and *fix*.

*deck check*
	*results*, each with *file*, *verdict*, *cards* and *diagnostics*.

Output that rests on invented cards has *invented_cards*: true.

# EXIT STATUS

*0*
	Done; legal; valid.

*1*
	The answer is no: an illegal deck or play, a faulty catalog, a refused change.

*2*
	Wrong usage, or input that cannot be read.

*3*
	From *deck check* and *catalog check*: nothing wrong was found, but not
	everything could be checked.

With several files, 2 outranks 1, and 1 outranks 3.

# ENVIRONMENT

*STEWARD_DB*, *STEWARD_CATALOG*
	Stand in for *--db* and *--catalog*.

*STEWARD_BROWSER*
	The path of the Chrome, Chromium or Edge that makes PDFs, if none is found.

*NO_COLOR*
	Turns colour off. There is none anyway unless the output is a terminal.

# LIMITS

A deck list may have 1 MiB, a catalog 16 MiB, and any other input 64 MiB. A workbook
may have 64 MiB, and unpack to 256 MiB. YAML may nest 32 deep. A name may have 200
characters, a line of a deck list 999 copies, and an event 20,000 players and 99
rounds. A table may have 2,100,000 rows, which is more than such an event fills.
Past a limit, the exit status is 2.

# SEE ALSO

*steward-event*(1), *steward-player*(1), *steward-group*(1), *steward-season*(1),
*steward-print*(1),
*steward-deck*(1), *steward-catalog*(1), *steward-match*(1),
*steward-commission*(1), *steward-saints*(1), *steward-timeline*(1),
*steward-csv*(5), *steward-db*(5)
