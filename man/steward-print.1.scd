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

Print everything that a round needs: pairings, result slips, and the standings,
bracket or rules.

*-o, --output FILE*
	The .html or .pdf file to save. Default: a file named after the page and its
	event, or standard output if that is redirected.

*--round N*
	The round to use. Default: the latest.

*--division NAME*
	Include only this division.

*--names STYLE*
	How to show names: in full (Ann Lee), with an initial (Ann L.) or by first
	name (Ann). Default: full. Choices: full, initial or first.

*--brief*
	Include only the pairings and result slips.

*--simple*
	Use simple result slips, on which young children circle the winner of each
	game.

*--reveal*
	When cards are dealt from a catalog, show the face-down cards too.

*--open*
	Open the page as soon as it is made.

For example:

```
steward print packet -o round-1.html
steward print packet --brief --simple -o round-2.pdf --open
```

## print pairings

*steward print pairings [OPTION...]*

Print who plays whom, listed by table and by name.

*-o, --output FILE*
	The .html or .pdf file to save. Default: a file named after the page and its
	event, or standard output if that is redirected.

*--round N*
	The round to use. Default: the latest.

*--division NAME*
	Include only this division.

*--names STYLE*
	How to show names: in full (Ann Lee), with an initial (Ann L.) or by first
	name (Ann). Default: full. Choices: full, initial or first.

*--open*
	Open the page as soon as it is made.

For example:

```
steward print pairings -o pairings.html
```

## print slips

*steward print slips [OPTION...]*

Print a slip on which each table writes its result. In games other than Rise of
Revival, the set-up is included.

*-o, --output FILE*
	The .html or .pdf file to save. Default: a file named after the page and its
	event, or standard output if that is redirected.

*--round N*
	The round to use. Default: the latest.

*--division NAME*
	Include only this division.

*--names STYLE*
	How to show names: in full (Ann Lee), with an initial (Ann L.) or by first
	name (Ann). Default: full. Choices: full, initial or first.

*--simple*
	Use simple result slips, on which young children circle the winner of each
	game.

*--reveal*
	When cards are dealt from a catalog, show the face-down cards too.

*--open*
	Open the page as soon as it is made.

For example:

```
steward print slips -o slips.html
```

## print standings

*steward print standings [OPTION...]*

Print the standings, with tie-breaks.

*-o, --output FILE*
	The .html or .pdf file to save. Default: a file named after the page and its
	event, or standard output if that is redirected.

*--round N*
	The round to use. Default: the latest.

*--division NAME*
	Include only this division.

*--names STYLE*
	How to show names: in full (Ann Lee), with an initial (Ann L.) or by first
	name (Ann). Default: full. Choices: full, initial or first.

*--by WHAT*
	Rank the players, or their groups, such as churches or schools. Default:
	player. Choices: player or group.

*--best N*
	With --by group, count only each group's best N players. Default: all.

*--since DATE*
	Include only what was played on or after this date, such as 2027-01-01.

*--until DATE*
	Include only what was played on or before this date.

*--open*
	Open the page as soon as it is made.

For example:

```
steward print standings -o standings.html
steward print standings --names initial -o standings.pdf
```

## print results

*steward print results [OPTION...]*

Print one page for parents, with the winners, the knockout bracket, the church
cup (the ranking of groups) and everyone who played.

*-o, --output FILE*
	The .html or .pdf file to save. Default: a file named after the page and its
	event, or standard output if that is redirected.

*--division NAME*
	Include only this division.

*--names STYLE*
	How to show names: in full (Ann Lee), with an initial (Ann L.) or by first
	name (Ann). Default: full. Choices: full, initial or first.

*--open*
	Open the page as soon as it is made.

For example:

```
steward print results --open
steward print results --names initial -o results.pdf
```

## print season

*steward print season [OPTION...]*

Print the season's ranking, with the points from each event.

*-o, --output FILE*
	The .html or .pdf file to save. Default: a file named after the page and its
	event, or standard output if that is redirected.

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

*--open*
	Open the page as soon as it is made.

For example:

```
steward print season --best 6 -o season.html
```

## print bracket

*steward print bracket [OPTION...]*

Print the bracket: the chart of knockout matches, which shows where each winner
and loser goes next.

*-o, --output FILE*
	The .html or .pdf file to save. Default: a file named after the page and its
	event, or standard output if that is redirected.

*--division NAME*
	Include only this division.

*--names STYLE*
	How to show names: in full (Ann Lee), with an initial (Ann L.) or by first
	name (Ann). Default: full. Choices: full, initial or first.

*--open*
	Open the page as soon as it is made.

For example:

```
steward print bracket -o bracket.html
```

## print cross-table

*steward print cross-table [OPTION...]*

Print a grid of every player's score against every other, for each round robin
or pool.

*-o, --output FILE*
	The .html or .pdf file to save. Default: a file named after the page and its
	event, or standard output if that is redirected.

*--division NAME*
	Include only this division.

*--names STYLE*
	How to show names: in full (Ann Lee), with an initial (Ann L.) or by first
	name (Ann). Default: full. Choices: full, initial or first.

*--open*
	Open the page as soon as it is made.

For example:

```
steward print cross-table -o pools.html
```

## print certificates

*steward print certificates [OPTION...]*

Print a certificate for each player or group, for an event or a season.

*-o, --output FILE*
	The .html or .pdf file to save. Default: a file named after the page and its
	event, or standard output if that is redirected.

*--top N*
	Make certificates only for the top N places. Default: everyone.

*--placed N*
	Show the place on the certificates of the top N; the others are for taking
	part. Default: the number given with --top, otherwise 3.

*--title NAME*
	The heading on every certificate or, with --season, the name of the season.

*--signer NAME*
	The name to print under the signature line.

*--logo FILE*
	A picture for the top of each certificate: PNG, JPEG or SVG.

*--player PLAYER*
	Make a certificate only for this player.

*--season*
	Make certificates for the season's ranking. The options of *steward season*
	apply.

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

*--names STYLE*
	How to show names: in full (Ann Lee), with an initial (Ann L.) or by first
	name (Ann). Default: full. Choices: full, initial or first.

*--open*
	Open the page as soon as it is made.

For example:

```
steward print certificates -o certificates.html
steward print certificates --placed 8 --signer "Pastor Kim" --logo church.png
steward print certificates --by group --top 1 -o best-church.pdf
steward print certificates --season --best 6 --top 3 -o league.html
```

## print board

*steward print board [OPTION...]*

Make the board: a page for a projector that shows the seating, clock, standings,
knockout bracket or champions.

*-o, --output FILE*
	The .html or .pdf file to save. Default: a file named after the page and its
	event, or standard output if that is redirected.

*--show WHAT*
	What to show. Default: whatever suits the current stage of the event.
	Choices: pairings, standings, bracket, groups or champion.

*--all-events*
	Show every event in progress, and any that finished on the same day.

*--watch*
	Keep the board up to date, until you press Ctrl-C or leave the desk.

*--seconds N*
	How many seconds to show each screen, when there are several. Default: 10.

*--round N*
	The round to use. Default: the latest.

*--division NAME*
	Include only this division.

*--names STYLE*
	How to show names: in full (Ann Lee), with an initial (Ann L.) or by first
	name (Ann). Default: full. Choices: full, initial or first.

*--open*
	Open the page as soon as it is made.

For example:

```
steward print board --watch --open
steward print board --all-events -o hall.html --watch
```

## print sign-in

*steward print sign-in [OPTION...]*

Print a list of players to tick at the door as they arrive.

*-o, --output FILE*
	The .html or .pdf file to save. Default: a file named after the page and its
	event, or standard output if that is redirected.

*--division NAME*
	Include only this division.

*--names STYLE*
	How to show names: in full (Ann Lee), with an initial (Ann L.) or by first
	name (Ann). Default: full. Choices: full, initial or first.

*--open*
	Open the page as soon as it is made.

For example:

```
steward print sign-in -o door.html
```

## print checklist

*steward print checklist [OPTION...]*

Print a list to tick while checking the players' decks.

*-o, --output FILE*
	The .html or .pdf file to save. Default: a file named after the page and its
	event, or standard output if that is redirected.

*--division NAME*
	Include only this division.

*--names STYLE*
	How to show names: in full (Ann Lee), with an initial (Ann L.) or by first
	name (Ann). Default: full. Choices: full, initial or first.

*--open*
	Open the page as soon as it is made.

For example:

```
steward print checklist -o checklist.html
```

## print rules

*steward print rules [GAME] [OPTION...]*

Print the rules in force, with this event's house rules in bold.

*GAME*
	Show only this game's rules or, with *events*, the rules for running events.
	Choices: revival, events, commission, saints, timeline or church-history.

*-o, --output FILE*
	The .html or .pdf file to save. Default: a file named after the page and its
	event, or standard output if that is redirected.

*--open*
	Open the page as soon as it is made.

For example:

```
steward print rules -o rules.html
```

## print reference

*steward print reference GAME [OPTION...]*

Print a game's rules on one page, to keep on the table.

*GAME*
	Show only this game's rules or, with *events*, the rules for running events.
	Choices: revival, events, commission, saints, timeline or church-history.

*-o, --output FILE*
	The .html or .pdf file to save. Default: a file named after the page and its
	event, or standard output if that is redirected.

*--open*
	Open the page as soon as it is made.

For example:

```
steward print reference revival -o reference.html
```

## print setup

*steward print setup GAME [NAME...] [OPTION...]*

Print a table's set-up. Each game takes the options of its own *setup* command.

*GAME*
	The game to set up. Choices: commission, saints or timeline.

*--players N|NAMES*
	The number of players, or their names separated by commas.

*--leader NAME*
	Choose a Leader. Give one for each player, in the players' order. A player
	with *any*, or with no choice, gets a random one. Can be repeated.

*--location NAME*
	Choose a Location for each player, as for --leader. Can be repeated.

*--no-mature*
	Leave out the cards for mature audiences.

*--learning*
	Play the learning game, with no Event cards and the Standard side of each
	Location.

*--challenge*
	Use the Challenge side of each Location, even in a solo or learning game.

*--tables N*
	How many tables play this same deal. Default: 1.

*--table-size N*
	Split the players into tables of at most N players.

*--reveal*
	Show the face-down cards too.

*NAME...*
	The players' names, in order of play. More than 4 players are split between
	tables.

*--role [NAME=]ROLE*
	Choose a role for the named player or, with no name, for the next seat.
	Everyone else gets a random role. Can be repeated.

*--color, --colour [NAME=]COLOUR*
	The colour of the trivia questions, for everyone or for the named player:
	green, yellow, orange or red. Default: green. Can be repeated.

*--sets A,B*
	Play with only these sets of cards from the catalog. Default: all.

*--columns N*
	The number of columns to deal, from 1 to 7. Default: 7, or fewer for a small
	deck.

*--waste-piles N*
	The number of Waste piles, from 1 to 5. Default: 1.

*--open-tableau*
	Deal every card in the Tableau (the columns) face up.

*-o, --output FILE*
	The .html or .pdf file to save. Default: a file named after the page and its
	event, or standard output if that is redirected.

*--open*
	Open the page as soon as it is made.

For example:

```
steward print setup commission --players 3 -o setup.html
steward print setup saints Ann Ben --catalog sample -o setup.html
```

## print deck

*steward print deck FILE [OPTION...]*

Print a deck list to hand in at an event.

*FILE*
	The file with the deck list.

*--format FORMAT*
	The deck format. Default: the one named in the deck list, otherwise the one
	closest to its size. Choices: basic or competitive.

*--as-of DATE*
	Apply the card bans and limits in force on this date. Default: the event's
	date, or today if there is no event.

*--worksheet NAME*
	The worksheet to read, if the spreadsheet has several. Default: the first
	visible one with the right columns.

*-o, --output FILE*
	The .html or .pdf file to save. Default: a file named after the page and its
	event, or standard output if that is redirected.

*--open*
	Open the page as soon as it is made.

For example:

```
steward print deck my-deck.txt -o my-deck.html
```

## print plan

*steward print plan FILE [OPTION...]*

Print a crib card for a deck, which says what to play and buy on each Location.

*FILE*
	The file with the deck list.

*--location NAME*
	A Location that you expect to play on. Default: every Location in the
	catalog, or those in the --against decks if you give any. Can be repeated.

*--format FORMAT*
	The deck format. Default: the one named in the deck list, otherwise the one
	closest to its size. Choices: basic or competitive.

*--as-of DATE*
	Apply the card bans and limits in force on this date. Default: the event's
	date, or today if there is no event.

*--worksheet NAME*
	The worksheet to read, if the spreadsheet has several. Default: the first
	visible one with the right columns.

*-o, --output FILE*
	The .html or .pdf file to save. Default: a file named after the page and its
	event, or standard output if that is redirected.

*--open*
	Open the page as soon as it is made.

For example:

```
steward print plan decks/basic/first-deck.txt --catalog sample -o crib.html
```

## print cards

*steward print cards [OPTION...]*

Make a web page of all the cards in a catalog, which you can search and filter.

*--game GAME*
	Include only the cards of this game. Choices: revival, commission or
	church-history.

*--worksheet NAME*
	The worksheet to read, if the spreadsheet has several. Default: the first
	visible one with the right columns.

*-o, --output FILE*
	The .html or .pdf file to save. Default: a file named after the page and its
	event, or standard output if that is redirected.

*--open*
	Open the page as soon as it is made.

For example:

```
steward print cards --catalog sample -o cards.html
```

# SEE ALSO

*steward*(1)
