steward-print(1)

# NAME

steward-print - write pages for a printer or a projector

# DESCRIPTION

Each command writes one HTML file that needs no network. Open it in a browser and
print it on A4 or Letter paper. Printing never changes an event.

# COMMANDS

## print packet

*steward print packet [OPTION...]*

All that the round needs: pairings, slips, and the standings, bracket or rules.

*-o, --output FILE*
	The HTML file to write; else standard output, or at a terminal a file named
	after the command.

*--round N*
	This round instead of the latest.

*--division NAME*
	Only this division.

For example:

```
steward print packet -o round-1.html
```

## print pairings

*steward print pairings [OPTION...]*

Pairings by table, and by name.

*-o, --output FILE*
	The HTML file to write; else standard output, or at a terminal a file named
	after the command.

*--round N*
	This round instead of the latest.

*--division NAME*
	Only this division.

For example:

```
steward print pairings -o pairings.html
```

## print slips

*steward print slips [OPTION...]*

Score slips, three to a page.

*-o, --output FILE*
	The HTML file to write; else standard output, or at a terminal a file named
	after the command.

*--round N*
	This round instead of the latest.

*--division NAME*
	Only this division.

For example:

```
steward print slips -o slips.html
```

## print standings

*steward print standings [OPTION...]*

The standings, with tie-breaks.

*-o, --output FILE*
	The HTML file to write; else standard output, or at a terminal a file named
	after the command.

*--round N*
	This round instead of the latest.

*--division NAME*
	Only this division.

For example:

```
steward print standings -o standings.html
```

## print bracket

*steward print bracket [OPTION...]*

The bracket, with where each winner and loser goes.

*-o, --output FILE*
	The HTML file to write; else standard output, or at a terminal a file named
	after the command.

*--division NAME*
	Only this division.

For example:

```
steward print bracket -o bracket.html
```

## print cross-table

*steward print cross-table [OPTION...]*

Everyone's score against everyone, for each round robin and pool.

*-o, --output FILE*
	The HTML file to write; else standard output, or at a terminal a file named
	after the command.

*--division NAME*
	Only this division.

For example:

```
steward print cross-table -o pools.html
```

## print certificates

*steward print certificates [OPTION...]*

A certificate for each player.

*-o, --output FILE*
	The HTML file to write; else standard output, or at a terminal a file named
	after the command.

*--top N*
	Only for the first N places; else for everyone, with the first three placed.

*--division NAME*
	Only this division.

For example:

```
steward print certificates -o certificates.html
```

## print board

*steward print board [OPTION...]*

A page for a projector, which turns and reloads itself.

*-o, --output FILE*
	The HTML file to write; else standard output, or at a terminal a file named
	after the command.

*--show WHAT*
	What to show; else pairings during a round, and standings after it (pairings
	or standings).

*--watch*
	Keep the file current until stopped with Ctrl-C.

*--seconds N*
	How long each screenful stays; 10 without this.

*--round N*
	This round instead of the latest.

*--division NAME*
	Only this division.

For example:

```
steward print board -o board.html --watch
```

## print checklist

*steward print checklist [OPTION...]*

A list to tick while checking decks.

*-o, --output FILE*
	The HTML file to write; else standard output, or at a terminal a file named
	after the command.

*--division NAME*
	Only this division.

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
	The HTML file to write; else standard output, or at a terminal a file named
	after the command.

For example:

```
steward print rules -o rules.html
```

## print setup

*steward print setup GAME [NAME...] [OPTION...]*

The set-up for a table of The Great Commission or SAINTS, with the options of
that game's *setup*.

*GAME*
	The game (commission or saints).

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

*--reveal*
	Show the face-down cards too.

*NAME...*
	The players, in order of play; more than 4 are split into tables.

*--role [NAME=]ROLE*
	A chosen role, for that player or the next seat; the rest are drawn
	(repeatable).

*--color, --colour [NAME=]COLOUR*
	Trivia questions: green (the default), yellow, orange or red (repeatable).

*-o, --output FILE*
	The HTML file to write; else standard output, or at a terminal a file named
	after the command.

For example:

```
steward print setup commission --players 3 -o setup.html
steward print setup saints Ann Ben --catalog sample -o setup.html
```

# SEE ALSO

*steward*(1)
