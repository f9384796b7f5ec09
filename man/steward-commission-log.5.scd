steward-commission-log(5)

# NAME

steward-commission-log - a written game of The Great Commission, and the
vocabulary of card effects

# DESCRIPTION

A log is one YAML file, which *steward commission replay* checks against a
catalog. Wherever a list is wanted, a single value will do. The cards below are
invented.

```
seed: 1
players: [Ann]
rounds:
  - choose: Arena Fighter
    actions:
      - {play: Bread for All}
      - {outreach: [Neria the Bold, Innkeeper], reveal: 3}
```

*game*
	*commission*, if given.

*players*
	A number, or a list. Each entry is a name, or has *name* and perhaps a
	chosen *leader* and *location*.

*seed*
	The seed that *steward commission setup* dealt from. Without it the game was
	dealt by hand: each player then needs *leader*, *location*, six *members*
	and a *hand*, and every card is named under *drawn* as it turns face up.

*learning*, *mature*
	*learning: true* is the game without Events. *mature: false* says that the
	mature cards were taken out.

*rules*
	House rules, as in *{location-side: challenge}*. They override the event's,
	and *--rule* overrides them.

*decks*
	For a deal by hand, how many *blessings* and *troubles* were shuffled. It is
	needed with a partial catalog; otherwise the catalog's counts are taken.

*rounds*
	A list; see below.

*result*
	*won* or *lost*. The last round is played out, and the claim is checked.

# ROUNDS

*round*
	Its number, which is checked if given.

*drawn*, *choose*
	As for a move, for the turning up of the Event.

*event*, *actions*, *troubles*
	The moves of each phase, in the order played. The steps that need no
	decision happen by themselves: Leaders recover, Newcomers join as the Event
	phase ends, face-down Troubles cost Spirit as the Troubles phase begins, and
	at its end the remaining face-up Troubles take effect, oldest first.

Without *result*, the last round stops in the last phase that it names. An empty
*troubles:* plays it to its end.

# MOVES

Each move has one of these keys. _Baker (2)_ names the second of two copies,
counting in the order that they came; a bare name is the first copy that will do.

*appoint:* _MEMBER_
	Event phase. A church with no Leader takes one.

*rotate:* _MEMBERS_
	Event phase. They recover one step, for costs up to the church's Spirit.

*outreach:* _TEAM_, *reveal:* _N_
	*reveal* may be left out when *drawn* names the cards.

*discern:* _TEAM_
	Face-down Troubles turn up, oldest first.

*intercede:* _TEAM_, *against:* _TROUBLES_
	The referee tries Faith and Wisdom.

*pray:* _TEAM_, *blessings:* _N_
	Without *blessings*, every member gives Spirit.

*recover:* _MEMBERS_
	They recover one step, for costs up to 10.

*send:* _MEMBERS AND ACTIVITIES_, *to:* _PLAYER_, *paid_by:* _PLAYER_
	Without *paid_by* it is free, and they join next round.

*talent:* _MEMBER_, *cost:* *commission*|*exhaust*
	Actions phase. *cost* is needed if the member has two Talents, or if an
	adjustment stands for the Talent.

*play:* _CARD_
	An Activity or Miracle, in any phase.

*resolve:* _TROUBLE_
	In the Troubles phase, write it to set the order, or to add *choose* or
	*drawn*. Straight after the move that turned the Trouble up, it takes effect
	then, and not again in that round.

*adjust:* _EFFECTS_, *reason:* _TEXT_
	Card text that the catalog does not give as effects, in any phase. The list
	may be empty. The two keys may also be added to any move above but *appoint*
	and *rotate*; on an Action, a modifier then holds for that Action alone.

These may be added:

*by:* _PLAYER_
	Whose move it is, by name or number. Needed unless playing alone.

*for:* _PLAYER_
	The church that a Prayer, Miracle, adjustment or effect *in any church* is
	aimed at; else the mover's own. An adjustment on an Action must say *in any
	church* to follow it.

*drawn:* _CARDS_
	The cards that turn face up, in order within each deck. With a seed they are
	optional, and checked.

*choose:* _CARDS_
	The answers, in order, whenever an effect has more targets than it needs, or
	a Gifting is drawn. When an Immediate Trouble turns up and anyone holds a
	card that can stop it, the answer is that card or *none*. *choose* may also
	stand as an entry of its own.

# EFFECTS

A card's *effects* in a catalog, and an adjustment, are lists of phrases:

	\[_SIDE_\] \[_WHEN_\] _WHAT_ \[_WHERE_\]

For example *on outreach faith +2*, *immediate once kill 1* or *exhaust to ready
1 up to 3 in any church*. A phrase that cannot be read, or that does not fit its
card, is an error. Any other wording belongs under the card's *text*.

_SIDE_, on a Location only, is *standard* or *challenge*. Without it the effect
is on both.

## When

With no _WHEN_, an Activity or Miracle acts when it is played; an Event or
Intervention when it turns up, in every church; a Gifting whenever its member is
commissioned for an Action or uses a Talent; a Location in each Event phase; and
a face-up Trouble in each Troubles phase. People always need a _WHEN_.

*commission to*, *exhaust to*
	A Talent, and its cost.

*on* _ACTION_, *on action*
	In that Action, or in any. On a Person, Gifting or attached Trouble, the
	member must take part. _ACTION_ is *outreach*, *discern*, *intercede*,
	*pray*, *recover* or *send*. Modifiers shape that Action, and all else
	follows it, even if it fails.

*immediate*
	A Trouble acts as it turns up, instead of in that round's Troubles phase.

*once*, *immediate once*
	A Trouble acts only the first time.

## What: modifiers

A modifier holds while its Location or face-up Trouble is in play, and from any
other card until the round ends. That of a Gifting or attached Trouble holds only
for Actions with its member, except *actions*.

*faith* ±_N_, *wisdom* ±_N_ \[*per* _WHO_\]
	The team's total; with *per*, once for each such member of the team.

*resistance* ±_N_ \[*per* _WHO_\]
	An Outreach's total, and so its Trouble check; with *per*, once for each such
	Person revealed.

*team* ±_N_
	How many may be commissioned for an Action, or sent.

*actions* ±_N_
	The church's Actions this round, which never exceed 3.

*bar* _ACTION_, *allow* _ACTION_
	Where they conflict, the card of higher precedence holds: an adjustment, then
	Blessings, Activities, Troubles, Events, Locations, People. Between equals,
	*allow* holds.

## What: things that happen

A count _N_ may be left out for 1. Where it counts cards on the table, it may be
*all*.

*spirit* ±_N_ \[*per* _WHO_\]
	With *per*, once for each such member. Newcomers do not count.

*bonus* _N_ \[_ACTION_\]
	Bonus Actions for this round, perhaps of one kind.

*draw* _N_ *blessing*|*trouble*|*world*
	A Trouble comes face down. A World card is won, with no Trouble check.

*discern* _N_, *discard* _N_
	Turns up face-down Troubles; discards face-up ones.

*stop*
	Cancels what an Immediate Trouble does as it turns up. It is for a Miracle,
	or as *immediate stop* for an Activity.

*attach* \[_WHO_\]
	A Trouble attaches to a member as it turns up. In an adjustment, the church's
	newest face-up Trouble does.

The rest are written _VERB_ _N_ \[_WHO_\] \[*up to* _COST_\], where _COST_ is the
highest Recovery Cost of each target.

*encourage*, *ready*
	Members recover one step; or all the way.

*commission*, *exhaust*
	Ready members turn one step; or two.

*kill*, *return*
	Members go to the church's discards; or are shuffled into the World Deck.

*resurrect*, *welcome*
	The church's dead, or its Newcomers, become Ready members now.

## Who and where

_WHO_ is *member* (anyone), *jewish*, *gentile*, *leader*, *bearer* (of this
Gifting or attached Trouble) or *keyword* _WORD_. Join a keyword's words with
hyphens.

_WHERE_ is *in any church* or *in every church*, on People, Giftings, Activities
and adjustments.

# LIMITS

Numbers in an effect go up to 99. A log has at most 10,000 moves, and an
adjustment 20 effects. A deal is made from at most 100,000 cards.

# SEE ALSO

*steward*(1), *steward-catalog*(5), and schemas/commission-log.schema.json for
editors.
