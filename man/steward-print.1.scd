steward-print(1)

# NAME

steward-print - make pages for a printer or a projector

# DESCRIPTION

Each command saves one web page (an HTML file), which works without an internet
connection. Open it in a browser, and print it on A4 or Letter paper. To get a PDF,
give a file name that ends in _.pdf_; this needs Edge, Chrome or Chromium on your
computer. Printing never changes an event.

# COMMANDS

## print packet

*steward print packet [OPTION...]*

All that the round needs: pairings, slips, and the standings, bracket or rules.

*-o, --output FILE*
	The .html or .pdf file to write. Default: standard output, or at a terminal
	a file named after the page and its event.

*--round N*
	This round instead of the latest.

*--division NAME*
	Only this division.

*--names STYLE*
	How much of each name to show: Ann Lee, Ann L. or Ann (full, initial or
	first).

*--brief*
	Only the pairings and slips.

*--simple*
	For young children: slips on which to circle the winner of each game.

*--reveal*
	In a deal from a catalog, show the face-down cards too.

*--open*
	Show the page at once.

For example:

```
steward print packet -o round-1.html
steward print packet --brief --simple -o round-2.pdf --open
```

## print pairings

*steward print pairings [OPTION...]*

Pairings by table, and by name.

*-o, --output FILE*
	The .html or .pdf file to write. Default: standard output, or at a terminal
	a file named after the page and its event.

*--round N*
	This round instead of the latest.

*--division NAME*
	Only this division.

*--names STYLE*
	How much of each name to show: Ann Lee, Ann L. or Ann (full, initial or
	first).

*--open*
	Show the page at once.

For example:

```
steward print pairings -o pairings.html
```

## print slips

*steward print slips [OPTION...]*

A slip for each table's result; for the games at tables, with its set-up.

*-o, --output FILE*
	The .html or .pdf file to write. Default: standard output, or at a terminal
	a file named after the page and its event.

*--round N*
	This round instead of the latest.

*--division NAME*
	Only this division.

*--names STYLE*
	How much of each name to show: Ann Lee, Ann L. or Ann (full, initial or
	first).

*--simple*
	For young children: slips on which to circle the winner of each game.

*--reveal*
	In a deal from a catalog, show the face-down cards too.

*--open*
	Show the page at once.

For example:

```
steward print slips -o slips.html
```

## print standings

*steward print standings [OPTION...]*

The standings, with tie-breaks.

*-o, --output FILE*
	The .html or .pdf file to write. Default: standard output, or at a terminal
	a file named after the page and its event.

*--round N*
	This round instead of the latest.

*--division NAME*
	Only this division.

*--names STYLE*
	How much of each name to show: Ann Lee, Ann L. or Ann (full, initial or
	first).

*--by WHAT*
	Rank the players, or their churches or schools (player or group).

*--best N*
	With --by group: count each group's best N players.

*--since DATE*
	Only what was played on this day or later.

*--until DATE*
	Only what was played on this day or earlier.

*--open*
	Show the page at once.

For example:

```
steward print standings -o standings.html
steward print standings --names initial -o standings.pdf
```

## print results

*steward print results [OPTION...]*

One page for parents: the winners, the bracket, the church cup and everyone who
played.

*-o, --output FILE*
	The .html or .pdf file to write. Default: standard output, or at a terminal
	a file named after the page and its event.

*--division NAME*
	Only this division.

*--names STYLE*
	How much of each name to show: Ann Lee, Ann L. or Ann (full, initial or
	first).

*--open*
	Show the page at once.

For example:

```
steward print results --open
steward print results --names initial -o results.pdf
```

## print season

*steward print season [OPTION...]*

The season's ranking, with each event's points.

*-o, --output FILE*
	The .html or .pdf file to write. Default: standard output, or at a terminal
	a file named after the page and its event.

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

*--open*
	Show the page at once.

For example:

```
steward print season --best 6 -o season.html
```

## print bracket

*steward print bracket [OPTION...]*

The bracket, with where each winner and loser goes.

*-o, --output FILE*
	The .html or .pdf file to write. Default: standard output, or at a terminal
	a file named after the page and its event.

*--division NAME*
	Only this division.

*--names STYLE*
	How much of each name to show: Ann Lee, Ann L. or Ann (full, initial or
	first).

*--open*
	Show the page at once.

For example:

```
steward print bracket -o bracket.html
```

## print cross-table

*steward print cross-table [OPTION...]*

Everyone's score against everyone, for each round robin and pool.

*-o, --output FILE*
	The .html or .pdf file to write. Default: standard output, or at a terminal
	a file named after the page and its event.

*--division NAME*
	Only this division.

*--names STYLE*
	How much of each name to show: Ann Lee, Ann L. or Ann (full, initial or
	first).

*--open*
	Show the page at once.

For example:

```
steward print cross-table -o pools.html
```

## print certificates

*steward print certificates [OPTION...]*

A certificate for each player or group, of an event or a season.

*-o, --output FILE*
	The .html or .pdf file to write. Default: standard output, or at a terminal
	a file named after the page and its event.

*--top N*
	Only for the first N places. Default: for everyone.

*--placed N*
	Name the place of the first N. Default: as many as --top, or else 3.

*--title NAME*
	The heading of every certificate. With --season, what the season is called.

*--signer NAME*
	The name under the line for the signature.

*--logo FILE*
	A picture for the top of each certificate: PNG, JPEG or SVG.

*--player PLAYER*
	Only for this player.

*--season*
	For the season's ranking, chosen as for *season*, instead of one event's.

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

*--names STYLE*
	How much of each name to show: Ann Lee, Ann L. or Ann (full, initial or
	first).

*--open*
	Show the page at once.

For example:

```
steward print certificates -o certificates.html
steward print certificates --placed 8 --signer "Pastor Kim" --logo church.png
steward print certificates --by group --top 1 -o best-church.pdf
steward print certificates --season --best 6 --top 3 -o league.html
```

## print board

*steward print board [OPTION...]*

A page for a projector, with the seats, the clock, the standings, the bracket or
the champions.

*-o, --output FILE*
	The .html or .pdf file to write. Default: standard output, or at a terminal
	a file named after the page and its event.

*--show WHAT*
	What to show. Default: whatever the moment calls for (pairings, standings,
	bracket, groups or champion).

*--all-events*
	Show every event that is running, and those that finished on the same day.

*--watch*
	Keep the file current, until Ctrl-C or until the desk is left.

*--seconds N*
	How long each screen stays, if there are several. Default: 10.

*--round N*
	This round instead of the latest.

*--division NAME*
	Only this division.

*--names STYLE*
	How much of each name to show: Ann Lee, Ann L. or Ann (full, initial or
	first).

*--open*
	Show the page at once.

For example:

```
steward print board --watch --open
steward print board --all-events -o hall.html --watch
```

## print sign-in

*steward print sign-in [OPTION...]*

The list for the door, to tick as players come.

*-o, --output FILE*
	The .html or .pdf file to write. Default: standard output, or at a terminal
	a file named after the page and its event.

*--division NAME*
	Only this division.

*--names STYLE*
	How much of each name to show: Ann Lee, Ann L. or Ann (full, initial or
	first).

*--open*
	Show the page at once.

For example:

```
steward print sign-in -o door.html
```

## print checklist

*steward print checklist [OPTION...]*

A list to tick while checking decks.

*-o, --output FILE*
	The .html or .pdf file to write. Default: standard output, or at a terminal
	a file named after the page and its event.

*--division NAME*
	Only this division.

*--names STYLE*
	How much of each name to show: Ann Lee, Ann L. or Ann (full, initial or
	first).

*--open*
	Show the page at once.

For example:

```
steward print checklist -o checklist.html
```

## print rules

*steward print rules [GAME] [OPTION...]*

The rules in force, with this event's house rules in bold.

*GAME*
	Only this game, or the rules for events (revival, events, commission,
	saints, timeline or church-history).

*-o, --output FILE*
	The .html or .pdf file to write. Default: standard output, or at a terminal
	a file named after the page and its event.

*--open*
	Show the page at once.

For example:

```
steward print rules -o rules.html
```

## print reference

*steward print reference GAME [OPTION...]*

A game's rules on one page, for the table.

*GAME*
	Only this game, or the rules for events (revival, events, commission,
	saints, timeline or church-history).

*-o, --output FILE*
	The .html or .pdf file to write. Default: standard output, or at a terminal
	a file named after the page and its event.

*--open*
	Show the page at once.

For example:

```
steward print reference revival -o reference.html
```

## print setup

*steward print setup GAME [NAME...] [OPTION...]*

The set-up for a table, with the options of that game's *setup*.

*GAME*
	The game (commission, saints or timeline).

*--players N|NAMES*
	How many play, or their names with commas between.

*--leader NAME*
	A chosen Leader, for each player in turn; *any* or none is drawn
	(repeatable).

*--location NAME*
	A chosen Location, in the same way (repeatable).

*--no-mature*
	Take out the cards for mature audiences.

*--learning*
	The learning game: no Events, and the Standard side.

*--challenge*
	The Challenge side, even alone or when learning.

*--tables N*
	How many tables get this same deal.

*--table-size N*
	Split the players into tables of at most N.

*--reveal*
	Show the face-down cards too.

*NAME...*
	The players, in order of play; more than 4 are split into tables.

*--role [NAME=]ROLE*
	A chosen role, for that player or the next seat; the rest are drawn
	(repeatable).

*--color, --colour [NAME=]COLOUR*
	Trivia questions: green (the default), yellow, orange or red (repeatable).

*--sets A,B*
	Play with only these sets of the catalog.

*--columns N*
	Deal fewer than seven columns.

*--waste-piles N*
	Allow up to five Waste piles.

*--open-tableau*
	Deal the whole Tableau face up.

*-o, --output FILE*
	The .html or .pdf file to write. Default: standard output, or at a terminal
	a file named after the page and its event.

*--open*
	Show the page at once.

For example:

```
steward print setup commission --players 3 -o setup.html
steward print setup saints Ann Ben --catalog sample -o setup.html
```

## print deck

*steward print deck FILE [OPTION...]*

A deck list to hand in.

*FILE*
	A deck list.

*--format FORMAT*
	The format; else the one that the list names (basic or competitive).

*--as-of DATE*
	Apply the restrictions of this day; else the event's, else today's.

*--worksheet NAME*
	In a workbook, this worksheet; else the first that has the columns.

*-o, --output FILE*
	The .html or .pdf file to write. Default: standard output, or at a terminal
	a file named after the page and its event.

*--open*
	Show the page at once.

For example:

```
steward print deck my-deck.txt -o my-deck.html
```

## print plan

*steward print plan FILE [OPTION...]*

A deck's crib card: what to play and buy on each Location.

*FILE*
	A deck list.

*--location NAME*
	A Location that you expect to be handed; else all in the catalog
	(repeatable).

*--format FORMAT*
	The format; else the one that the list names (basic or competitive).

*--as-of DATE*
	Apply the restrictions of this day; else the event's, else today's.

*--worksheet NAME*
	In a workbook, this worksheet; else the first that has the columns.

*-o, --output FILE*
	The .html or .pdf file to write. Default: standard output, or at a terminal
	a file named after the page and its event.

*--open*
	Show the page at once.

For example:

```
steward print plan decks/basic/first-deck.txt --catalog sample -o crib.html
```

## print cards

*steward print cards [OPTION...]*

One page with all of a catalog's cards, to search and filter.

*--game GAME*
	Only the cards of this game (revival, commission or church-history).

*--worksheet NAME*
	In a workbook, this worksheet; else the first that has the columns.

*-o, --output FILE*
	The .html or .pdf file to write. Default: standard output, or at a terminal
	a file named after the page and its event.

*--open*
	Show the page at once.

For example:

```
steward print cards --catalog sample -o cards.html
```

# SEE ALSO

*steward*(1)
