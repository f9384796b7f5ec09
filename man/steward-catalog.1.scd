steward-catalog(1)

# NAME

steward-catalog - check, enter and look up cards

# DESCRIPTION

A _catalog_ is a list of one game's cards, kept in a spreadsheet or a YAML file. The
built-in catalog _sample_ holds invented cards, not the publisher's. It is used only
when you ask for it, with *--catalog sample*.

# COMMANDS

## catalog template

*steward catalog template --game GAME -o, --output FILE [OPTION...]*

Write a workbook in which to enter your cards.

*--game GAME*
	The game that the cards belong to (revival, commission or church-history).

*-o, --output FILE*
	The .xlsx file to write.

For example:

```
steward catalog template --game revival -o my-cards.xlsx
```

## catalog check

*steward catalog check [PATH...] [OPTION...]*

Find every fault in card catalogs.

*PATH...*
	Catalog files or folders, or *sample*; else those of --catalog.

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

For example:

```
steward catalog check sample
steward catalog check decks/catalogs --strict --github
```

## catalog show

*steward catalog show [NAME...] [OPTION...]*

Look cards up. It takes *--csv*.

*NAME...*
	A card's name, or a part of it; without one, every card.

*--game GAME*
	The game that the cards belong to (revival, commission or church-history).

*--type TYPE*
	Only cards of this type.

*--worksheet NAME*
	In a workbook, this worksheet; else the first that has the columns.

*-o, --output FILE*
	Write to this file: .xlsx, .csv or .json.

For example:

```
steward catalog show water --catalog sample
steward catalog show --game revival --type location --catalog sample
```

## catalog diff

*steward catalog diff OLD NEW [OPTION...]*

List what changed between two catalogs, and which decks that breaks.

*OLD*
	The catalog as it was: a file or a folder.

*NEW*
	The catalog as it is now.

*--decks PATH*
	Deck lists to check against both, or a folder of them (repeatable).

*--as-of DATE*
	Apply the restrictions of this day; else the event's, else today's.

*--markdown*
	Write Markdown, for a pull request.

For example:

```
steward catalog diff old.yaml cards.yaml --decks decks --markdown
```

## catalog import

*steward catalog import FILE --game GAME [OPTION...]*

Make a catalog from a spreadsheet.

*FILE*
	A spreadsheet (.xlsx, .ods or CSV), with one card in each row.

*--game GAME*
	The game that the cards belong to (revival, commission or church-history).

*--name NAME*
	The catalog's name.

*--partial*
	More cards exist than the spreadsheet lists.

*--worksheet NAME*
	In a workbook, this worksheet; else the first that has the columns.

*-o, --output FILE*
	Write to this file instead of standard output.

For example:

```
steward catalog import cards.csv --game revival -o cards.yaml
```

## catalog export

*steward catalog export [PATH...] [OPTION...]*

Write a catalog as a spreadsheet, in CSV or .xlsx. It takes *--csv*.

*PATH...*
	Catalog files or folders, or *sample*; else those of --catalog.

*--game GAME*
	The game that the cards belong to (revival, commission or church-history).

*--worksheet NAME*
	In a workbook, this worksheet; else the first that has the columns.

*-o, --output FILE*
	Write to this file instead of standard output.

For example:

```
steward catalog export sample --game revival -o cards.csv
```

## catalog learn

*steward catalog learn DECK... [OPTION...]*

Start or extend a partial catalog from deck lists.

*DECK...*
	Deck lists, or folders of them.

*--name NAME*
	The catalog's name.

*--worksheet NAME*
	In a workbook, this worksheet; else the first that has the columns.

*-o, --output FILE*
	Write to this file instead of standard output.

For example:

```
steward catalog learn decks/basic -o cards.yaml
```

## catalog schema

*steward catalog schema [OPTION...]*

Write the JSON Schema of catalogs, for editors.

*-o, --output FILE*
	Write to this file instead of standard output.

For example:

```
steward catalog schema -o catalog.schema.json
```

# SEE ALSO

*steward*(1), *steward-catalog*(5)
