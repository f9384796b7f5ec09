steward-catalog(5)

# NAME

steward-catalog - the cards of a game, as YAML or as a spreadsheet

# DESCRIPTION

A catalog is one or more YAML files or spreadsheets. In a folder, only the YAML
files are read, and *steward catalog check* names any others that may hold cards. Cards name each other across files, and
names match whatever their case, accents, spacing, hyphens and shape of quotes.
Anchors, aliases and *<<* merges work. The cards below are invented.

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
	The set of every card in the file that gives none.

*partial*
	True if more cards exist than it lists. An unknown name is then unchecked
	instead of wrong. One partial file makes its game's whole catalog partial.

*invented*
	True if the cards are made up. Every output then says so.

*cards*
	At least one, unless the file has *restrictions*.

*restrictions*
	Each has a *card*, and the most *copies* that a deck may hold; 0 bans it. This
	outranks the house rule *max-copies*. It
	may have the dates *from* and *until*, both inclusive, a *format* and a
	*reason*. The day is that of *--as-of*, else the event's, else today.

# EVERY CARD

*name* and *type* are required. Below, ? marks an optional field, and one
value may stand for a list of one.

*id*?, *set*?, *rarity*?, *text*?, *image*?
	Text. No two cards of a set share an id. An image is a web address or a path.

*x-*...?
	A field of your own. It is kept and shown, and has no effect.

*aliases*?
	Other names for the card. No name or alias belongs to two cards.

*incomplete*?
	True while required fields, or even the type, have not been entered. They are
	then unchecked instead of wrong.

A card that comes again with another *set*, and is the same in every field that
affects play, is a reprint. With its own *id*, *rarity* or *image*, it is a foil.

# RISE OF REVIVAL

A *value* is from 0 to 999. A *resource_type* is any text, and a catalog has at
most seven.

*location*
	*partners*, and *resources*: six, all different.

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
	*value*; *power_ups*: three.

*resource*
	*value*, *resource_type*.

*versatile*, *disaster*
	*resource_type*.

*field-event*
	*effects*?, each like _impact +3_, _cost water -1_, _bar disaster_,
	_character +2_, _action -1_ or _power-up +1_.

*partner*, *power-up*, *change-of-plans*
	No more fields.

Unless the catalog is partial, *steward catalog check* warns of a card that can
never be played: a Partner or Resource that no Location lists, a Power-Up that
no Action lists, and a Versatile or Disaster card of a type that no Location's
Resources have.

# THE GREAT COMMISSION

Numbers are from 0 to 99. Any card may have *copies*?, from 1 to 999;
*mature*?, true or false; and the lists *keywords*? and *effects*?.
*steward-commission-log*(5) has the vocabulary of effects.

*person*, *named-person*
	*faith*, *wisdom*, *recovery_cost*; *ethnicity*, jewish or gentile;
	*resistance*, which is optional for a Named Person.

*trouble*
	*faith*?, *wisdom*?: what defeats it.

*blessing*
	*kind*: intervention, gifting or miracle.

*event*
	*period*, early or later; *tone*, good or bad.

*activity*, *location*
	No more fields.

Too few cards for one player is an error.

# CHURCH HISTORY CARDS

Any card may have *trivia*?, with a text under any of *green*, *yellow*,
*orange* and *red*.

*story*
	*stack*, a letter; *position* in it; *of*, the size of the stack.

*role*
	*stacks*, a list of letters; *artifact*?.

*artifact*
	No more fields.

A gap in a stack is an error.

# SPREADSHEETS

*steward catalog import* reads, and *steward catalog export* writes, one card in
each row and one field in each column. Both take CSV and .xlsx, and the first also
.ods. A type may be written as the cards print it: _Gold Character_. Headings match whatever their case and
order; _trivia.green_ and _Trivia green_ are the same. Other columns get a note.

A spreadsheet that is given as a catalog is partial, and so may be any of its
rows. A *count* column makes it a collection too, from which *steward deck build*
and *steward deck advise* choose. *steward catalog template* writes a blank one.

In a box of cards, a second row for a card is a second copy, and each worksheet
is read unless it repeats earlier cards. A worksheet's name may give the type. A
type may be left out where only one has the row's fields, and numbers may be typed
as printed: +5, 2X. A Partner or Power-Up that other rows name needs no row. One
copy is then owned if an owned card names it. That holds only while no card of
that type has a row with a count of 1.

The columns *catalog*, *partial* and *invented* hold the catalog's own name and
flags. A value in any row counts.

A restriction is a row of the type _restriction_, with its card's name and the
columns *restriction_copies*, *restriction_from*, *restriction_until*,
*restriction_format* and *restriction_reason*. These columns may also be filled in
on the card's own row.

An export always has the same columns for a game, followed by any custom fields.

A list takes one of these forms. An empty cell is an empty list if the card must
have that list and is not incomplete.

```
Flour; Oven               also with | or line breaks
Flour, Oven               a comma inside a name of the same sheet is kept
["Ready; Set", Oven]      YAML, for any other name
```

It may also be spread over numbered columns: _Resource 1_ to _Resource 6_.

# LIMITS

16 MiB for a file, 200 characters for a name, and 32 levels of YAML. Anchors and
aliases may copy 64 MiB in all.

# SEE ALSO

*steward*(1), *steward-deck*(5)
