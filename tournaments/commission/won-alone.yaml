# One player empties the World Deck.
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
      - {outreach: [Neria the Bold, Innkeeper, Cheese Maker], reveal: 4}
      - {discern: [Boat Builder, Jeweller]}
    troubles:
      - {resolve: Leaking Roof, choose: Arena Fighter}
  - round: 2
    event:
      - {rotate: [Innkeeper, Arena Fighter, Boat Builder, Jeweller, Cheese Maker]}
    actions:
      - {outreach: [Neria the Bold, Innkeeper, Cheese Maker], reveal: 5}
      - {play: Day of Rest}
      - {discern: [Mule Driver, Pilot]}
    troubles:
      - {resolve: Leaking Roof, choose: Sandal Maker}
  - round: 3
    event:
      - {rotate: [Mule Driver, Sandal Maker, Pilot]}
    actions:
      - {outreach: [Neria the Bold, Olive Presser, Potter], reveal: 5}
      - {play: Market Stall}
      - {discern: [Mule Driver, Pilot], choose: Beekeeper}
    troubles:
      - {resolve: Leaking Roof, choose: Laundress}
  - round: 4
    event:
      - {rotate: [Potter, Olive Presser, Mule Driver, Laundress]}
    actions:
      - {outreach: [Neria the Bold, Olive Presser, Potter], reveal: 2}
      - {play: House Visits}
      - {discern: [Mule Driver, Midwife], choose: Surveyor}
    troubles:
      - {resolve: Leaking Roof, choose: Surveyor}
result: won
