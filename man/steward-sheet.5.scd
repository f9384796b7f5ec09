steward-sheet(5)

# NAME

steward-sheet - a Rise of Revival match, play by play, as YAML

# DESCRIPTION

A match sheet lists the cards played in a match. It is a YAML file, which is
plain text laid out as in the example below. *steward match resolve* checks the
plays and works out the result. *steward report* _TABLE_ *--sheet* also stores
the sheet as that table's result.

Differences in capitals, accents, spacing, hyphens and the style of quotation
marks are ignored in names. Inside brackets, put quotation marks around a name
that contains a comma. A list with only one item may be written without its
brackets. If no card of some kind was played, leave its key out, leave it blank,
or write _none_.

Some text editors can use _schemas/sheet.schema.json_ to check a sheet as you
type.

# THE SHEET

*format*
	_basic_ or _competitive_.

*players*
	Two entries, each a name or *{name, deck}*. *deck* is the path of a deck list,
	starting from the folder that the sheet is in. If the deck is known, *steward*
	checks that each card played is in it and has not been discarded, and that the
	player did not hold back points to pay for a Disaster (unless the house
	rule _hold-back_ allows that). If the player has a deck
	registered in the event, that deck is used instead.

*games*
	One to three entries, one for each game. Each has *plays*, and may have a
	*field_event*. *plays* has one entry for each player, in the order of
	*players*.

A match is finished when the games left cannot change its winner. The house rule
_best-of_ says how many games there are. An unfinished match has no winner, and
cannot be reported. If time was called, give *--at-time* to either command.

# A PLAY

A play is what one player did in one game. Every play needs *location*,
*character* and *action*, unless the rules left the player with no Character or
Action.

*location*
	The Location that this player was handed, from the opponent's deck.

*character*, *booster*
	The Character, and the Booster on it.

*partner*
	A Partner, Champion or Legend.

*action*
	The player's own Action or Super Action, even if the opponent replaced it.

*change_of_plans*
	*{card, action}*: the card that this player played on the opponent, and the
	low-value Action given with it.

*power_ups*
	The Power-Ups played after any Change of Plans.

*resources*
	Every Resource bought, even if it was then wiped out. Write a Versatile card as
	*{card, as}*, where *as* is the Resource that it stands for.

*disasters*
	The Disasters that this player played on the opponent. Under the house rule
	_disaster-wipes=one_, write *{card, wipes}* to name the Resource that is
	wiped out.

*retrieve*
	The discarded card that a Gold Character lets the player take back after
	this game.

*adjustment*
	Points that a judge adds to this player's Impact before anything is bought,
	from -999 to 999. Write *{impact, reason}*, or a list of up to nine of
	these.

# EXIT STATUS

*0*
	Every play is legal. There may be notes and warnings, for example that a
	better purchase was possible, a deck is missing or illegal, or the match is
	not finished.

*1*
	A play is illegal, or names a card that is not in the catalog. Only the
	first such play is reported.

	This status is also used when the sheet may contain a mistake: only some
	games have a Field Event, a Field Event's text was not applied, or a player
	with an unknown deck played no Character or no Action. If the sheet is
	right, add *--force*.

*2*
	The file is not a sheet, a deck cannot be read, there is no catalog, or the
	catalog lacks a number that is needed.

# EXAMPLE

The cards are invented.

```
format: competitive
players: [{name: Ada, deck: ada.txt}, Ben]
games:
  - field_event: Good Harvest
    plays:
      - location: Copper Canyon Camp
        character: Gold Shepherd
        partner: Trail Guides
        action: Hundred-Lap Walk
        resources: [Water Jugs, Bean Sacks]
        retrieve: Hundred-Lap Walk
      - location: Amber Dunes
        character: Helper
        action: Bake Sale
        change_of_plans: {card: Rained Off, action: Penny Hunt}
        power_ups: [Cookie Trays, Posters]
        adjustment: {impact: -2, reason: took back a card}
        resources: [Bandages, {card: Water Fund, as: Water Jugs}]
        disasters: [Locusts]
```

# SEE ALSO

*steward*(1), *steward-deck*(5), *steward-catalog*(5)
