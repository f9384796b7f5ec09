steward-saints(5)

# NAME

steward-saints - score sheets and logs of SAINTS

# DESCRIPTION

A *score sheet* gives the cards at the end of a game, for *steward saints
score*. A *log* gives its start and its turns, for *steward saints replay*.
*steward saints record* takes either. Both are YAML, and neither needs a
catalog. Their JSON Schemas are _saints-sheet.schema.json_ and
_saints-log.schema.json_.

# CARDS

A story card is typed as it is printed: _B 1/3_, _b1/3_, _B 1 of 3_, or with a
fraction sign. Once the size of its stack is known, from the catalog or from an
earlier card, _B2_ will do. With a catalog, any card may go by its name.

Several cards are a list, or one text: _B1/3 B2 C1/2, Quill_.

An artifact that is not in a catalog must first be named under *artifacts*, or
as a role's *artifact*. So a mistyped label is an error, and never a point.

A card that lies in two places is an error.

# SCORE SHEET

*players*
	Two to four, or one to add up a single hand. Each has the keys below.

*seed*, *table*
	Optional: those of the set-up, to be recorded with the scores.

Of a player:

*name*
	Required.

*cards*, *artifacts*
	What the player holds. *cards* is required, but may be _[]_.

*role*
	The name of a role in the catalog; or its stacks, as _[B, C]_; or any of
	*name*, *stacks* and *artifact*, as copied from the card. Without a role
	there is no bonus.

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
	Two to four, in order of play, as on a score sheet but with the nine cards
	that they were dealt.

*seed*, *table*
	If no player has cards and there is no *deck*, the cards are dealt from the
	catalog as by *steward saints setup*. A player may then be just a name.

*deck*
	The cards left after the deal, from the top, or just their number. With a
	complete catalog the number may be left out. Where the order is not given,
	the turns must name each card that is kept.

*artifacts*
	Optional: artifacts that no catalog, role or hand names.

*rules*
	Optional house rules, as _{final-turns: 1}_. They override the event's, and
	*--rule* overrides them.

*turns*
	Every turn, in order. A log may stop before the game ends.

*stopped*
	_true_ if the players agreed to stop and score after the last turn. They may
	do so once the deck is empty, unless the house rule _final-turns_ is set.

A turn is the player's name alone, or has these keys, with at most one of the
last three. *player*, *drew*, *from* and *with* may be left out where they follow
from the rest, and are checked where they are given.

*player*
	Whose turn it is.

*drew*
	The card from the top of the deck.

*take*
	*card*, *from*, *wager* and *answer*.

*trade*
	*with*, *give* and *get*.

*draw*
	An answer, or *card* and *answer*.

An answer is _right_ or _wrong_; also _correct_, _incorrect_, _yes_ or _no_.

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

1 for an illegal turn, an unknown card or a card held twice; 2 for a file that
cannot be read or lacks something.

# SEE ALSO

*steward*(1), *steward-catalog*(5)
