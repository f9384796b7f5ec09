# yaml-language-server: $schema=../schemas/event.schema.json
# An evening with no catalog and no deck lists. Round 1 was paired on paper; `event run` records it and pairs
# round 2. Add the next results here and run it again.
name: League night
seed: 2027
rounds: 3
players:
  - Abby
  - {name: Ben, group: Okafor}
  - {name: Chloe, group: Okafor}
  - {name: Dev, table: 1}
  - Esther
  - {name: Femi, drop_after: 1}
  - Grace
results:
  - {round: 1, player1: Abby, player2: Ben, score: 2-1}
  - {round: 1, player1: Chloe, player2: Dev, score: 0-2}
  - {round: 1, player1: Esther, player2: Femi, score: 1-1-1}
