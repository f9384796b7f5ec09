steward(1)

# NAME

steward - deck checker, referee and tournament manager for three card games

# SYNOPSIS

*steward* _COMMAND_ [_ARGUMENT_...] [_OPTION_...]

# DESCRIPTION

*steward* runs tournaments of Rise of Revival, The Great Commission and Church
History Cards. An _event_ has _rounds_, a round has _matches_, and a match is the
best of three _games_, unless a house rule says otherwise. Names and scores are
enough to run an event: you need no _catalog_ (a list of a game's cards) and no
deck lists.

Your events are kept in one file, the _database_. A command changes it completely
or not at all.

This page covers the one-word commands. Each group of commands, such as *event* or
*player*, has its own page, listed at the end.

## Choosing the event

Without *--event*, a command uses the tournament in progress. If several are in
progress, it lists them so that you can choose. If none is, a command that only
shows something uses the latest tournament, and changes are refused.

A _log_ is a list of games recorded outside a tournament. Each game's *record* and
*remove* commands use that game's own log. Other commands use a log only when
there is no tournament to choose.

*undo* and *redo* work on the latest change in the whole database or, with
*--event*, on the latest change that affected that event.

Commands that start an event or change its settings save *--rule* and *--seed*
with the event. With any other command, these options apply only that once.

## Questions

If a command may not be what you meant, it changes nothing and asks what to do.
When you are typing, it offers numbered choices. In a script, it stops with exit
status 1 and lists the choices in the error's _fix_ line. *--force* chooses to go
ahead as typed, if that is one of the choices.

## Files

The ending of a file's name, such as _.csv_, decides the format in which it is
saved. If the command cannot write that format, it refuses.

Before a file is replaced, the old version is kept beside it as _NAME.old_,
_NAME.old2_ and so on. No copy is kept if you give *--force*, or if the file is a
web page that *steward* made and nobody has edited.

Text files are read as UTF-8, or as UTF-16 if they start with a byte-order mark.
For any other text file, the command asks for *--encoding*. An event remembers the
answer for its sign-up sheet.

Results go to standard output, and errors and progress go to standard error. Give
*-* as a file's name to read from standard input.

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

*steward desk* guides you through an event. If no event is in progress, it asks a
few questions to start one. To skip the questions, type a command instead of an
answer.

At the desk, type any command without the word *steward*. You can also leave out
the word *player*, as in *add* or *drop*. There are short ways to type a result,
and any option of *report* may follow them:

_12 2-1_ or _12 21_
	Player 1 won 2-1 at table 12.

_Rosa 2-0_
	Rosa won 2-0.

_3 12 9 4 7_
	In SAINTS, the players at table 3 scored 12, 9, 4 and 7, in seat order.

_3 31_ or _3 won_
	In TIMELINE, the player at table 3 placed 31 cards, or won.

_3 won 6 9_
	In The Great Commission, table 3 won in round 6 with 9 Spirit left.

_3 lost 5 8 2_
	In The Great Commission, table 3 lost in round 5 with 8 Spirit and 2 World
	cards left.

The desk also has commands of its own:

*next*
	Do the next step.

*use* _EVENT_
	Work on this event from now on.

*board*
	Open the board for the projector. Short for *print board --watch --open*.

*help*, *help all*
	Show one screen of help, or list every command.

*u*, *q*
	Undo the last change, or leave the desk.

To import players from a file, type its path or drag it onto the window. A line
that starts with # and a space is a comment, and is ignored.

Names need no quotes. To add several players at once, separate them with commas or
_and_, or put quotes around one of the names. Otherwise the words are taken as one
name. The exception is *player add* with three or more words: the desk asks what
you meant or, when it is reading from a file or pipe, takes each word as a player.

If you start the desk with *--db*, *--event* or *--catalog*, the option applies to
every line that does not give its own. With *--json*, each line is answered with
its own JSON object.

When the desk reads its lines from a file or pipe, it asks no questions and
carries on after a line fails. It exits with the most serious status of any line;
see EXIT STATUS.

# JSON

This section is for those who write scripts. With *--json*, standard output is one
object. After a failure it is
{"error": {"code", "message", "fix", "file", "line", "diagnostics", "ways_out"}}.
Each entry of _ways\_out_ is one choice of what to do next. It has a *purpose* and a
*command*, which may be just the options to add. A problem in a workbook also has
a *cell*.

Players and cards are given by name. A *next* command leaves out *--db* and
*--event*. Later releases may add fields.

*pair*, *pairings*
	These give *matches*, each with *division*, *round*, *table*, *player1*,
	*player2* and *result*. For a bye, *player2* and *table* are null. *players*
	lists the names in seat order; in games other than Rise of Revival it replaces
	*player1* and *player2*. *pool* is a letter or null. In every kind of bracket,
	*stage* is _knockout_, and *bracket* is _winners_, _losers_, _final_ or
	_consolation_. Every match of a plain knockout is in _winners_.

*standings*
	This gives *standings*, each with *division*, *rank*, *player* and *points*.
	The tie-breaks *omw*, *gw* and *ogw* are included as unrounded fractions if the
	event uses them, and *tiebreaks* has the value of every tie-break in use. Tied
	players share a rank, but each has a different *place*, and *placed_by* says what
	decided it. A player who has a *pool* is ranked within that pool until the cut.

*status*
	This gives *divisions*, *open_tables* (those with no result yet) and the *next*
	command. Each division has *fewest_rounds* and *most_rounds*, the range of
	rounds that it will take in all.

Commands that change an event
	These give *changed* (whether anything changed), what was *done*, any
	*notices*, and the *next* command.

*catalog check*
	This gives a *verdict* and *diagnostics*, each with *severity*, *code*, *file*,
	*line*, *message* and *fix*.

*deck check*
	This gives *results*, each with *file*, *verdict*, *cards* and *diagnostics*.

Output that is based on the invented sample cards has *invented_cards*: true.

# EXIT STATUS

*0*
	The command succeeded, or what it checked is legal or valid.

*1*
	The answer is no: a deck or play is illegal, a catalog has errors, or a change
	was refused.

*2*
	The command was typed wrongly, or its input could not be read.

*3*
	*deck check* or *catalog check* found nothing wrong, but could not check
	everything.

When several files are checked, the status is the most serious one: 2, then 1,
then 3.

# ENVIRONMENT

*STEWARD_DB*, *STEWARD_CATALOG*
	The database and the catalog to use when *--db* or *--catalog* is not given.

*STEWARD_BROWSER*
	The path of the Chrome, Chromium or Edge browser to use for making PDFs. Set it
	if *steward* cannot find one, or to choose which is used.

*NO_COLOR*
	Turns colour off. Colour is only ever used when the output is a terminal.

# LIMITS

A deck list may be up to 1 MiB, a catalog 16 MiB, and any other input 64 MiB. A workbook
may be up to 64 MiB, and unpack to 256 MiB. YAML may be nested 32 levels deep. A name may have 200
characters, a line of a deck list 999 copies, and an event 20,000 players and 99
rounds. A table may have 2,100,000 rows, which is more than the largest event needs.
If a limit is exceeded, the command stops with exit status 2.

# SEE ALSO

*steward-event*(1), *steward-player*(1), *steward-group*(1), *steward-season*(1),
*steward-print*(1),
*steward-deck*(1), *steward-catalog*(1), *steward-match*(1),
*steward-commission*(1), *steward-saints*(1), *steward-timeline*(1),
*steward-csv*(5), *steward-db*(5)
