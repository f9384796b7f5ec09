steward-commission-log(5)

# NAME

steward-commission-log - a written record of a game of The Great Commission, and
how to write card effects

# DESCRIPTION

A log records the moves of one game. It is a YAML file, which is plain text laid
out as in the example below. *steward commission replay* checks it against a
catalog. A list with only one item may be written without its brackets.

The cards in this example are invented.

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
	Optional. If you give it, it must be *commission*.

*players*
	The number of players, or a list of them. Each entry is either a name, or has a
	*name* and may have a chosen *leader* and *location*.

*seed*
	The number that fixed the shuffle in *steward commission setup*. Leave it
	out if the game was dealt by hand. Each player then needs a *leader*, a
	*location*, six *members* and a *hand*, and you must name every card under
	*drawn* as it is turned face up.

*learning*, *mature*
	*learning: true* means the learning game, without Events. *mature: false*
	means that the cards for mature audiences were taken out.

*rules*
	House rules, such as *{location-side: challenge}*. They override the event's
	house rules, and *--rule* overrides them.

*decks*
	For a game dealt by hand, how many *blessings* and *troubles* were shuffled.
	It is required if the catalog is partial. Default: the numbers in the
	catalog.

*rounds*
	A list of the rounds, as described below.

*result*
	*won* or *lost*. *steward* plays the last round to its end, and checks that
	this is the result.

# ROUNDS

*round*
	The round's number. It is optional, and is checked if you give it.

*drawn*, *choose*
	These apply to turning up the round's Event, and work as they do in a move.

*event*, *actions*, *troubles*
	The moves of each phase, in the order played. You do not write the steps
	that need no decision, because they happen automatically. Leaders recover.
	Newcomers join as the Event phase ends. Face-down Troubles cost Spirit as
	the Troubles phase begins. At the end of that phase, the remaining face-up
	Troubles take effect, oldest first.

If the log has no *result*, the replay stops in the last phase that is written
in the last round. To play that round to its end, add an empty *troubles:*.

# MOVES

Each move has one of the keys below. If there are two copies of a card, _Baker
(2)_ means the one that arrived second. A name without a number means the first
copy that can be used for the move.

*appoint:* _MEMBER_
	In the Event phase, a church with no Leader makes this member its Leader.

*rotate:* _MEMBERS_
	In the Event phase, these members recover one step. Their Recovery Costs may
	add up to no more than the church's Spirit.

*outreach:* _TEAM_, *reveal:* _N_
	The team makes an Outreach, and turns up _N_ World cards. You may leave out
	*reveal* if *drawn* names the cards.

*discern:* _TEAM_
	The team turns up face-down Troubles, oldest first.

*intercede:* _TEAM_, *against:* _TROUBLES_
	The team intercedes against these Troubles. You need not say whether it uses
	Faith or Wisdom, because *steward* tries each.

*pray:* _TEAM_, *blessings:* _N_
	The team prays, and _N_ Blessings are drawn. Without *blessings*, every
	member gives Spirit.

*recover:* _MEMBERS_
	These members recover one step. Their Recovery Costs may add up to no more
	than 10.

*send:* _MEMBERS AND ACTIVITIES_, *to:* _PLAYER_, *paid_by:* _PLAYER_
	*paid_by* names the player who spends an Action so that the cards arrive at
	once. Without it, the Send is free, and they join next round.

*talent:* _MEMBER_, *cost:* *commission*|*exhaust*
	In the Actions phase, this member uses a Talent. *cost* is needed if the
	member has two Talents, or if you write the Talent as an adjustment (see
	*adjust*).

*play:* _CARD_
	The player plays an Activity or Miracle, in any phase.

*resolve:* _TROUBLE_
	The Trouble takes effect. In the Troubles phase, use this move to set the
	order of the Troubles, or to add *choose* or *drawn*. You may also write it
	straight after the move that turned the Trouble up. The Trouble then takes
	effect at once, and not again in that round.

*adjust:* _EFFECTS_, *reason:* _TEXT_
	An adjustment applies text on a card that the catalog does not list as
	effects. You may make one in any phase, and its list of effects may be
	empty. You may also add these two keys to any move above, except *appoint*
	and *rotate*. If you add them to an Action, any modifier applies to that
	Action only.

You may add these keys to a move:

*by:* _PLAYER_
	Whose move it is, by name or number. It is required unless there is only one
	player.

*for:* _PLAYER_
	The church that a Prayer, Miracle, adjustment or effect *in any church* is
	aimed at. Default: the church of the player who makes the move. An
	adjustment that is added to an Action goes to this church only if it says
	*in any church*.

*drawn:* _CARDS_
	The cards that are turned face up, in the order that they came from each
	deck. If the log has a seed, they are optional, and are checked if you give
	them.

*choose:* _CARDS_
	The cards that the players chose, in order. A choice is needed whenever an
	effect has more possible targets than it needs, or a Gifting is drawn. One
	is also needed when an Immediate Trouble is turned up and anyone holds a
	card that can stop it: write that card, or *none*. *choose* may also be an
	entry of its own in the list of moves.

# EFFECTS

A card's *effects* in a catalog, and the effects of an adjustment, are lists of
phrases. Each phrase has this form, in which the parts in square brackets are
optional:

	\[_SIDE_\] \[_WHEN_\] _WHAT_ \[_WHERE_\]

For example *on outreach faith +2*, *immediate once kill 1* or *exhaust to ready
1 up to 3 in any church*. It is an error if a phrase cannot be understood, or is
not allowed on that type of card. Put any other wording under the card's *text*.

_SIDE_ is *standard* or *challenge*, and is only for Locations. Without it, the
effect is on both sides of the card.

## When

An effect on a Person always needs a _WHEN_. On other cards, these are the
defaults:

- An Activity or Miracle acts when it is played.
- An Event or Intervention acts on every church when it is turned up.
- A Gifting acts whenever its member is commissioned for an Action or uses a
  Talent.
- A Location acts in each Event phase.
- A face-up Trouble acts in each Troubles phase.

_WHEN_ is one of these:

*commission to*, *exhaust to*
	The effect is a Talent. Using it Commissions or Exhausts the member.

*on* _ACTION_, *on action*
	The effect applies in the named Action, or in any Action. _ACTION_ is
	*outreach*, *discern*, *intercede*, *pray*, *recover* or *send*. If the
	effect is on a Person, a Gifting or an attached Trouble, that member must
	take part. Modifiers change the Action itself. All other effects happen
	after the Action, even if it fails.

*immediate*
	A Trouble acts as soon as it is turned up, instead of in that round's
	Troubles phase.

*once*, *immediate once*
	A Trouble acts only the first time.

## What: modifiers

A modifier changes a number or a rule for a time. On a Location or a face-up
Trouble, it lasts while that card is in play. On any other card, it lasts until
the round ends. On a Gifting or an attached Trouble, it applies only to Actions
in which that member takes part, except for the modifier *actions*. Below, ±
means that you write + or -.

*faith* ±_N_, *wisdom* ±_N_ \[*per* _WHO_\]
	Changes the team's total. With *per*, it applies once for each such member
	of the team.

*resistance* ±_N_ \[*per* _WHO_\]
	Changes the total Resistance in an Outreach, and so also the number of
	Troubles that it brings. With *per*, it applies once for each such Person
	revealed.

*team* ±_N_
	Changes how many members may be commissioned for an Action, or sent.

*actions* ±_N_
	Changes how many Actions the church has this round. It can never have more
	than 3.

*bar* _ACTION_, *allow* _ACTION_
	Forbids or allows that Action. If two effects conflict, the one that comes
	earlier in this list wins: an adjustment, Blessings, Activities, Troubles,
	Events, Locations, People. If both are of the same kind, *allow* wins.

## What: things that happen

If the count _N_ is 1, you may leave it out. If it counts cards on the table,
you may write *all*.

*spirit* ±_N_ \[*per* _WHO_\]
	Changes the church's Spirit. With *per*, it applies once for each such member.
	Newcomers do not count.

*bonus* _N_ \[_ACTION_\]
	Gives Bonus Actions for this round. If you name an Action, they can be used
	only for that one.

*draw* _N_ *blessing*|*trouble*|*world*
	Draws cards from that deck. A Trouble is drawn face down. A World card is
	won, and brings no Troubles with it.

*discern* _N_, *discard* _N_
	*discern* turns up face-down Troubles, and *discard* discards face-up ones.

*stop*
	Cancels what an Immediate Trouble does when it is turned up. Write *stop* on a
	Miracle, or *immediate stop* on an Activity.

*attach* \[_WHO_\]
	The Trouble attaches to a member when it is turned up. In an adjustment, this
	attaches the church's newest face-up Trouble.

The remaining effects are written _VERB_ _N_ \[_WHO_\] \[*up to* _COST_\].
_COST_ is the highest Recovery Cost that each target may have. These are the
verbs:

*encourage*, *ready*
	With *encourage*, members recover one step. With *ready*, they recover all
	the way.

*commission*, *exhaust*
	With *commission*, Ready members turn one step. With *exhaust*, they turn two.

*kill*, *return*
	With *kill*, members go to the church's discards. With *return*, they are
	shuffled into the World Deck.

*resurrect*, *welcome*
	With *resurrect*, the church's dead members become Ready members at once. With
	*welcome*, its Newcomers do.

## Who and where

_WHO_ is *member* (anyone), *jewish*, *gentile*, *leader*, *bearer* (the member
who has this Gifting or attached Trouble) or *keyword* _WORD_. If a keyword has
several words, join them with hyphens.

_WHERE_ is *in any church* or *in every church*. You may use it on People,
Giftings, Activities and adjustments.

# LIMITS

Numbers in an effect go up to 99. A log may have up to 10,000 moves, and an
adjustment up to 20 effects. A game can be dealt from up to 100,000 cards.

# SEE ALSO

*steward*(1), *steward-catalog*(5). Some text editors can use
_schemas/commission-log.schema.json_ to check a log as you type.
