# Invented cards for trying The Great Commission. Every name, number and effect is made up: none is the
# publisher's. They serve four players, with or without the mature cards, and use the whole effect vocabulary.
game: commission
name: Invented sample
invented: true
cards:
  # People
  - {name: Armourer, type: person, faith: 3, wisdom: 1, resistance: 3, recovery_cost: 1, ethnicity: jewish}
  - {name: Baker, type: person, faith: 1, wisdom: 1, resistance: 2, recovery_cost: 2, ethnicity: gentile,
     effects: [commission to spirit +1]}
  - {name: Barber, type: person, faith: 2, wisdom: 1, resistance: 1, recovery_cost: 1, ethnicity: jewish}
  - {name: Basket Maker, type: person, faith: 4, wisdom: 2, resistance: 2, recovery_cost: 2, ethnicity: gentile}
  - {name: Beekeeper, type: person, faith: 4, wisdom: 3, resistance: 2, recovery_cost: 2, ethnicity: gentile,
     effects: [commission to encourage 1 up to 2]}
  - {name: Boat Builder, type: person, faith: 1, wisdom: 2, resistance: 2, recovery_cost: 1, ethnicity: gentile}
  - {name: Brick Maker, type: person, faith: 4, wisdom: 1, resistance: 2, recovery_cost: 3, ethnicity: gentile}
  - {name: Camel Driver, type: person, faith: 1, wisdom: 1, resistance: 1, recovery_cost: 2, ethnicity: gentile,
     keywords: [traveller]}
  - {name: Candle Maker, type: person, faith: 3, wisdom: 1, resistance: 1, recovery_cost: 2, ethnicity: gentile}
  - {name: Carter, type: person, faith: 2, wisdom: 3, resistance: 3, recovery_cost: 2, ethnicity: gentile}
  - {name: Cheese Maker, type: person, faith: 3, wisdom: 1, resistance: 1, recovery_cost: 2, ethnicity: jewish}
  - {name: Cloth Dyer, type: person, faith: 1, wisdom: 3, resistance: 2, recovery_cost: 1, ethnicity: jewish}
  - {name: Cobbler, type: person, faith: 3, wisdom: 2, resistance: 2, recovery_cost: 2, ethnicity: jewish}
  - {name: Cook, type: person, faith: 4, wisdom: 3, resistance: 2, recovery_cost: 2, ethnicity: jewish}
  - {name: Cooper, type: person, faith: 1, wisdom: 4, resistance: 2, recovery_cost: 3, ethnicity: gentile}
  - {name: Coppersmith, type: person, faith: 2, wisdom: 2, resistance: 3, recovery_cost: 1, ethnicity: jewish}
  - {name: Courier, type: person, faith: 4, wisdom: 2, resistance: 2, recovery_cost: 2, ethnicity: gentile,
     keywords: [traveller], effects: [on send spirit +1]}
  - {name: Date Grower, type: person, faith: 3, wisdom: 4, resistance: 4, recovery_cost: 2, ethnicity: gentile}
  - {name: Dock Hand, type: person, faith: 2, wisdom: 1, resistance: 2, recovery_cost: 1, ethnicity: gentile}
  - {name: Door Keeper, type: person, faith: 1, wisdom: 3, resistance: 3, recovery_cost: 1, ethnicity: gentile,
     effects: [commission to welcome 1]}
  - {name: Engraver, type: person, faith: 4, wisdom: 2, resistance: 2, recovery_cost: 2, ethnicity: gentile}
  - {name: Ferryman, type: person, faith: 3, wisdom: 2, resistance: 2, recovery_cost: 2, ethnicity: jewish,
     keywords: [traveller]}
  - {name: Fig Seller, type: person, faith: 3, wisdom: 1, resistance: 2, recovery_cost: 2, ethnicity: gentile}
  - {name: Flute Player, type: person, faith: 2, wisdom: 2, resistance: 3, recovery_cost: 1, ethnicity: gentile,
     effects: [exhaust to draw 1 blessing]}
  - {name: Fuller, type: person, faith: 3, wisdom: 2, resistance: 3, recovery_cost: 2, ethnicity: gentile}
  - {name: Gardener, type: person, faith: 4, wisdom: 2, resistance: 4, recovery_cost: 2, ethnicity: gentile}
  - {name: Glass Blower, type: person, faith: 3, wisdom: 2, resistance: 3, recovery_cost: 2, ethnicity: gentile}
  - {name: Goatherd, type: person, faith: 4, wisdom: 1, resistance: 3, recovery_cost: 3, ethnicity: gentile}
  - {name: Goldsmith, type: person, faith: 2, wisdom: 4, resistance: 4, recovery_cost: 2, ethnicity: jewish}
  - {name: Grain Dealer, type: person, faith: 2, wisdom: 3, resistance: 1, recovery_cost: 3, ethnicity: gentile}
  - {name: Harpist, type: person, faith: 1, wisdom: 1, resistance: 1, recovery_cost: 2, ethnicity: jewish,
     effects: [on pray spirit +1]}
  - {name: Herbalist, type: person, faith: 4, wisdom: 4, resistance: 4, recovery_cost: 3, ethnicity: gentile,
     effects: [commission to ready 1 up to 2]}
  - {name: Innkeeper, type: person, faith: 3, wisdom: 1, resistance: 2, recovery_cost: 1, ethnicity: gentile,
     effects: [exhaust to welcome all]}
  - {name: Interpreter, type: person, faith: 3, wisdom: 1, resistance: 3, recovery_cost: 2, ethnicity: gentile,
     keywords: [teacher], effects: [on outreach resistance -1 per gentile]}
  - {name: Jeweller, type: person, faith: 1, wisdom: 2, resistance: 1, recovery_cost: 1, ethnicity: gentile}
  - {name: Lamp Lighter, type: person, faith: 2, wisdom: 1, resistance: 1, recovery_cost: 2, ethnicity: gentile,
     effects: [on discern wisdom +2]}
  - {name: Laundress, type: person, faith: 2, wisdom: 1, resistance: 1, recovery_cost: 2, ethnicity: jewish}
  - {name: Letter Writer, type: person, faith: 1, wisdom: 4, resistance: 3, recovery_cost: 2, ethnicity: jewish,
     keywords: [teacher], effects: [commission to spirit +1 in any church]}
  - {name: Map Maker, type: person, faith: 4, wisdom: 1, resistance: 2, recovery_cost: 3, ethnicity: jewish,
     effects: [on outreach resistance -1]}
  - {name: Mason, type: person, faith: 2, wisdom: 3, resistance: 2, recovery_cost: 3, ethnicity: gentile}
  - {name: Midwife, type: person, faith: 3, wisdom: 4, resistance: 2, recovery_cost: 3, ethnicity: jewish,
     effects: [on recover encourage 1 up to 3]}
  - {name: Miller, type: person, faith: 2, wisdom: 2, resistance: 3, recovery_cost: 1, ethnicity: gentile}
  - {name: Money Changer, type: person, faith: 3, wisdom: 2, resistance: 3, recovery_cost: 3, ethnicity: jewish}
  - {name: Mosaic Layer, type: person, faith: 2, wisdom: 2, resistance: 2, recovery_cost: 1, ethnicity: jewish}
  - {name: Mule Driver, type: person, faith: 1, wisdom: 3, resistance: 2, recovery_cost: 1, ethnicity: gentile,
     keywords: [traveller]}
  - {name: Net Mender, type: person, faith: 3, wisdom: 2, resistance: 3, recovery_cost: 2, ethnicity: jewish}
  - {name: Night Watchman, type: person, faith: 4, wisdom: 1, resistance: 2, recovery_cost: 3, ethnicity: jewish,
     effects: [exhaust to discern 1]}
  - {name: Nurse, type: person, faith: 3, wisdom: 4, resistance: 2, recovery_cost: 3, ethnicity: jewish,
     effects: [commission to encourage 2 up to 1]}
  - {name: Oarsman, type: person, faith: 2, wisdom: 2, resistance: 1, recovery_cost: 1, ethnicity: jewish}
  - {name: Olive Presser, type: person, faith: 4, wisdom: 2, resistance: 3, recovery_cost: 2, ethnicity: jewish}
  - {name: Perfumer, type: person, faith: 4, wisdom: 4, resistance: 3, recovery_cost: 3, ethnicity: jewish}
  - {name: Pilot, type: person, faith: 3, wisdom: 4, resistance: 4, recovery_cost: 3, ethnicity: jewish,
     keywords: [traveller], effects: [exhaust to actions +1]}
  - {name: Ploughman, type: person, faith: 2, wisdom: 1, resistance: 1, recovery_cost: 2, ethnicity: jewish}
  - {name: Poet, type: person, faith: 2, wisdom: 3, resistance: 2, recovery_cost: 2, ethnicity: gentile,
     keywords: [teacher], effects: [on outreach faith +1 per jewish]}
  - {name: Porter, type: person, faith: 4, wisdom: 1, resistance: 3, recovery_cost: 2, ethnicity: jewish,
     effects: [exhaust to bonus 1 recover]}
  - {name: Potter, type: person, faith: 4, wisdom: 3, resistance: 3, recovery_cost: 2, ethnicity: jewish}
  - {name: Quarryman, type: person, faith: 2, wisdom: 1, resistance: 1, recovery_cost: 2, ethnicity: gentile}
  - {name: Reaper, type: person, faith: 2, wisdom: 2, resistance: 3, recovery_cost: 2, ethnicity: gentile}
  - {name: Road Builder, type: person, faith: 1, wisdom: 2, resistance: 1, recovery_cost: 2, ethnicity: jewish}
  - {name: Rope Maker, type: person, faith: 4, wisdom: 3, resistance: 3, recovery_cost: 2, ethnicity: jewish}
  - {name: Saddler, type: person, faith: 2, wisdom: 1, resistance: 1, recovery_cost: 1, ethnicity: jewish}
  - {name: Sail Maker, type: person, faith: 1, wisdom: 1, resistance: 1, recovery_cost: 1, ethnicity: jewish}
  - {name: Salt Trader, type: person, faith: 1, wisdom: 4, resistance: 1, recovery_cost: 3, ethnicity: gentile,
     keywords: [traveller]}
  - {name: Sandal Maker, type: person, faith: 3, wisdom: 1, resistance: 1, recovery_cost: 2, ethnicity: jewish}
  - {name: Schoolteacher, type: person, faith: 3, wisdom: 1, resistance: 2, recovery_cost: 1, ethnicity: gentile,
     keywords: [teacher], effects: [on intercede wisdom +1 per keyword teacher]}
  - {name: Sheep Shearer, type: person, faith: 1, wisdom: 4, resistance: 1, recovery_cost: 2, ethnicity: gentile}
  - {name: Spice Seller, type: person, faith: 1, wisdom: 1, resistance: 1, recovery_cost: 1, ethnicity: jewish}
  - {name: Spinner, type: person, faith: 4, wisdom: 4, resistance: 5, recovery_cost: 4, ethnicity: gentile}
  - {name: Stable Hand, type: person, faith: 2, wisdom: 2, resistance: 2, recovery_cost: 1, ethnicity: jewish}
  - {name: Surveyor, type: person, faith: 2, wisdom: 3, resistance: 1, recovery_cost: 2, ethnicity: gentile,
     effects: [commission to allow outreach]}
  - {name: Tailor, type: person, faith: 3, wisdom: 1, resistance: 1, recovery_cost: 1, ethnicity: gentile}
  - {name: Thatcher, type: person, faith: 4, wisdom: 1, resistance: 2, recovery_cost: 2, ethnicity: gentile}
  - {name: Vine Dresser, type: person, faith: 4, wisdom: 2, resistance: 4, recovery_cost: 3, ethnicity: jewish}
  - {name: Water Carrier, type: person, faith: 2, wisdom: 1, resistance: 1, recovery_cost: 1, ethnicity: gentile,
     effects: [on action faith +1]}
  - {name: Weaver, type: person, faith: 1, wisdom: 2, resistance: 1, recovery_cost: 1, ethnicity: gentile}
  - {name: Well Digger, type: person, faith: 1, wisdom: 4, resistance: 2, recovery_cost: 2, ethnicity: jewish}
  - {name: Arena Fighter, type: person, faith: 2, wisdom: 2, resistance: 2, recovery_cost: 1, ethnicity: gentile,
     mature: true}
  - {name: Highway Robber, type: person, faith: 3, wisdom: 2, resistance: 3, recovery_cost: 2, ethnicity: gentile,
     mature: true}

  # Named People
  - {name: Amiel the Elder, type: named-person, faith: 3, wisdom: 4, recovery_cost: 3, ethnicity: jewish,
     keywords: [teacher], effects: [on discern wisdom +2]}
  - {name: Corvina the Host, type: named-person, faith: 3, wisdom: 3, recovery_cost: 2, ethnicity: gentile,
     effects: [commission to welcome 2, exhaust to spirit +2]}
  - {name: Doron the Envoy, type: named-person, faith: 4, wisdom: 2, recovery_cost: 3, ethnicity: gentile,
     keywords: [apostle, traveller], effects: [commission to encourage 1 up to 4 in any church]}
  - {name: Liora the Singer, type: named-person, faith: 4, wisdom: 3, recovery_cost: 3, ethnicity: jewish,
     keywords: [apostle], effects: [on pray spirit +1 in every church]}
  - {name: Neria the Bold, type: named-person, faith: 5, wisdom: 1, recovery_cost: 4, ethnicity: jewish,
     effects: [on outreach team +1]}
  - {name: Tullo the Builder, type: named-person, faith: 3, wisdom: 3, recovery_cost: 3, ethnicity: gentile,
     effects: [exhaust to bonus 1]}

  # Activities
  - {name: Bread for All, type: activity, copies: 2, effects: [spirit +2]}
  - {name: Day of Rest, type: activity, copies: 2, effects: [encourage all up to 2]}
  - {name: Early Start, type: activity, copies: 2, effects: [actions +1]}
  - {name: Honest Talk, type: activity, copies: 2, effects: [discern 1]}
  - {name: House Visits, type: activity, copies: 2, effects: [bonus 1 outreach]}
  - {name: Making Peace, type: activity, copies: 2, effects: [discard 1]}
  - {name: Market Stall, type: activity, copies: 2, effects: [resistance -2]}
  - {name: Quick Word, type: activity, copies: 2, effects: [immediate stop]}
  - {name: Relief Parcel, type: activity, copies: 2, effects: [spirit +2 in any church]}
  - {name: Secret Meeting, type: activity, copies: 2, effects: [allow pray, allow outreach]}
  - {name: Welcome Supper, type: activity, copies: 2, effects: [welcome all]}
  - {name: Visit to the Dungeon, type: activity, mature: true, effects: [draw 1 world]}

  # Troubles
  - {name: Bad Back, type: trouble, faith: 3, wisdom: 3, copies: 2, effects: [attach, faith -2]}
  - {name: Cold Feet, type: trouble, faith: 3, copies: 2, effects: [on outreach faith -2]}
  - {name: Crossed Wires, type: trouble, wisdom: 3, copies: 2, effects: [wisdom -1]}
  - {name: Endless Meetings, type: trouble, wisdom: 4, copies: 2, effects: [actions -1]}
  - {name: Grumbling, type: trouble, faith: 2, wisdom: 2, copies: 4, effects: [spirit -1]}
  - {name: Homesick, type: trouble, faith: 4, wisdom: 5, effects: [immediate once return 1 up to 2]}
  - {name: Leaking Roof, type: trouble, wisdom: 2, copies: 3, effects: [commission 1]}
  - {name: Locked Gates, type: trouble, faith: 5, wisdom: 4, effects: [bar outreach]}
  - {name: Loose Tongues, type: trouble, wisdom: 3, copies: 2, effects: [once draw 1 trouble]}
  - {name: Overwork, type: trouble, faith: 4, wisdom: 3, copies: 2, effects: [attach leader, exhaust bearer]}
  - {name: Sharp Words, type: trouble, faith: 3, wisdom: 4, copies: 2, effects: [immediate spirit -1]}
  - {name: Spoilt Stores, type: trouble, copies: 2, effects: [immediate once spirit -1]}
  - {name: Ambush, type: trouble, mature: true, effects: [immediate once kill 1]}
  - {name: Wasting Fever, type: trouble, faith: 5, mature: true, effects: [attach, kill bearer]}

  # Blessings
  - {name: Glad Morning, type: blessing, kind: intervention, copies: 2, effects: [spirit +2]}
  - {name: Open Road, type: blessing, kind: intervention, effects: [allow outreach, resistance -1]}
  - {name: Second Wind, type: blessing, kind: intervention, copies: 2, effects: [ready 1 up to 3]}
  - {name: Clear Sight, type: blessing, kind: gifting, copies: 2, effects: [wisdom +2]}
  - {name: Kind Heart, type: blessing, kind: gifting, copies: 2, effects: [spirit +1]}
  - {name: Ready Tongue, type: blessing, kind: gifting, copies: 2, effects: [on outreach faith +2]}
  - {name: Breath Restored, type: blessing, kind: miracle, effects: [resurrect 1]}
  - {name: Burden Lifted, type: blessing, kind: miracle, copies: 2, effects: [discard 1]}
  - {name: Unseen Shield, type: blessing, kind: miracle, copies: 2, effects: [stop]}

  # Events
  - {name: Fair Winds, type: event, period: early, tone: good, effects: [bonus 1 send]}
  - {name: Good Harvest, type: event, period: early, tone: good, effects: [spirit +1]}
  - {name: Market Day, type: event, period: early, tone: good, effects: [resistance -2]}
  - {name: Heavy Tolls, type: event, period: early, tone: bad, effects: [bar send]}
  - {name: Long Drought, type: event, period: early, tone: bad, effects: [commission 1]}
  - {name: Wary Town, type: event, period: early, tone: bad, effects: [resistance +2]}
  - {name: Letter from Afar, type: event, period: later, tone: good, effects: [draw 1 blessing]}
  - {name: New Highway, type: event, period: later, tone: good, effects: [spirit +1 per keyword traveller]}
  - {name: Quiet Years, type: event, period: later, tone: good, effects: [actions +1]}
  - {name: Curfew, type: event, period: later, tone: bad, effects: [bar pray]}
  - {name: Hard Winter, type: event, period: later, tone: bad, effects: [exhaust leader]}
  - {name: Night Raids, type: event, period: later, tone: bad, mature: true, effects: [kill 1]}

  # Locations
  - {name: Cedar Ridge, type: location, effects: [standard wisdom +1, challenge on discern wisdom +1]}
  - {name: Gull Harbour, type: location, effects: [standard resistance -1, challenge on send spirit +1]}
  - {name: Reed Marsh, type: location, effects: [standard spirit +1, challenge on pray spirit +1]}
  - {name: Salt Crossing, type: location, effects: [on outreach faith +1, challenge wisdom -1]}
  - {name: Three Wells, type: location, effects: [standard encourage all up to 1, challenge on recover spirit +1]}
