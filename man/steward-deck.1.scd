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

Say whether decks are legal, and how to mend them. It takes *--csv*.

*PATH...*
	Deck lists as text, spreadsheets or YAML, or folders of them.

*--stored*
	Check the decks that were handed in at the event, instead of files.

*--format FORMAT*
	The format; else the list's *Format:* line, else the nearer size (basic or
	competitive).

*--collection FILE*
	The cards that you own, as a list or a spreadsheet with a count column
	(repeatable).

*--as-of DATE*
	Apply the restrictions of this day; else the event's, else today's.

*--worksheet NAME*
	In a workbook, this worksheet; else the first that has the columns.

*--strict*
	Fail on warnings too.

*--allow-unchecked*
	Exit 0, not 3, when something could not be checked.

*--github*
	Write annotations for GitHub Actions.

*--sarif*
	Write a SARIF 2.1.0 log.

*-o, --output FILE*
	Write to this file: .xlsx, .csv or .json.

For example:

```
steward deck check my-deck.txt
steward deck check decks/basic --catalog sample
steward deck check --stored --catalog cards.yaml
```

## deck template

*steward deck template [OPTION...]*

Write a deck list to fill in.

*--format FORMAT*
	The format; basic unless given (basic or competitive).

*-o, --output FILE*
	Write to this file instead of standard output.

For example:

```
steward deck template --format basic -o my-deck.txt
```

## deck build

*steward deck build --format FORMAT [OPTION...]*

Make the best deck from the cards that you own.

*--format FORMAT*
	The format (basic or competitive).

*--collection FILE*
	The cards that you own, as a list or a spreadsheet with a count column
	(repeatable).

*--keep CARD*
	A card that the deck must hold; repeat it for more copies (repeatable).

*--location NAME*
	A Location that you expect to be handed; else all in the catalog
	(repeatable).

*--against PATH*
	The decks that you will meet, or a folder of them (repeatable).

*--as-of DATE*
	Apply the restrictions of this day; else the event's, else today's.

*-o, --output FILE*
	Write the list to this file: .txt, .csv or .xlsx.

*--worksheet NAME*
	In a workbook, this worksheet; else the first that has the columns.

*--threads N*
	Threads to use; else one for each core.

For example:

```
steward deck build --format basic --catalog sample
steward deck build --format competitive --catalog my-cards.xlsx --against club -o my-deck.txt
```

## deck advise

*steward deck advise FILE [OPTION...]*

Measure a deck, and find the swaps that help it most.

*FILE*
	A deck list.

*--location NAME*
	A Location that you expect to be handed; else all in the catalog
	(repeatable).

*--against PATH*
	The decks that you will meet, or a folder of them (repeatable).

*--collection FILE*
	The cards that you own, as a list or a spreadsheet with a count column
	(repeatable).

*--swaps N*
	The most swaps to suggest; else 5.

*--matches N*
	Competitive matches to simulate; else 10000.

*--format FORMAT*
	The format; else the one that the list names (basic or competitive).

*--as-of DATE*
	Apply the restrictions of this day; else the event's, else today's.

*--worksheet NAME*
	In a workbook, this worksheet; else the first that has the columns.

*--threads N*
	Threads to use; else one for each core.

For example:

```
steward deck advise decks/basic/first-deck.txt --catalog sample
steward deck advise mine.txt --catalog cards.yaml --collection shoebox.txt
```

## deck plan

*steward deck plan FILE [OPTION...]*

Say what to play and buy on each Location. It takes *--csv*.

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
	Write to this file: .xlsx, .csv or .json.

For example:

```
steward deck plan decks/basic/first-deck.txt --catalog sample
```

## deck diff

*steward deck diff OLD NEW [OPTION...]*

Compare two versions of a deck, by their cards and their odds.

*OLD*
	The deck as it was.

*NEW*
	The deck as it is now.

*--against PATH*
	The decks that you will meet, or a folder of them (repeatable).

*--location NAME*
	A Location that you expect to be handed; else all in the catalog
	(repeatable).

*--matches N*
	Competitive matches to simulate; else 10000.

*--format FORMAT*
	The format; else the one that the list names (basic or competitive).

*--as-of DATE*
	Apply the restrictions of this day; else the event's, else today's.

*--worksheet NAME*
	In a workbook, this worksheet; else the first that has the columns.

*--threads N*
	Threads to use; else one for each core.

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
