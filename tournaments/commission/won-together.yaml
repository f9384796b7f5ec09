# Two churches win on the Challenge side, without the mature cards.
# An invented game: replay it with --catalog sample.
game: commission
seed: 1
players: [Ann, Ben]
mature: false
rounds:
  - round: 1
    choose: [Brick Maker, Money Changer]
    event:
      - {by: Ann, rotate: Brick Maker}
      - {by: Ben, rotate: Money Changer}
    actions:
      - {by: Ann, play: Honest Talk}
      - {by: Ann, outreach: [Neria the Bold, Brick Maker, Ferryman], reveal: 5}
      - {by: Ann, pray: [Water Carrier, Carter, Harpist], blessings: 1}
      - {by: Ben, outreach: [Porter, Basket Maker, Tullo the Builder], reveal: 5}
      - {by: Ben, play: Market Stall}
      - {by: Ben, play: Day of Rest}
      - {by: Ben, play: Bread for All}
      - {by: Ben, discern: Pilot, choose: [Quick Word, Money Changer]}
  - round: 2
    event:
      - {by: Ann, rotate: [Water Carrier, Ferryman, Carter, Brick Maker]}
      - {by: Ben, rotate: Pilot}
    actions:
      - {by: Ann, send: Potter, to: Ben}
      - {by: Ann, outreach: [Neria the Bold, Brick Maker, Engraver], reveal: 5}
      - {by: Ann, play: Bread for All}
      - {by: Ann, discern: [Carter, Weaver], choose: Quick Word}
      - {by: Ben, outreach: [Porter, Basket Maker, Perfumer], reveal: 4}
      - {by: Ben, discern: Pilot}
      - {by: Ben, talent: Tullo the Builder}
      - {by: Ben, pray: [Candle Maker, Money Changer, Poet], blessings: 1}
      - {by: Ben, play: Burden Lifted, choose: Grumbling}
  - round: 3
    event:
      - {by: Ann, rotate: [Engraver, Weaver, Carter, Brick Maker, Harpist]}
      - {by: Ben, rotate: [Basket Maker, Porter, Perfumer, Candle Maker]}
    actions:
      - {by: Ann, outreach: [Neria the Bold, Brick Maker, Engraver], reveal: 5}
      - {by: Ann, intercede: Carter, against: Overwork}
      - {by: Ben, outreach: [Porter, Basket Maker, Perfumer], reveal: 5}
      - {by: Ben, play: Welcome Supper}
      - {by: Ben, discern: Goldsmith}
  - round: 4
    event:
      - {by: Ann, rotate: [Engraver, Carter, Brick Maker]}
      - {by: Ben, rotate: [Basket Maker, Porter, Perfumer]}
    actions:
      - {by: Ann, outreach: [Neria the Bold, Brick Maker, Engraver], reveal: 5}
      - {by: Ann, play: House Visits}
      - {by: Ann, outreach: [Cook, Night Watchman, Ferryman], reveal: 3}
      - {by: Ann, discern: [Carter, Surveyor]}
      - {by: Ben, intercede: [Door Keeper, Perfumer], against: [Sharp Words, Bad Back]}
      - {by: Ben, talent: Tullo the Builder}
      - {by: Ben, intercede: [Mason, Potter, Coppersmith], against: [Sharp Words, Locked Gates]}
    troubles:
      - {by: Ann, resolve: Leaking Roof, choose: Quarryman}
result: won
