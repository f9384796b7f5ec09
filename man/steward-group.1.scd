steward-group(1)

# NAME

steward-group - families and churches whose players are kept apart

# DESCRIPTION

A player's group comes from *--group*, or from a column of the sign-up sheet. Names
that differ only in case, spacing or punctuation are one group. Others that look alike,
such as "Grace Baptist" and "Grace Baptst", raise one question with all of their spellings.

*player import* remembers an answer or a merge, so the sheet may keep its old spellings.

With *--system teams*, each group is a team.

# COMMANDS

## group list

*steward group list [OPTION...]*

List the groups with their players, and point out those that look alike. It
takes *--csv*.

*-o, --output FILE*
	Write to this file: .xlsx, .csv or .json.

For example:

```
steward group list
```

## group merge

*steward group merge FROM... INTO [OPTION...]*

Make one group of several, such as the spellings of a church.

*FROM...*
	The groups that end.

*INTO*
	The group that their players join, or a new name.

*--all-events*
	In every event, as a season needs.

For example:

```
steward group merge "St Marys" "St Mary's"
```

# SEE ALSO

*steward*(1), *steward-player*(1)
