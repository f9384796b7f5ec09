steward-group(1)

# NAME

steward-group - families and churches whose players are kept apart

# DESCRIPTION

A player's group comes from *--group*, or from a column of the sign-up sheet. Names
that differ only in case or spacing are one group. Others that look alike, such as
"St Mary's" and "St Marys", get a warning, and stay two groups until they are merged.

*player import --update* remembers a merge, so the sheet may keep its old spellings.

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

*steward group merge FROM INTO [OPTION...]*

Make one group of two, such as two spellings of a church.

*FROM*
	The group that ends.

*INTO*
	The group that its players join, or a new name for it.

For example:

```
steward group merge "St Marys" "St Mary's"
```

# SEE ALSO

*steward*(1), *steward-player*(1)
