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
answer for its sign-up sheet. The encodings are _windows-1250_ to _windows-1258_,
_macintosh_, _iso-8859-1_, _iso-8859-2_, _iso-8859-15_, _cp437_, _cp850_,
_shift\_jis_, _gbk_, _big5_, _utf-16le_, _utf-16be_ and _utf-8_.

Results go to standard output, and errors and progress go to standard error. Give
*-* as a file's name to read from standard input.

# OPTIONS

*--db FILE*
	The database: the file that holds your events. Default: $STEWARD\_DB if set,
	otherwise ./steward.db.

*--event NAME*
	The event to use. Default: the one in progress.

*--catalog PATH*
	The card list: a file, a folder, or *sample* for invented cards. Default:
	$STEWARD\_CATALOG if set. Can be repeated.

*--rule KEY=VALUE*
	Set a house rule; see *steward rules*. Can be repeated.

*--seed N*
	A number that makes every shuffle and random draw repeatable.

*--json*
	Answer with one JSON object, even after an error.

*--csv*
	Show a table as CSV, for a spreadsheet.

*--force*
	Go ahead as typed, without asking for confirmation.

*--encoding NAME*
	The character encoding of text files that are not UTF-8, such as
	windows-1252.

# COMMANDS

## demo

*steward demo [OPTION...]*

Watch a sample event; nothing is saved.

For example:

```
steward demo
```

## desk

*steward desk [FILE] [OPTION...]*

Run an event, guided step by step.

*FILE*
	A sign-up file to take the players from.

For example:

```
steward desk
steward desk sign-ups.xlsx
steward desk < slips.txt
```

## pair

*steward pair [PLAYER...] [OPTION...]*

Decide who plays whom next, or change the latest round. It takes *--csv*.

*PLAYER...*
	With --swap, the two players to swap.

*--division NAME*
	Include only this division.

*--redo*
	Pair the latest round again.

*--round N*
	With --redo, go back and pair this round again, removing the rounds after
	it.

*--swap*
	Swap the seats of two players in the latest round. One of them may be a
	player with no seat, such as a substitute or the winner of a play-off for a
	place in the cut.

*--file FILE*
	Use your own pairings, from a spreadsheet with the columns player1, player2
	and, optionally, table.

*--worksheet NAME*
	The worksheet to read, if the spreadsheet has several. Default: the first
	visible one with the right columns.

*--column FIELD=HEADING*
	Say which spreadsheet column holds a field, such as player1 or score. Give
	its heading, part of its heading, or its letter. Can be repeated.

*--discard*
	Delete any recorded results that conflict with this change, and list them.

*--explain*
	Explain why a player got an opponent with fewer points, a rematch or a bye
	(a round with no opponent), and show the --seed number behind the event's
	random draws.

*--reveal*
	When cards are dealt from a catalog, show the face-down cards too.

*-o, --output FILE*
	Save to this .xlsx, .csv or .json file.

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
	The round to use. Default: the latest.

*--division NAME*
	Include only this division.

*--explain*
	Explain why a player got an opponent with fewer points, a rematch or a bye
	(a round with no opponent), and show the --seed number behind the event's
	random draws.

*--reveal*
	When cards are dealt from a catalog, show the face-down cards too.

*--names STYLE*
	How to show names: in full (Ann Lee), with an initial (Ann L.) or by first
	name (Ann). Default: full. Choices: full, initial or first.

*-o, --output FILE*
	Save to this .xlsx, .csv or .json file.

For example:

```
steward pairings
steward pairings --round 2 --explain
```

## seat

*steward seat PLAYER TABLE [OPTION...]*

Seat a latecomer at a table in the current round.

*PLAYER*
	The player's number or name, or a part of the name that fits nobody else.

*TABLE*
	The number of a table with a free seat.

*--reveal*
	When cards are dealt from a catalog, show the face-down cards too.

For example:

```
steward seat Zoe 3
```

## clock

*steward clock MINUTES [OPTION...]*

Start the round's countdown on the projector board.

*MINUTES*
	The minutes left in the round, counted from now. Use 0 to stop the clock.

*--division NAME*
	Include only this division.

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
	The games won by player 1, then by player 2, then any drawn games, as in 2-1
	or 1-1-1. In SAINTS, each player's points in seat order, or NAME=POINTS. In
	TIMELINE, the number of cards placed. In games other than Rise of Revival,
	type *absent* for an empty seat.

*--winner PLAYER*
	Report by the winner's name, with no table number. Put the winner's games
	first in the score.

*--loser PLAYER*
	With --winner, accept the result only if this player was the opponent.

*--at-time*
	Record that time ran out before the match was finished.

*--forfeit PLAYER*
	Record that this player loses without playing.

*--draw*
	Record that the players agreed to a draw.

*--both-absent*
	Record that neither player came, which is a loss for both.

*--won*
	Record a win in The Great Commission or TIMELINE.

*--lost*
	Record a loss in The Great Commission.

*--ended N*
	In The Great Commission, the round in which the game ended.

*--spirit N*
	In The Great Commission, the total Spirit left in all the table's churches.

*--world-left N*
	In The Great Commission, the number of World cards left after a loss.

*--sheet FILE*
	Work out the result from this match sheet (a file that lists the cards
	played), and save the sheet with it.

*--file FILE*
	Read many results from a spreadsheet. If any row is wrong, none is recorded.

*--worksheet NAME*
	The worksheet to read, if the spreadsheet has several. Default: the first
	visible one with the right columns.

*--column FIELD=HEADING*
	Say which spreadsheet column holds a field, such as player1 or score. Give
	its heading, part of its heading, or its letter. Can be repeated.

*--auto*
	Let the computer play the matches that have no result, using the players'
	saved decks. The results are marked as simulated.

*--round N*
	The round to use. Default: the latest.

*--correct*
	Replace a result that is already recorded.

*--discard*
	Delete any recorded results that conflict with this change, and list them.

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

Give a player a penalty, from a note to disqualification.

*PLAYER*
	The player's number or name, or a part of the name that fits nobody else.

*KIND*
	The kind of penalty. Choices: note, game-loss, match-loss or
	disqualification.

*--reason TEXT*
	What happened. Required when giving a penalty.

*--withdraw*
	Withdraw the player's latest penalty of this kind.

*--round N*
	The round to use. Default: the latest.

*--correct*
	Replace a result that is already recorded.

*--discard*
	Delete any recorded results that conflict with this change, and list them.

For example:

```
steward penalty Ben game-loss --reason "deck of 29 cards"
```

## standings

*steward standings [OPTION...]*

Rank the players, with their tie-breaks. It takes *--csv*.

*--round N*
	The round to use. Default: the latest.

*--division NAME*
	Include only this division.

*--explain PLAYER*
	Show how this player's tie-breaks were worked out. Tie-breaks order players
	who have equal points.

*--by WHAT*
	Rank the players, or their groups, such as churches or schools. Default:
	player. Choices: player or group.

*--best N*
	With --by group, count only each group's best N players. Default: all.

*--since DATE*
	Include only what was played on or after this date, such as 2027-01-01.

*--until DATE*
	Include only what was played on or before this date.

*--names STYLE*
	How to show names: in full (Ann Lee), with an initial (Ann L.) or by first
	name (Ann). Default: full. Choices: full, initial or first.

*-o, --output FILE*
	Save to this .xlsx, .csv or .json file.

For example:

```
steward standings
steward standings --explain Ann
steward standings --by group --best 3
```

## status

*steward status [OPTION...]*

Show the tables still playing, and what to type next.

For example:

```
steward status
```

## history

*steward history [OPTION...]*

List every change, with its time and the old value. It takes *--csv*.

*-o, --output FILE*
	Save to this .xlsx, .csv or .json file.

For example:

```
steward history
```

## undo

*steward undo [OPTION...]*

Undo the last change, in every event that it affected. Repeat to go further
back.

For example:

```
steward undo
```

## redo

*steward redo [OPTION...]*

Put back what you undid, if nothing has changed since.

For example:

```
steward redo
```

## season

*steward season [OPTION...]*

Rank each division's players over many events. Use *season set* to save the
options. It takes *--csv*.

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

*--explain NAME*
	Show this player's place and points in each event.

*-o, --output FILE*
	Save to this .xlsx, .csv or .json file.

For example:

```
steward season --db club.db
steward season --events "Week *" --best 6
steward season --explain "Ann Lee"
steward season --game saints --since 2027-01-01 --by group
```

## rules

*steward rules [GAME] [OPTION...]*

List the printed rules, our rulings and your house rules. It takes *--csv*.

*GAME*
	Show only this game's rules or, with *events*, the rules for running events.
	Choices: revival, events, commission, saints, timeline or church-history.

*--search WORD*
	Show only the rules that contain this word, or all of these words.

*-o, --output FILE*
	Save to this .xlsx, .csv or .json file.

For example:

```
steward rules revival
steward rules --search disaster
steward rules revival --rule winner-by=value
```

## commands

*steward commands [OPTION...]*

List every command, and with --json its options too.

For example:

```
steward commands
```

## completions

*steward completions SHELL [OPTION...]*

Make a script that lets the Tab key complete commands.

*SHELL*
	The shell (command-line program) that you use. Choices: bash, zsh, fish or
	powershell.

For example:

```
source <(steward completions bash)
```

## complete

*steward complete WORD... [OPTION...]*

List the possible next words, for that script to use.

*WORD...*
	The words typed after *steward*, ending with the one to complete. Put --
	before them.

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
may be up to 64 MiB, and unpack to 256 MiB. A YAML or JSON file may be nested 32 levels deep, and hold
3,000,000 values. A name may have 200
characters, a line of a deck list 999 copies, and an event 20,000 players and 99
rounds. A table may have 2,100,000 rows, which is more than the largest event needs.
If a limit is exceeded, the command stops with exit status 2.

# SEE ALSO

*steward-event*(1), *steward-player*(1), *steward-group*(1), *steward-season*(1),
*steward-print*(1),
*steward-deck*(1), *steward-catalog*(1), *steward-match*(1),
*steward-commission*(1), *steward-saints*(1), *steward-timeline*(1),
*steward-csv*(5), *steward-db*(5)
