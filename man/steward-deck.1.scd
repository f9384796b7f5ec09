steward-deck(1)

# NAME

steward-deck - check, build and improve Rise of Revival decks

# DESCRIPTION

*deck check* lists every problem in a deck list at once, with the line that it is
on and how to correct it. Without a catalog (a list of the game's cards), it checks
what it can from the deck list alone, and says what it could not check. If it then
finds nothing wrong, the exit status is 3.

These commands follow any house rules given with *--rule*, and those of the event
in progress or the event named with *--event*.

# COMMANDS

## deck check

*steward deck check [PATH...] [OPTION...]*

Check whether decks are legal, and say how to correct any that are not. It takes
*--csv*.

*PATH...*
	The deck lists to check (text, spreadsheets or YAML), or folders of them.

*--stored*
	Check the deck lists saved with the event. No PATH is needed.

*--format FORMAT*
	The deck format. Default: the one in the list's *Format:* line, otherwise
	the one closest to its size. Choices: basic or competitive.

*--collection FILE*
	A list of the cards that you own, as text or as a spreadsheet with a count
	column. Can be repeated.

*--as-of DATE*
	Apply the card bans and limits in force on this date. Default: the event's
	date, or today if there is no event.

*--worksheet NAME*
	The worksheet to read, if the spreadsheet has several. Default: the first
	visible one with the right columns.

*--strict*
	Fail the check if there are warnings, as well as for errors.

*--allow-unchecked*
	Pass the check even if something could not be checked (exit status 0, not
	3).

*--github*
	Show the problems as annotations for GitHub Actions.

*--sarif*
	Show the problems as a SARIF 2.1.0 log, for code-scanning tools.

*-o, --output FILE*
	Save to this .xlsx, .csv or .json file.

For example:

```
steward deck check my-deck.txt
steward deck check decks/basic --catalog sample
steward deck check --stored --catalog cards.yaml
```

## deck template

*steward deck template [OPTION...]*

Make a blank deck list to fill in.

*--format FORMAT*
	The deck format. Default: basic. Choices: basic or competitive.

*-o, --output FILE*
	Save to this file. Default: show on the screen (standard output).

For example:

```
steward deck template --format basic -o my-deck.txt
```

## deck build

*steward deck build --format FORMAT [OPTION...]*

Make the best deck from the cards that you own.

*--format FORMAT*
	The deck format: basic has 30 cards and competitive has 40. Choices: basic
	or competitive.

*--collection FILE*
	A list of the cards that you own, as text or as a spreadsheet with a count
	column. Can be repeated.

*--keep CARD*
	A card that the deck must include. Name it once for each copy. Can be
	repeated.

*--location NAME*
	A Location that you expect to play on. Default: every Location in the
	catalog, or those in the --against decks if you give any. Can be repeated.

*--against PATH*
	A deck list that you expect to play against, or a folder of them. Can be
	repeated.

*--as-of DATE*
	Apply the card bans and limits in force on this date. Default: the event's
	date, or today if there is no event.

*-o, --output FILE*
	Save the deck list to this .txt, .csv or .xlsx file.

*--worksheet NAME*
	The worksheet to read, if the spreadsheet has several. Default: the first
	visible one with the right columns.

*--threads N*
	How many calculations to run at once. Default: one for each processor core.

For example:

```
steward deck build --format basic --catalog sample
steward deck build --format competitive --catalog my-cards.xlsx --against club -o my-deck.txt
```

## deck advise

*steward deck advise FILE [OPTION...]*

Show how well a deck plays, and suggest the card swaps that help it most.

*FILE*
	The file with the deck list.

*--location NAME*
	A Location that you expect to play on. Default: every Location in the
	catalog, or those in the --against decks if you give any. Can be repeated.

*--against PATH*
	A deck list that you expect to play against, or a folder of them. Can be
	repeated.

*--collection FILE*
	A list of the cards that you own, as text or as a spreadsheet with a count
	column. Can be repeated.

*--swaps N*
	The most card swaps to suggest. Default: 5.

*--matches N*
	How many matches to simulate, for Competitive decks. Default: 10000.

*--format FORMAT*
	The deck format. Default: the one named in the deck list, otherwise the one
	closest to its size. Choices: basic or competitive.

*--as-of DATE*
	Apply the card bans and limits in force on this date. Default: the event's
	date, or today if there is no event.

*--worksheet NAME*
	The worksheet to read, if the spreadsheet has several. Default: the first
	visible one with the right columns.

*--threads N*
	How many calculations to run at once. Default: one for each processor core.

For example:

```
steward deck advise decks/basic/first-deck.txt --catalog sample
steward deck advise mine.txt --catalog cards.yaml --collection shoebox.txt
```

## deck plan

*steward deck plan FILE [OPTION...]*

Say what to play and buy on each Location. It takes *--csv*.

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
	Save to this .xlsx, .csv or .json file.

For example:

```
steward deck plan decks/basic/first-deck.txt --catalog sample
```

## deck diff

*steward deck diff OLD NEW [OPTION...]*

Compare two versions of a deck: which cards changed, and each one's chance of
winning.

*OLD*
	The earlier deck list.

*NEW*
	The changed deck list.

*--against PATH*
	A deck list that you expect to play against, or a folder of them. Can be
	repeated.

*--location NAME*
	A Location that you expect to play on. Default: every Location in the
	catalog, or those in the --against decks if you give any. Can be repeated.

*--matches N*
	How many matches to simulate, for Competitive decks. Default: 10000.

*--format FORMAT*
	The deck format. Default: the one named in the deck list, otherwise the one
	closest to its size. Choices: basic or competitive.

*--as-of DATE*
	Apply the card bans and limits in force on this date. Default: the event's
	date, or today if there is no event.

*--worksheet NAME*
	The worksheet to read, if the spreadsheet has several. Default: the first
	visible one with the right columns.

*--threads N*
	How many calculations to run at once. Default: one for each processor core.

For example:

```
steward deck diff decks/basic/first-deck.txt decks/basic/bargains.txt --catalog sample
```

# CODES

Each problem has a code. These codes mean that the deck is illegal:
*deck-size*, *location-count*, *duplicate-location*,
*character-count*, *partner-count*, *action-count*, *missing-power-up*,
*missing-booster*, *change-of-plans-count*, *competitive-only*, *max-copies*, *low-value-max*,
*too-few-types*, *count-or-value*, *restricted* and *unknown-card*.
*steward rules revival* explains the rules behind them.

These codes are only warnings:

*unused-power-up*
	No Action in the deck lists this Power-Up.

*unused-booster*
	This Booster's Character is not in the deck.

*missing-booster*
	The catalog has a Booster for this Character, but the deck does not. This is
	only a warning under the house rule _boosters=optional_.

*second-metal*
	The deck has two Silver or Gold Characters, but only one may be played in a
	match.

*no-low-value-action*
	The deck has Change of Plans, but no low-value Action to give away with it.

*no-resources*
	The deck has no Resources and no Versatile cards.

*two-types*
	The same card name is listed under two different types.

*not-counted*
	A line was not counted, although it might be a card.

*count-mismatch*
	The number in a heading, or the stated total, does not match the cards listed.

*not-owned*
	The deck has more copies of this card than your *--collection* does.

# SEE ALSO

*steward*(1), *steward-deck*(5), *steward-catalog*(1)
