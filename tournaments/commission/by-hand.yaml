# The first rounds of a game that was shuffled by hand, so every card is named as it turns up.
# An invented game: replay it with --catalog sample.
game: commission
players:
  - name: Ann
    leader: Neria the Bold
    location: Gull Harbour
    members: [Baker, Cook, Harpist, Mason, Potter, Weaver]
    hand: Market Stall
  - name: Ben
    leader: Amiel the Elder
    location: Reed Marsh
    members: [Barber, Carter, Courier, Miller, Nurse, Tailor]
    hand: Bread for All
rounds:
  - round: 1
    drawn: Good Harvest
    actions:
      - {by: Ann, play: Market Stall}
      - {by: Ann, outreach: [Neria the Bold, Potter], drawn: [Pilot, Day of Rest, Cooper]}
      - {by: Ann, pray: [Harpist, Cook], blessings: 1, drawn: Ready Tongue, choose: Neria the Bold}
      - {by: Ben, discern: Amiel the Elder, drawn: Grumbling}
      - {by: Ben, intercede: [Barber, Carter], against: Grumbling}
      - {by: Ben, send: [Courier, Bread for All], to: Ann}
  - round: 2
    drawn: Wary Town
    event:
      - {by: Ann, rotate: [Potter, Harpist]}
      - {by: Ben, rotate: [Barber, Carter]}
    actions:
      - {by: Ben, outreach: Miller, drawn: [Goldsmith, Porter]}
      - by: Ben
        talent: Tailor
        cost: exhaust
        adjust: spirit +1
        reason: the Talent on our copy of Tailor, which the catalog lacks
