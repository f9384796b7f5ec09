steward-db(5)

# NAME

steward-db - the SQLite file that holds events

# DESCRIPTION

One file holds any number of events. Each command is one transaction, and is on the
disk before the command answers. Several may run at once; each waits up to ten
seconds for the others.

A copy of the file, taken between commands, is a complete backup. After a crash, a
file ending in _-journal_ may lie beside it: leave it there, and the next command
uses it to take back the half-made change.

The file's *application_id* is 0x53545744, and its *user_version* is the version of
the schema. An older file is brought up to date when it is opened, in one transaction,
and its old bytes are kept beside it, with the old version in their name, as
_NAME.schema-2.db_. An event plays on under the rules that it began with: where a default
has changed, the upgrade writes the old one as a house rule. The upgrade to schema 3 gives each game a log of
its own: records that were kept in a tournament or in another game's log move, with their
lines of history, to a log named like _Camp (SAINTS)_. It also links each child's entries,
and leaves apart those that would have raised a question.
The old file's copy, a restore's copy
and a read-only file can be read, and stay as they are. A newer file, or another program's, is refused
untouched.

Read it with any SQLite tool, but change it only with *steward*, or *undo* can no
longer be trusted. *steward event check* looks for damage.

# TABLES

All are strict, and all but *undo_barriers* and *last_person* are keyed by *event_id* first. The files in _schemas/sql/_ describe
each column.

*events*, *house_rules*, *divisions*
	Settings.

*players*, *arrangements*, *decks*, *penalties*
	Entries. A child has the same *person* in every event. There are no birth dates or
	contact details.

*sign_ups*, *group_spellings*, *forms*, *season_options*, *last_person*
	What is remembered: the rows and options of imported forms, other names for players
	and groups, the choices of *season set*, and the highest person so far.

*rounds*, *matches*, *sheets*
	Pairings and results, of every game and of logs too. A match lists its players and
	their points as JSON arrays, in the order of the seats. Standings are derived from
	these, and never stored.

*deals*, *hands*
	How each game of a log was set up.

*history*, *journal*
	One row for each change to an event, and each row that it touched as it was before.
	The changes of one command share its number. They
	only grow, so a name that was corrected or undone stays in them. To pass
	results on without names, use *steward event export --anonymous*. Only
	*steward event delete* and *steward player forget* erase from them, and they then
	rewrite the file.

*undo_barriers*
	Where a deletion, a restore or an upgraded record came between two commands, so that
	*undo* asks before it goes further back.

# SEE ALSO

*steward*(1), *steward-event*(1)
