steward-catalog(5)

# NAME

steward-catalog - the cards of a game, as YAML or as a spreadsheet

# DESCRIPTION

A catalog lists the cards of a game. It is made of one or more spreadsheets or
YAML files (plain text, laid out as in the example below). If you give a folder,
only the YAML files in it are read, and *steward catalog check* tells you about
any other files that may hold cards.

A card may refer to a card in another file. Differences in capitals, accents,
spacing, hyphens and the style of quotation marks are ignored in names. You may
use YAML's anchors, aliases and *<<* merges to avoid typing the same thing
twice.

The cards in this example are invented.

```
game: revival
name: Our cards
partial: true
cards:
  - {name: Bake Sale, type: action, value: 4, power_ups: [Flour]}
  - {name: Flour, type: power-up}
```

*game*
	*revival*, *commission* or *church-history*.

*name*
	What the catalog is called.

*set*
	The set for every card in this file that does not give its own.

*partial*
	True if the game has more cards than the catalog lists. An unknown name is then
	reported as unchecked instead of wrong. If one file is partial, the whole
	catalog for that game is partial.

*invented*
	True if the cards are made up. Every output then says so.

*cards*
	The list of cards. There must be at least one, unless the file has
	*restrictions*.

*restrictions*
	A list of bans and limits. Each names a *card*, and the most *copies* that a
	deck may hold; 0 bans the card. This overrides the house rule *max-copies*.

	A restriction may also have a *format*, a *reason*, and the dates *from* and
	*until*, which are its first and last days. These are compared with the date
	given by *--as-of*. Default: the event's date, or today if there is no event.

# EVERY CARD

Every card needs a *name* and a *type*. On this page, ? marks an optional field.
A list with only one item may be written without its brackets.

*id*?, *set*?, *rarity*?, *text*?, *image*?
	Each of these is text. Two cards in the same set cannot have the same id. An
	image is a web address or the path of a file.

*x-*...?
	A field of your own. It is kept and shown, and has no effect.

*aliases*?
	Other names for the card. A name or alias cannot belong to two cards.

*incomplete*?
	True if you have not yet entered some required fields, or even the type. The
	missing fields are then reported as unchecked instead of wrong.

To enter a reprint, list the card again with another *set*. Every field that
affects play must be the same. To enter a foil (a shiny version of a card), list
the card again with its own *id*, *rarity* or *image*.

# RISE OF REVIVAL

These are the types of card, and the fields of each. A *value* is a number from
0 to 999. A *resource_type* is any text, and a catalog may have at most seven
different ones.

*location*
	*partners*; and *resources*, a list of six different Resources.

*character*
	*value*; *partners*?, the Partners, Champions and Legends that give it +5;
	*metal*?, silver or gold.

*booster*
	*characters*.

*champion*, *legend*
	*bonus*, 5 or 10; *locations*.

*action*
	*value*; *power_ups*, which may be empty.

*super-action*
	*value*; *power_ups*, a list of three.

*resource*
	*value*, *resource_type*.

*versatile*, *disaster*
	*resource_type*.

*field-event*
	*effects*?, each like _impact +3_, _cost water -1_, _bar disaster_,
	_character +2_, _action -1_ or _power-up +1_.

*partner*, *power-up*, *change-of-plans*
	No more fields.

Unless the catalog is partial, *steward catalog check* warns about cards that
can never be played. These are a Partner or Resource that no Location lists, a
Power-Up that no Action lists, and a Versatile or Disaster card whose type
matches none of the Resources on any Location.

# THE GREAT COMMISSION

Numbers are from 0 to 99. Any card may have *copies*?, from 1 to 999;
*mature*?, true or false; and the lists *keywords*? and *effects*?.
*steward-commission-log*(5) explains how to write effects.

*person*, *named-person*
	*faith*, *wisdom*, *recovery_cost*; *ethnicity*, jewish or gentile;
	*resistance*, which is optional for a Named Person.

*trouble*
	*faith*?, *wisdom*?: how much of each is needed to defeat it.

*blessing*
	*kind*: intervention, gifting or miracle.

*event*
	*period*, early or later; *tone*, good or bad.

*activity*, *location*
	No more fields.

It is an error if the catalog has too few cards for even one player.

# CHURCH HISTORY CARDS

Any card may have *trivia*?, with a question under any of *green*, *yellow*,
*orange* and *red*.

*story*
	*stack*, a letter; *position*, the card's number in that stack; *of*, the
	number of cards in the stack.

*role*
	*stacks*, a list of letters; *artifact*?.

*artifact*
	No more fields.

It is an error if a card is missing from a stack.

# SPREADSHEETS

A spreadsheet has one card in each row, and one field in each column.
*steward catalog import* reads CSV, .xlsx and .ods files, and
*steward catalog export* writes CSV and .xlsx files. *steward catalog template*
writes a blank spreadsheet for you to fill in.

You may write a type as it is printed on the card, such as _Gold Character_. The
columns may be in any order, and capitals in headings are ignored:
_trivia.green_ and _Trivia green_ are the same. A note tells you about any
column that is not read.

You may also use a spreadsheet directly as a catalog. It then counts as partial,
and its rows may be incomplete. If it has a *count* column, it also says which
cards you own, and *steward deck build* and *steward deck advise* choose from
those.

When you list the cards that you own, you may use these short cuts:

- A second row for the same card counts as a second copy.
- Every worksheet is read, unless it repeats cards from earlier ones.
- A worksheet's name may give the type of its cards.
- You may leave out the type if only one type has the fields that the row fills
  in.
- You may type numbers as they are printed, such as +5 or 2X.
- A Partner or Power-Up needs no row of its own if other rows name it. You are
  then taken to own one copy, provided that you own a card that names it. This
  short cut is turned off for a type as soon as any card of that type has a row
  with a count of 1.

The columns *catalog*, *partial* and *invented* give the catalog's own name, and
say whether it is partial or invented. You may fill them in on any row.

To enter a restriction, add a row with the type _restriction_ and the card's
name. Then fill in the columns *restriction_copies*, *restriction_from*,
*restriction_until*, *restriction_format* and *restriction_reason*. You may also
fill in these columns on the card's own row.

An export always has the same columns for a game, followed by any fields of your
own.

Write a list in a cell in one of these ways:

```
Flour; Oven               or separate the names with | or line breaks
Flour, Oven               a comma within a name in this sheet is kept
["Ready; Set", Oven]      YAML, for any other name
```

You may also spread a list over numbered columns, such as _Resource 1_ to
_Resource 6_. An empty cell counts as an empty list if the card must have that
list and is not marked as incomplete.

# LIMITS

A file may be up to 16 MiB in size, and a name up to 200 characters long. YAML
may be nested up to 32 levels deep. Its anchors and aliases may copy up to 64
MiB in all.

# SEE ALSO

*steward*(1), *steward-deck*(5)
