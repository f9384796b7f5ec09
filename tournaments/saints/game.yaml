# A short game with part of a deck, written down as it was played. It needs no catalog.
# The roles and artifacts are invented.
rules: {final-turns: 1}
players:
  - name: Ann
    role: {name: The Scribe, stacks: [B, C], artifact: Quill}
    cards: A1/4 A2 B1/3 B2 C1/2 D1/3 E1/5 E2 F1/3
  - name: Ben
    role: {name: The Teacher, stacks: [E, F], artifact: Slate}
    colour: red
    cards: A3 B3 D2 D3 E3 E4 F2
    artifacts: [Quill, Slate]
deck: 4
turns:
  - player: Ann
    drew: C 2/2
    take: {card: B 3/3, from: Ben, wager: F 1/3, answer: right}
  - player: Ben
    drew: E 5/5
    draw: wrong
  - player: Ann
    drew: A 4/4
    trade: {with: Ben, give: [E 1/5, E 2/5], get: [A 3/4, Quill]}
  - player: Ben
    drew: F 3/3
    take: {card: F 1/3, wager: D 2/3, answer: wrong}
  - player: Ann
    take: {card: D 3/3, wager: F 1/3, answer: wrong}
  - player: Ben
