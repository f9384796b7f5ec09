# A learning game, played too carefully.
# An invented game: replay it with --catalog sample.
game: commission
seed: 1
players: [Ann]
learning: true
rounds:
  - round: 1
    actions:
      - {play: Bread for All}
      - {outreach: [Neria the Bold, Innkeeper, Cheese Maker], reveal: 2}
      - {pray: [Arena Fighter, Boat Builder, Jeweller], blessings: 1}
  - round: 2
    event:
      - {rotate: [Innkeeper, Arena Fighter, Boat Builder, Jeweller, Cheese Maker]}
    actions:
      - {outreach: [Neria the Bold, Innkeeper, Cheese Maker], reveal: 2}
      - {discern: [Mule Driver, Boat Builder]}
    troubles:
      - {resolve: Leaking Roof, choose: Armourer}
  - round: 3
    event:
      - {rotate: [Innkeeper, Armourer, Mule Driver, Boat Builder, Cheese Maker]}
    actions:
      - {outreach: [Neria the Bold, Innkeeper, Cheese Maker], reveal: 2}
      - {discern: [Mule Driver, Pilot]}
    troubles:
      - {resolve: Leaking Roof, choose: Sandal Maker}
  - round: 4
    event:
      - {rotate: [Innkeeper, Mule Driver, Cheese Maker, Sandal Maker]}
    actions:
      - {intercede: [Mule Driver, Boat Builder, Jeweller], against: [Overwork, Leaking Roof, Grumbling]}
      - {pray: [Sandal Maker, Oarsman, Arena Fighter], blessings: 1}
      - {play: Burden Lifted}
  - round: 5
    event:
      - {rotate: [Oarsman, Arena Fighter, Mule Driver, Boat Builder, Jeweller, Sandal Maker]}
    actions:
      - {outreach: [Neria the Bold, Olive Presser, Potter], reveal: 2}
      - {discern: [Mule Driver, Boat Builder], choose: Potter}
  - round: 6
    event:
      - {rotate: [Olive Presser, Mule Driver, Boat Builder, Pilot]}
    actions:
      - {discern: [Mule Driver, Pilot], choose: Beekeeper}
      - {intercede: [Boat Builder, Jeweller, Oarsman], against: [Loose Tongues, Bad Back]}
  - round: 7
    event:
      - {rotate: [Oarsman, Mule Driver, Boat Builder, Jeweller, Pilot]}
    actions:
      - {outreach: [Neria the Bold, Olive Presser, Beekeeper], reveal: 2}
      - {play: Day of Rest}
      - {intercede: [Mule Driver, Pilot], against: Cold Feet}
result: lost
