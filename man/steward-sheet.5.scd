steward-sheet(5)

# NAME

steward-sheet - a Rise of Revival match, play by play, as YAML

# DESCRIPTION

*steward match resolve* referees a sheet, and *steward report* _TABLE_ *--sheet*
also stores it as that table's result. Names match whatever their case, accents,
spacing, hyphens and shape of quotes. Inside brackets, put quotes around a name
that holds a comma. A list of one may be written without its brackets. A place
where nothing was played is left out, left blank, or says _none_.

_schemas/sheet.schema.json_ describes the same format for editors.

# THE SHEET

*format*
	_basic_ or _competitive_.

*players*
	Two entries, each a name or *{name, deck}*. *deck* is the path of a deck list,
	from the sheet's own folder. With it, the referee checks ownership, discards,
	and that no points were held back for a Disaster. A deck
	registered in the event outranks it.

*games*
	One to three entries, each with *plays* and perhaps a *field_event*. *plays*
	has one entry for each player, in the order of *players*.

A match is finished when the games left cannot change its winner; the house rule
_best-of_ says how many there are. An unfinished match has no winner, and cannot be
reported. If time was called, give *--at-time* to either command.

# A PLAY

Every play needs *location*, *character* and *action*, unless the rules left the
player with no Character or Action.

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
	Those played after any Change of Plans.

*resources*
	Everything bought, even if it was then wiped out. A Versatile card is
	*{card, as}*, where *as* is the Resource that it stands for.

*disasters*
	Those that this player played on the opponent. Under the house rule
	_disaster-wipes=one_, *{card, wipes}* names the Resource to take.

*retrieve*
	The discard that a Gold Character takes back after this game.

*adjustment*
	*{impact, reason}*, or a list of up to nine: points that a judge adds to this
	player's Impact before anything is bought, from -999 to 999.

# EXIT STATUS

*0*
	Every play is legal. There may be notes and warnings, such as a better
	purchase, a missing or illegal deck, or a match that is not finished.

*1*
	A play is illegal, or names a card that the catalog lacks. The first one is
	reported. Or the sheet raises a question, which *--force* answers: only some
	games have a Field Event, a Field Event's text was not applied, or a player
	with an unknown deck played no Character or no Action.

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
