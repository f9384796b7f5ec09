# A Basic match with invented cards: steward match resolve basic.yaml --catalog sample
format: basic
players:
  - {name: Ada, deck: ../../decks/basic/good-company.txt}
  - {name: Ben, deck: ../../decks/basic/showtime.txt}
games:
  - plays:
      - location: Reed Marshes
        character: Builder
        partner: Roof Raisers
        action: Bake Sale
        power_ups: [Cookie Trays, Posters]
        resources: [Pocket Gospels, Sand Filter, Mosquito Nets, Canoe]
      - location: Terrace Hills
        character: Artist
        partner: Word Weavers
        action: Talent Show
        power_ups: [Microphone, Posters, Glitter]
        resources: [Boots, School Lunches, Rain Barrel, Study Bibles]
  - plays:
      - location: Saffron Plains
        character: Storyteller
        partner: Classroom Friends
        action: Bake Sale
        power_ups: [Cookie Trays, Posters]
        resources: [Seed Packets, Satchels, Picture Bibles]
      - location: Lantern City
        character: Cook
        partner: Soup Kitchen Crew
        action: Talent Show
        power_ups: [Microphone, Posters, Glitter]
        resources: [Pencils, Picture Bibles, Sand Filter, School Lunches]
