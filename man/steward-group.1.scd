steward-group(1)

# NAME

steward-group - list or merge groups, such as churches or families

# DESCRIPTION

A _group_ is a family, church or school whose players are kept from playing each
other where possible. With *--system teams*, each group is a team. A player's group
comes from *--group*, or from a column of the sign-up sheet.

Group names that differ only in capitals, spacing or punctuation count as the same
group. If other names look alike, such as "Grace Baptist" and "Grace Baptst",
*steward* lists all the spellings and asks once whether they are the same group.

*player import* remembers your answers and any groups that you have merged, so you
need not correct the spellings in the sheet.

# COMMANDS

## group list

*steward group list [OPTION...]*

List the groups and their players, and point out group names that look alike. It
takes *--csv*.

*-o, --output FILE*
	Save to this .xlsx, .csv or .json file.

For example:

```
steward group list
```

## group merge

*steward group merge FROM... INTO [OPTION...]*

Merge several groups into one, such as different spellings of one church.

*FROM...*
	The groups to move the players out of.

*INTO*
	The group to move the players into: an existing group or a new name.

*--all-events*
	Merge the groups in every event, so that the season counts them as one.

For example:

```
steward group merge "St Marys" "St Mary's"
```

# SEE ALSO

*steward*(1), *steward-player*(1)
