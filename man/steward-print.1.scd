steward-print(1)

# NAME

steward-print - write pages for a printer or a projector

# DESCRIPTION

Each command writes one HTML file that needs no network. Open it in a browser and
print it on A4 or Letter paper. Printing never changes an event.

# COMMANDS

# SEE ALSO

*steward*(1)
