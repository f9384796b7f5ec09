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
	Play with only these sets of cards from the catalog. Default: all.

*--columns N*
	The number of columns to deal, from 1 to 7. Default: 7, or fewer for a small
	deck.

*--waste-piles N*
	The number of Waste piles, from 1 to 5. Default: 1.

*--open-tableau*
	Deal every card in the Tableau (the columns) face up.

For example:

```
steward timeline setup
steward timeline setup --columns 5 --open-tableau
```

## timeline deal

*steward timeline deal [STACK...] [OPTION...]*

Deal a game, or find one that can be won.

*STACK...*
	Each stack's letter and number of cards, as in B3 C2 D3 E5. Default: the
	cards in the catalog.

*--stacks SIZES*
	Another way to give the stacks, as in --stacks "B3 C2 D3 E5".

*--sets A,B*
	Play with only these sets of cards from the catalog. Default: all.

*--columns N*
	The number of columns to deal, from 1 to 7. Default: 7, or fewer for a small
	deck.

*--waste-piles N*
	The number of Waste piles, from 1 to 5. Default: 1.

*--open-tableau*
	Deal every card in the Tableau (the columns) face up.

*--same-letter*
	Also allow a card to be placed on another with the same letter.

*--winnable*
	Find a deal that can be won, by trying one --seed number after another.

*--tries N*
	The most deals that --winnable may try. Default: 200.

*--reveal*
	Show the face-down cards too, so that you can lay out the deal with real
	cards.

For example:

```
steward timeline deal B3 C2 D3 E5
steward timeline deal --catalog sample --winnable --reveal
```

## timeline play

*steward timeline play [STACK...] [OPTION...]*

Play a game by typing your moves, or by piping in a list of them.

*STACK...*
	Each stack's letter and number of cards, as in B3 C2 D3 E5. Default: the
	cards in the catalog.

*--stacks SIZES*
	Another way to give the stacks, as in --stacks "B3 C2 D3 E5".

*--sets A,B*
	Play with only these sets of cards from the catalog. Default: all.

*--columns N*
	The number of columns to deal, from 1 to 7. Default: 7, or fewer for a small
	deck.

*--waste-piles N*
	The number of Waste piles, from 1 to 5. Default: 1.

*--open-tableau*
	Deal every card in the Tableau (the columns) face up.

*--same-letter*
	Also allow a card to be placed on another with the same letter.

*--winnable*
	Find a deal that can be won, by trying one --seed number after another.

*--tries N*
	The most deals that --winnable may try. Default: 200.

*--reveal*
	Show the face-down cards too, so that you can lay out the deal with real
	cards.

*--record NAME*
	Record the result under this player's name.

For example:

```
steward timeline play --catalog sample --winnable --record Ann
```

## timeline solve

*steward timeline solve [STACK...] [OPTION...]*

Find the moves that win a deal, or prove that it cannot be won. To choose the
deal, give --seed the number shown with it.

*STACK...*
	Each stack's letter and number of cards, as in B3 C2 D3 E5. Default: the
	cards in the catalog.

*--stacks SIZES*
	Another way to give the stacks, as in --stacks "B3 C2 D3 E5".

*--sets A,B*
	Play with only these sets of cards from the catalog. Default: all.

*--columns N*
	The number of columns to deal, from 1 to 7. Default: 7, or fewer for a small
	deck.

*--waste-piles N*
	The number of Waste piles, from 1 to 5. Default: 1.

*--open-tableau*
	Deal every card in the Tableau (the columns) face up.

*--same-letter*
	Also allow a card to be placed on another with the same letter.

*--winnable*
	Find a deal that can be won, by trying one --seed number after another.

*--tries N*
	The most deals that --winnable may try. Default: 200.

*--reveal*
	Show the face-down cards too, so that you can lay out the deal with real
	cards.

*--nodes N*
	Give up on a deal after trying this many positions. Default: 5000000 for
	*timeline solve*, and 500000 for *timeline odds*.

*--memory N*
	The most memory to use in solving one deal, in megabytes (MiB). Default:
	256.

For example:

```
steward timeline solve B3 C2 D3 E5 --seed 7
```

## timeline odds

*steward timeline odds [STACK...] [OPTION...]*

Estimate what percentage of deals can be won. It takes *--csv*.

*STACK...*
	Each stack's letter and number of cards, as in B3 C2 D3 E5. Default: the
	cards in the catalog.

*--stacks SIZES*
	Another way to give the stacks, as in --stacks "B3 C2 D3 E5".

*--sets A,B*
	Play with only these sets of cards from the catalog. Default: all.

*--columns N*
	The number of columns to deal, from 1 to 7. Default: 7, or fewer for a small
	deck.

*--waste-piles N*
	The number of Waste piles, from 1 to 5. Default: 1.

*--open-tableau*
	Deal every card in the Tableau (the columns) face up.

*--same-letter*
	Also allow a card to be placed on another with the same letter.

*--deals N*
	How many deals to try to solve. Default: 1000.

*--nodes N*
	Give up on a deal after trying this many positions. Default: 5000000 for
	*timeline solve*, and 500000 for *timeline odds*.

*--memory N*
	The most memory to use in solving one deal, in megabytes (MiB). Default:
	256.

*--threads N*
	How many calculations to run at once. Default: one for each processor core.

*-o, --output FILE*
	Save to this .xlsx, .csv or .json file.

For example:

```
steward timeline odds --catalog sample --deals 100 --waste-piles 2
```

## timeline record

*steward timeline record NAME [OPTION...]*

Record a game that was played with real cards.

*NAME*
	The player's name.

*--won*
	Record a win: the whole Timeline was completed.

*--placed N*
	How many cards were placed in the Timeline.

*--cards N*
	How many cards were in play.

*--date DATE*
	The date of the game, such as 2027-03-06. Default: today.

*--correct*
	Replace the latest recorded game, or the one chosen with --game.

*--game N*
	With --correct, the number of the game to replace.

*--same KNOWN*
	Confirm that a similar new name means this known child or group. To say
	which new name, write NEW=KNOWN. Can be repeated.

*--different NEW*
	Confirm that this new name is a different child or group, although it looks
	like a known one. Can be repeated.

For example:

```
steward timeline record Ann --won
steward timeline record Ben --placed 31
```

## timeline remove

*steward timeline remove GAME [OPTION...]*

Remove a recorded game.

*GAME*
	The number of the game, as shown by *results --games*.

For example:

```
steward timeline remove 3
```

## timeline results

*steward timeline results [OPTION...]*

Show the ranking and the games played, from your recorded games or from an
event. It takes *--csv*.

*--games*
	List each game played instead of the ranking.

*--since DATE*
	Include only what was played on or after this date, such as 2027-01-01.

*--until DATE*
	Include only what was played on or before this date.

*--names STYLE*
	How to show names: in full (Ann Lee), with an initial (Ann L.) or by first
	name (Ann). Default: full. Choices: full, initial or first.

*-o, --output FILE*
	Save to this .xlsx, .csv or .json file.

For example:

```
steward timeline results
steward timeline results --games --since 2027-01-01
```

# SEE ALSO

*steward*(1), *steward-saints*(1)
