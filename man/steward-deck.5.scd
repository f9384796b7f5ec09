steward-deck(5)

# NAME

steward-deck - a Rise of Revival deck list, as text, a spreadsheet or YAML

# DESCRIPTION

A list may be a workbook (.xlsx or .ods), or text with any line ends; *steward*(1)
says which encodings are read. It is YAML if its name ends in _.yaml_, _.yml_ or _.json_, or it has a *cards:* key; a table
if it has a header row; and otherwise typed text.

Names match whatever their case, accents, spacing, hyphens and shape of quotes.
A card may also go by its id in the catalog, or have its set in brackets, and then its
number, after its name. The copies of a card add up across lines. The format comes from *--format*, else
from the list, else from the nearer size.

In a folder and its subfolders, the lists are the files that end in _.txt_,
_.text_, _.dek_, _.deck_, _.csv_, _.tsv_, _.xlsx_, _.ods_, _.yaml_, _.yml_ or _.json_.
Documents, PDFs and old workbooks are reported as unreadable, and other files are
passed over.

# TYPED TEXT

A line is a card, a heading or neither. Each is first tried whole as the name of a
card in the catalog.

*Cards*
	One copy, or with a count:

```
Well      2 Well      2x Well      Well x2      Well (2)      Well: 2
```

	_Well 2_ is a count if the catalog has Well, or if reading every such line
	that way is what makes a whole deck. _two Well_ needs the catalog. Without a
	catalog, a card whose name starts with a number needs a count in front:
	_1 12 Baskets_. Where _Scout (3)_ may give the card's value, the error names
	both readings. A number that is copied from the card, such as _+5_ or a
	Partner's _2X_, is passed over.

*Bullets and numbering*
	A dash, a bullet, a tick box, _3._ or _3)_ at the start is passed over. So are
	counts that run 1, 2, 3 down a whole list of ten lines or more.

*Headings*
	A type of card gives its type to the cards below it. The catalog's word
	outranks it. A count on a heading is held against those cards, and with no
	cards below, it stands for that many cards without names. The words _Silver_,
	_Gold_, _main_ and _low-value_ are checked too.

```
Locations      ## Power-Ups      Partners and Champions:      Resources (19)
```

*Types on the line*
	After a plural or _Versatile_, commas and a last _and_ separate
	cards. Put quotes around a name that holds a
	comma, unless the catalog has it.

```
2 Resource: Bibles      2 Bibles (Resource)      Locations: Bay, Hill, Town
```

*Settings*
	*Format:* basic or competitive, or that word alone on a line.
	*Name:* or *Player:* is shown with the verdict, and tells *steward player deck*
	whose list it is.
	*Total:* is held against the cards.

*Cards outside the deck*
	Those below a heading such as *Sideboard*, *Reserve* or *Took out:*, or after
	*SB:*, are not counted, and get a note.

*Comments*
	From *#* or *//* to the end of the line. _#2_ starts no comment.

A title, a remark, a phone's signature and a count of 0 are neither cards nor
headings. Nor is a line without a count, where every other card has one. Each is
named, and never counted. To have such a line counted, put _1_ before it.

# TABLES

Cells are separated by commas, semicolons, tabs or bars. The header has at least
two of these columns, in any order, or the name beside a column such as notes or
value, which is not read. A *Format:* line may stand above it.

*name*
	Or card, card name, title, item.

*count*
	Or quantity, qty, copies, amount, in deck, number. An empty cell is 1. In a
	collection, also a heading such as Have or Total Qty.

*type*
	Or card type, category, kind, section.

Without a header, each row has a name, and a count, a type or both.

A table may instead have a column for each type, Locations and Resources among
them. Each cell is then read as a line of typed text.

# YAML

*cards* and any type in the plural, such as *locations* or *field_events*, hold
cards in any of three shapes. A type may also hold just a number.
_schemas/deck.schema.json_ describes this form for editors.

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

# LIMITS

1 MiB for a file, 200 characters for a name, 999 copies on a line, and 32 levels
of YAML.

# SEE ALSO

*steward*(1), *steward-catalog*(5)
