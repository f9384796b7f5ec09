steward-saints(5)

# NAME

steward-saints - score sheets and logs of SAINTS

# DESCRIPTION

A *score sheet* lists the cards that each player holds at the end of a game, for
*steward saints score*. A *log* lists the starting cards and every turn, for
*steward saints replay*. *steward saints record* accepts either.

Both are YAML files, which are plain text laid out as in the examples below.
Neither needs a catalog. Some text editors can use _saints-sheet.schema.json_
and _saints-log.schema.json_ to check them as you type.

# CARDS

Type a story card as it is printed: _B 1/3_, _b1/3_, _B 1 of 3_, or with a
fraction sign. _B2_ is enough once the size of the stack is known, from the
catalog or from an earlier card. With a catalog, you may also give any card by
its name.

Write several cards either as a list, or together as one piece of text, such as
_B1/3 B2 C1/2, Quill_.

An artifact that is not in a catalog must first be named under *artifacts*, or
as a role's *artifact*. This way, a typing mistake in a card gives an error,
instead of scoring a point as an artifact.

It is an error if the same card is in two places.

# SCORE SHEET

*players*
	A list of two to four players, or just one if you want to add up a single hand.
	Each has the keys below.

*seed*, *table*
	Optional. The seed (the number that fixed the shuffle) and the table number
	from the set-up. They are recorded with the scores.

Each player has these keys:

*name*
	Required.

*cards*, *artifacts*
	What the player holds. *cards* is required, but may be the empty list, _[]_.

*role*
	Give the name of a role in the catalog, or the role's stacks, such as _[B,
	C]_. You may instead copy any of *name*, *stacks* and *artifact* from the
	card. A player without a role gets no bonus.

*colour*, *color*
	Optional: _green_, _yellow_, _orange_ or _red_. It does not affect the score.

```
players:
  - name: Ann
    role: {name: The Scribe, stacks: [B, C], artifact: Quill}
    cards: [B 1/3, B 2/3, B 3/3, E 4/5]
    artifacts: [Quill]
  - name: Ben
    role: [E, F]
    cards: d1/3 d2 d3
```

# LOG

*players*
	A list of two to four players, in order of play. Write them as on a score
	sheet, but with the nine cards that they were dealt.

*seed*, *table*
	If no player has cards and there is no *deck*, the cards are dealt from the
	catalog, as *steward saints setup* would deal them for this seed and table.
	Each player may then be just a name.

*deck*
	The cards left after the deal, listed from the top, or just how many there are.
	With a complete catalog, you may leave out the number. If you do not list the
	cards in order, the turns must name each card that a player keeps.

*artifacts*
	Optional. Any artifacts that are not named in a catalog, a role or a hand.

*rules*
	Optional. House rules, such as _{final-turns: 1}_. They override the event's
	house rules, and *--rule* overrides them.

*turns*
	Every turn, in order. A log may stop before the game ends.

*stopped*
	_true_ if the players agreed to stop and score after the last turn. They may
	do so once the deck is empty, unless the house rule _final-turns_ is set.

A turn is either just the player's name, or has the keys below. It may have only
one of *take*, *trade* and *draw*. You may leave out *player*, *drew*, *from*
and *with* if they can be worked out from the rest. If you give them, they are
checked.

*player*
	Whose turn it is.

*drew*
	The card from the top of the deck.

*take*
	The *card* that the player wants, the opponent it comes *from*, the player's
	*wager*, and the *answer*.

*trade*
	Who the trade is *with*, and the cards to *give* and to *get*.

*draw*
	Either just an answer, or the *card* and the *answer*.

An answer is _right_ or _wrong_. You may also write _correct_, _incorrect_,
_yes_ or _no_.

```
deck: [C 2/2, E 5/5, A 4/4, F 3/3]
turns:
  - player: Ann
    drew: C 2/2
    take: {card: B 3/3, from: Ben, wager: F 1/3, answer: right}
  - {player: Ben, drew: E 5/5, draw: wrong}
  - trade: {with: Ben, give: [E 1/5, E 2/5], get: [Quill]}
  - Ben
```

# EXIT STATUS

The command exits with 1 for an illegal turn, an unknown card or a card that is
held twice. It exits with 2 if the file cannot be read or something is missing
from it.

# SEE ALSO

*steward*(1), *steward-catalog*(5)
