# A church reaches out and never looks at its Troubles.
# An invented game: replay it with --catalog sample.
game: commission
seed: 1
players: [Ann]
rounds:
  - round: 1
    choose: Arena Fighter
    event:
      - {rotate: Arena Fighter}
    actions:
      - {play: Bread for All}
      - {outreach: [Neria the Bold, Innkeeper, Cheese Maker], reveal: 3}
      - {outreach: [Oarsman, Arena Fighter, Boat Builder], reveal: 3}
  - round: 2
    event:
      - {rotate: [Innkeeper, Oarsman, Arena Fighter, Boat Builder]}
    actions:
      - {outreach: [Neria the Bold, Innkeeper, Armourer], reveal: 3}
      - {play: House Visits}
      - {outreach: [Sandal Maker, Oarsman, Arena Fighter], reveal: 3}
      - {play: Day of Rest}
      - {outreach: [Innkeeper, Cheese Maker, Armourer], reveal: 3}
result: lost
