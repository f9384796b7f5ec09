steward-db(5)

# NAME

steward-db - the SQLite file that holds events

# DESCRIPTION

*steward* keeps any number of events in one database file. Each command makes
all of its changes or none of them, and saves them to the disk before it
answers. Several commands may run at once. Each waits up to ten seconds for the
others.

To make a complete backup, copy the file while no command is running. After a
crash, you may find a file ending in _-journal_ next to it. Leave that file
there: the next command uses it to undo the half-finished change.

You may read the database with any SQLite program, but change it only with
*steward*. Otherwise *undo* may no longer work correctly. *steward event check*
looks for damage.

# UPGRADES

The layout of the database is called its schema. The file's *user_version* is
the version of the schema, and its *application_id*, which marks it as a
*steward* file, is 0x53545744.

When *steward* opens a file with an older schema, it upgrades the file, either
completely or not at all. It keeps a copy of the old file next to it, with the
old version in the name, such as _NAME.schema-2.db_.

An event continues under the rules that it began with. If a default has changed,
the upgrade saves the old default as one of the event's house rules.

The upgrade to schema 3 gives each game its own log, which is a record of games
played outside a tournament. Records that were kept in a tournament, or in
another game's log, are moved with their history to a log with a name like _Camp
(SAINTS)_. The upgrade also links each child's entries in different events.
Where *steward* would have had to ask whether two entries are the same child, it
keeps them separate.

Three kinds of file can be read but are never changed: the copy that an upgrade
keeps, the copy that a restore keeps, and a read-only file. A file from a newer
*steward*, or from another program, is refused and left unchanged.

# TABLES

This section is for people who read the database with another program. Every
table is an SQLite strict table. In all but *undo_barriers* and *last_person*,
the key starts with *event_id*. The files in _schemas/sql/_ describe each
column.

*events*, *house_rules*, *divisions*
	The settings of each event.

*players*, *arrangements*, *decks*, *penalties*
	The players who have entered. A child has the same *person* number in every
	event. No birth dates or contact details are stored.

*sign_ups*, *group_spellings*, *forms*, *season_options*, *last_person*
	What *steward* remembers for next time: the rows and options of imported forms,
	other names for players and groups, the choices made with *season set*, and the
	highest person number used so far.

*rounds*, *matches*, *sheets*
	The pairings and results of every game, including those in logs. A match
	lists its players and their points as JSON arrays, in seat order. Standings
	are worked out from these tables, and are never stored.

*deals*, *hands*
	How each game in a log was set up.

*history*, *journal*
	*history* has one row for each change to an event, and *journal* has the
	earlier contents of each row that the change affected. All the changes made
	by one command have that command's number.

	These tables keep everything, so a name stays in them even after it is
	corrected or its entry is undone. To share results without names, use
	*steward event export --anonymous*. Only *steward event delete* and *steward
	player forget* erase anything from these tables, and both then rewrite the
	whole file.

*undo_barriers*
	The points between two commands at which something was deleted or restored,
	or a record was upgraded. *undo* asks you before it goes back past such a
	point.

# SEE ALSO

*steward*(1), *steward-event*(1)
