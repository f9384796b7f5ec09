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

Make a spreadsheet in which to enter your cards.

*--game GAME*
	The game that the cards belong to. Choices: revival, commission or
	church-history.

*-o, --output FILE*
	The .xlsx file to save.

For example:

```
steward catalog template --game revival -o my-cards.xlsx
```

## catalog check

*steward catalog check [PATH...] [OPTION...]*

Check catalogs (card lists), and list every problem found.

*PATH...*
	Catalog files or folders, or *sample* for the invented cards. Default: those
	given with --catalog.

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

For example:

```
steward catalog check sample
steward catalog check decks/catalogs --strict --github
```

## catalog show

*steward catalog show [NAME...] [OPTION...]*

Look up cards in a catalog. It takes *--csv*.

*NAME...*
	A card's name, or part of it. Default: every card.

*--game GAME*
	The game that the cards belong to. Choices: revival, commission or
	church-history.

*--type TYPE*
	Show only cards of this type, such as location.

*--worksheet NAME*
	The worksheet to read, if the spreadsheet has several. Default: the first
	visible one with the right columns.

*-o, --output FILE*
	Save to this .xlsx, .csv or .json file.

For example:

```
steward catalog show water --catalog sample
steward catalog show --game revival --type location --catalog sample
```

## catalog diff

*steward catalog diff OLD NEW [OPTION...]*

List what changed between two catalogs, and which decks the changes make
illegal.

*OLD*
	The earlier catalog: a file or a folder.

*NEW*
	The changed catalog.

*--decks PATH*
	A deck list to check against both catalogs, or a folder of them. Can be
	repeated.

*--as-of DATE*
	Apply the card bans and limits in force on this date. Default: the event's
	date, or today if there is no event.

*--markdown*
	Show the changes as Markdown text, to paste into a pull request.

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
	The game that the cards belong to. Choices: revival, commission or
	church-history.

*--name NAME*
	The name to give the catalog.

*--partial*
	Mark the catalog as incomplete, because the spreadsheet does not list every
	card.

*--worksheet NAME*
	The worksheet to read, if the spreadsheet has several. Default: the first
	visible one with the right columns.

*-o, --output FILE*
	Save to this file. Default: show on the screen (standard output).

For example:

```
steward catalog import cards.csv --game revival -o cards.yaml
```

## catalog export

*steward catalog export [PATH...] [OPTION...]*

Save a catalog as a .csv or .xlsx spreadsheet. It takes *--csv*.

*PATH...*
	Catalog files or folders, or *sample* for the invented cards. Default: those
	given with --catalog.

*--game GAME*
	The game that the cards belong to. Choices: revival, commission or
	church-history.

*--worksheet NAME*
	The worksheet to read, if the spreadsheet has several. Default: the first
	visible one with the right columns.

*-o, --output FILE*
	Save to this file. Default: show on the screen (standard output).

For example:

```
steward catalog export sample --game revival -o cards.csv
```

## catalog learn

*steward catalog learn DECK... [OPTION...]*

Start an incomplete catalog from the cards named in deck lists, or add them to
an existing one.

*DECK...*
	The deck lists to take card names from, or folders of them.

*--name NAME*
	The name to give the catalog.

*--worksheet NAME*
	The worksheet to read, if the spreadsheet has several. Default: the first
	visible one with the right columns.

*-o, --output FILE*
	Save to this file. Default: show on the screen (standard output).

For example:

```
steward catalog learn decks/basic -o cards.yaml
```

## catalog schema

*steward catalog schema [OPTION...]*

Make a JSON Schema file, which lets a text editor check a catalog as you type.

*-o, --output FILE*
	Save to this file. Default: show on the screen (standard output).

For example:

```
steward catalog schema -o catalog.schema.json
```

# SEE ALSO

*steward*(1), *steward-catalog*(5)
