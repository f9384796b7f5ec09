steward-deck(5)

# NAME

steward-deck - a Rise of Revival deck list, as text, a spreadsheet or YAML

# DESCRIPTION

A deck list may be a workbook (.xlsx or .ods), or a text file with any kind of
line ending. *steward*(1) lists the text encodings that can be read.

A list is read as YAML if its name ends in _.yaml_, _.yml_ or _.json_, or if it
has a *cards:* key. It is read as a table if it has a row of column headings.
Otherwise it is read as typed text. Each of these has its own section below.

Differences in capitals, accents, spacing, hyphens and the style of quotation
marks are ignored in names. You may give a card's id in the catalog instead of
its name. You may also follow the name with the card's set in brackets, and then
its number. If a card is on several lines, the copies are added up.

The format (Basic or Competitive) is the one that you give with *--format*.
Default: the format that the list names or, if it names none, the one whose deck
size is nearer to the size of the list.

If you give a folder, *steward* looks in it and its subfolders for files that
end in _.txt_, _.text_, _.dek_, _.deck_, _.csv_, _.tsv_, _.xlsx_, _.ods_,
_.yaml_, _.yml_ or _.json_. It reports word-processor documents, PDFs and old
kinds of workbook as unreadable, and ignores other files.

# TYPED TEXT

Each line is a card, a heading, or neither. *steward* first checks whether the
whole line is the name of a card in the catalog.

*Cards*
	Write just the name for one copy, or add a count in any of these ways:

```
Well      2 Well      2x Well      Well x2      Well (2)      Well: 2
```

	_Well 2_ means two copies if the catalog has a card called Well, or if
	reading all such lines as counts is what makes a complete deck. _two Well_
	works only with a catalog. Without a catalog, a card whose name starts with
	a number needs a count in front, as in _1 12 Baskets_.

	If the number in _Scout (3)_ could be either a count or the card's value,
	you get an error that shows both meanings. A number that is copied from the
	card, such as _+5_ or a Partner's _2X_, is ignored.

*Bullets and numbering*
	A dash, a bullet, a tick box, _3._ or _3)_ at the start of a line is
	ignored. So are numbers that run 1, 2, 3 and so on down a whole list of ten
	lines or more.

*Headings*
	A heading that names a type of card gives that type to the cards below it,
	unless the catalog says otherwise. If the heading has a count, the count is
	checked against those cards. If there are no cards below it, the count
	stands for that many unnamed cards. The words _Silver_, _Gold_, _main_ and
	_low-value_ are checked too.

```
Locations      ## Power-Ups      Partners and Champions:      Resources (19)
```

*Types on the line*
	You may give the type on the same line as the card. After a type in the
	plural, or after _Versatile_, you may list several cards, separated by
	commas and a final _and_. Put quotation marks around a name that contains a
	comma, unless that name is in the catalog.

```
2 Resource: Bibles      2 Bibles (Resource)      Locations: Bay, Hill, Town
```

*Settings*
	*Format:* is followed by basic or competitive. You may also put that word
	alone on a line. *Name:* or *Player:* is shown with the result of the check,
	and tells *steward player deck* whose list it is. *Total:* is checked
	against the number of cards.

*Cards outside the deck*
	Cards below a heading such as *Sideboard*, *Reserve* or *Took out:*, or
	after *SB:*, are not counted. A note tells you so.

*Comments*
	Everything from *#* or *//* to the end of the line is ignored. _#2_ does not
	start a comment.

Some lines are neither cards nor headings: a title, a remark, a signature added
by a phone, and a line with a count of 0. The same goes for a line without a
count, if every other card has one, unless no card under its heading has a count
and the deck is complete with them. *steward* tells you about each of these
lines, and does not count it. To have such a line counted, put _1_ before it.

# TABLES

Cells are separated by commas, semicolons, tabs or vertical bars. The row of
headings must have at least two of the columns below, in any order. It may
instead have the name column and one other, such as notes or value, which is not
read. You may put a *Format:* line above the headings.

*name*
	The heading may also be card, card name, title or item.

*count*
	The heading may also be quantity, qty, copies, amount, in deck or number. In
	a list of the cards that you own, it may also be a heading such as Have or
	Total Qty. An empty cell counts as 1.

*type*
	The heading may also be card type, category, kind or section.

If there are no headings, each row must have a name, together with a count, a
type or both.

A table may instead have one column for each type of card, including Locations
and Resources. Each cell is then read as a line of typed text.

# YAML

List the cards under *cards*, or under a type in the plural, such as *locations*
or *field_events*. The example shows the three ways to write a card with its
count. A type may also have just a number, instead of a list.

```
name: Saturday deck
format: competitive
locations: [River Delta, High Plateau, Dry Valley]
cards:
  - 2 Well
  - Rice: 3
  - {name: Bibles, count: 2, type: resource}
field_events: 5
```

Some text editors can use _schemas/deck.schema.json_ to check this format as you
type.

# LIMITS

A file may be up to 1 MiB in size, and a name up to 200 characters long. One
line may give up to 999 copies. YAML may be nested up to 32 levels deep.

# SEE ALSO

*steward*(1), *steward-catalog*(5)
