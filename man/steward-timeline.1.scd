steward-timeline(1)

# NAME

steward-timeline - set up, play, solve and record TIMELINE

# DESCRIPTION

TIMELINE is the Church History Cards game for one player. You need no catalog (a list
of the game's cards): just give each stack's letter and number of cards, as in
_B3 C2 D3 E5_.

Each deal shows its _seed_: a number that decides the shuffle. Give that number to
*--seed*, with the same cards, to get the same deal again.

# COMMANDS

## timeline setup

*steward timeline setup [OPTION...]*

List the steps for laying out real cards.

*--sets A,B*
	Play with only these sets of the catalog.

*--columns N*
	Deal fewer than seven columns.

*--waste-piles N*
	Allow up to five Waste piles.

*--open-tableau*
	Deal the whole Tableau face up.

For example:

```
steward timeline setup
steward timeline setup --columns 5 --open-tableau
```

## timeline deal

*steward timeline deal [STACK...] [OPTION...]*

Deal a game, or find one that can be won.

*STACK...*
	The size of each stack, as in B3 C2 D3 E5; else the catalog's cards.

*--stacks SIZES*
	The same, as one option.

*--sets A,B*
	Play with only these sets of the catalog.

*--columns N*
	Deal fewer than seven columns.

*--waste-piles N*
	Allow up to five Waste piles.

*--open-tableau*
	Deal the whole Tableau face up.

*--same-letter*
	Let a card go on one of its own letter too.

*--winnable*
	Go on to the first seed whose deal is known to be solvable.

*--tries N*
	How many deals --winnable may try (200).

*--reveal*
	Show every card, as for laying the deal out with real ones.

For example:

```
steward timeline deal B3 C2 D3 E5
steward timeline deal --catalog sample --winnable --reveal
```

## timeline play

*steward timeline play [STACK...] [OPTION...]*

Play in the terminal, or from moves on standard input.

*STACK...*
	The size of each stack, as in B3 C2 D3 E5; else the catalog's cards.

*--stacks SIZES*
	The same, as one option.

*--sets A,B*
	Play with only these sets of the catalog.

*--columns N*
	Deal fewer than seven columns.

*--waste-piles N*
	Allow up to five Waste piles.

*--open-tableau*
	Deal the whole Tableau face up.

*--same-letter*
	Let a card go on one of its own letter too.

*--winnable*
	Go on to the first seed whose deal is known to be solvable.

*--tries N*
	How many deals --winnable may try (200).

*--reveal*
	Show every card, as for laying the deal out with real ones.

*--record NAME*
	Store the result under this player's name.

For example:

```
steward timeline play --catalog sample --winnable --record Ann
```

## timeline solve

*steward timeline solve [STACK...] [OPTION...]*

Find a win, or prove that a deal has none.

*STACK...*
	The size of each stack, as in B3 C2 D3 E5; else the catalog's cards.

*--stacks SIZES*
	The same, as one option.

*--sets A,B*
	Play with only these sets of the catalog.

*--columns N*
	Deal fewer than seven columns.

*--waste-piles N*
	Allow up to five Waste piles.

*--open-tableau*
	Deal the whole Tableau face up.

*--same-letter*
	Let a card go on one of its own letter too.

*--winnable*
	Go on to the first seed whose deal is known to be solvable.

*--tries N*
	How many deals --winnable may try (200).

*--reveal*
	Show every card, as for laying the deal out with real ones.

*--nodes N*
	The most positions to search in a deal.

*--memory N*
	The most MiB for one search (256).

For example:

```
steward timeline solve B3 C2 D3 E5 --seed 7
```

## timeline odds

*steward timeline odds [STACK...] [OPTION...]*

Estimate the share of deals that can be won. It takes *--csv*.

*STACK...*
	The size of each stack, as in B3 C2 D3 E5; else the catalog's cards.

*--stacks SIZES*
	The same, as one option.

*--sets A,B*
	Play with only these sets of the catalog.

*--columns N*
	Deal fewer than seven columns.

*--waste-piles N*
	Allow up to five Waste piles.

*--open-tableau*
	Deal the whole Tableau face up.

*--same-letter*
	Let a card go on one of its own letter too.

*--deals N*
	How many deals to solve (1000).

*--nodes N*
	The most positions to search in a deal.

*--memory N*
	The most MiB for one search (256).

*--threads N*
	Threads to use; else one for each core.

*-o, --output FILE*
	Write to this file: .xlsx, .csv or .json.

For example:

```
steward timeline odds --catalog sample --deals 100 --waste-piles 2
```

## timeline record

*steward timeline record NAME [OPTION...]*

Store a game that was played with real cards.

*NAME*
	Who played.

*--won*
	The whole Timeline was completed.

*--placed N*
	The cards that reached the Timeline.

*--cards N*
	How many cards were in play.

*--date DATE*
	The day of the game, as 2027-03-06. Default: today.

*--correct*
	Replace a recorded game: the latest, or that of --game.

*--game N*
	With --correct: the game's number.

*--same KNOWN*
	The new name that resembles this child or group is the same one; or
	NEW=KNOWN (repeatable).

*--different NEW*
	This new name is another child or group than those it resembles
	(repeatable).

For example:

```
steward timeline record Ann --won
steward timeline record Ben --placed 31
```

## timeline remove

*steward timeline remove GAME [OPTION...]*

Take a recorded game out.

*GAME*
	The game's number.

For example:

```
steward timeline remove 3
```

## timeline results

*steward timeline results [OPTION...]*

Show who leads, and the games, in this game's log or event. It takes *--csv*.

*--games*
	List the games instead.

*--since DATE*
	Only what was played on this day or later.

*--until DATE*
	Only what was played on this day or earlier.

*--names STYLE*
	How much of each name to show: Ann Lee, Ann L. or Ann (full, initial or
	first).

*-o, --output FILE*
	Write to this file: .xlsx, .csv or .json.

For example:

```
steward timeline results
steward timeline results --games --since 2027-01-01
```

# SEE ALSO

*steward*(1), *steward-saints*(1)
