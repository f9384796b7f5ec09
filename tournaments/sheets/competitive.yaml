# A Competitive match with invented cards: steward match resolve competitive.yaml --catalog sample
format: competitive
players:
  - {name: Ada, deck: ../../decks/competitive/all-rounder.txt}
  - {name: Ben, deck: ../../decks/competitive/storm-front.txt}
games:
  - field_event: Good Harvest
    plays:
      - location: Copper Canyon Camp
        character: Gold Shepherd
        partner: Trail Guides
        action: Hundred-Lap Walk
        resources: [Water Jugs, Pocket Gospels, Bean Sacks]
        retrieve: Hundred-Lap Walk
      - location: Amber Dunes
        character: Helper
        partner: Flying Medics
        action: Bake Sale
        change_of_plans: {card: Rained Off, action: Penny Hunt}
        power_ups: [Cookie Trays, Posters]
        resources:
          - Water Jugs
          - Pocket Gospels
          - Bandages
          - {card: Shelter Fund, as: Shade Cloth}
          - {card: Water Fund, as: Deep Well}
        disasters: [Locusts]
  - field_event: Ordinary Day
    plays:
      - location: Lantern City
        character: Cook
        partner: Soup Kitchen Crew
        action: Hundred-Lap Walk
        power_ups: [Trainers, Posters, Pledge Sheets]
        resources: [Pencils, Picture Bibles, Sand Filter, School Lunches, {card: Health Fund, as: Eyeglasses}]
      - location: Frost Harbour
        character: Silver Lookout
        partner: Harbour Pilots
        action: Bike Wash
        power_ups: [Soap Suds, Posters]
        resources: [Pencils, Blankets, {card: Food Fund, as: Bean Sacks}, {card: Health Fund, as: Vitamins}]
  - field_event: Matching Gift
    plays:
      - location: Coral Atoll
        character: Explorer
        booster: Field Map
        partner: Harbour Pilots
        action: Bike Wash
        power_ups: [Soap Suds, Posters]
        resources:
          - Bandages
          - {card: Scripture Fund, as: Picture Bibles}
          - {card: Shelter Fund, as: Tarpaulins}
          - {card: Water Fund, as: Rain Barrel}
          - {card: Transport Fund, as: Canoe}
      - location: Terrace Hills
        character: Drummer
        action: Town Concert
        power_ups: [Microphone, Posters, Folding Table]
        adjustment: {impact: -2, reason: took back a card}
        resources:
          - Boots
          - {card: School Fund, as: Chalkboard}
          - {card: Scripture Fund, as: Study Bibles}
