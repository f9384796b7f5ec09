# Every card here is invented, to try the program with. None is the publisher's, and none shows a real person.
game: revival
name: Invented Rise of Revival samples
invented: true
cards:
  - name: Amber Dunes
    type: location
    partners: [Well Diggers, Flying Medics]
    resources: [Water Jugs, Deep Well, Shade Cloth, Pocket Gospels, Goats, Bandages]
  - name: Cloud Forest
    type: location
    partners: [Trail Guides, Word Weavers]
    resources: [Boots, Audio Bibles, Mosquito Nets, Seed Packets, Tin Roof, Pencils]
  - name: Coral Atoll
    type: location
    partners: [Harbour Pilots, Well Diggers]
    resources: [Canoe, Rain Barrel, Picture Bibles, Tarpaulins, Bandages, Library Box]
  - name: Copper Canyon Camp
    type: location
    partners: [Trail Guides, Roof Raisers]
    resources: [Motorbike, Water Jugs, Blankets, Pocket Gospels, Chalkboard, Bean Sacks]
  - name: Frost Harbour
    type: location
    partners: [Harbour Pilots, Soup Kitchen Crew]
    resources: [Blankets, Bean Sacks, Supply Truck, Study Bibles, Vitamins, Pencils]
  - name: Lantern City
    type: location
    partners: [Soup Kitchen Crew, Classroom Friends, Word Weavers]
    resources: [School Lunches, Picture Bibles, Pencils, Eyeglasses, Sand Filter, Meeting Hall]
  - name: Mango Coast
    type: location
    partners: [Flying Medics, Harbour Pilots]
    resources: [Mosquito Nets, Sand Filter, Canoe, Seed Packets, Audio Bibles, Satchels]
  - name: Reed Marshes
    type: location
    partners: [Flying Medics, Roof Raisers]
    resources: [Canoe, Mosquito Nets, Tarpaulins, Pocket Gospels, Sand Filter, Goats]
  - name: Saffron Plains
    type: location
    partners: [Well Diggers, Classroom Friends]
    resources: [Deep Well, Seed Packets, Satchels, Cargo Bike, Picture Bibles, Shade Cloth]
  - name: Snowcap Pass
    type: location
    partners: [Trail Guides]
    resources: [Boots, Blankets, Vitamins, Audio Bibles, Bean Sacks, Tin Roof]
  - name: Terrace Hills
    type: location
    partners: [Word Weavers, Roof Raisers]
    resources: [Study Bibles, Chalkboard, Rain Barrel, Cargo Bike, Boots, School Lunches]
  - name: Tin Town
    type: location
    partners: [Classroom Friends, Soup Kitchen Crew]
    resources: [Water Jugs, School Lunches, Bandages, Satchels, Tin Roof, Eyeglasses]

  - {name: Artist, type: character, value: 3, partners: [Word Weavers, The Village Translator]}
  - {name: Builder, type: character, value: 3, partners: [Roof Raisers, Well Diggers]}
  - {name: Cook, type: character, value: 4, partners: [Soup Kitchen Crew]}
  - {name: Drummer, type: character, value: 6}
  - {name: Explorer, type: character, value: 2, partners: [Trail Guides, Harbour Pilots, The Bush Pilot]}
  - {name: Gardener, type: character, value: 4, partners: [Well Diggers]}
  - {name: Helper, type: character, value: 3, partners: [Flying Medics, The River Nurse]}
  - {name: Storyteller, type: character, value: 4, partners: [Classroom Friends]}
  - {name: Silver Lookout, type: character, value: 4, metal: silver, partners: [Harbour Pilots]}
  - {name: Silver Runner, type: character, value: 5, metal: silver}
  - {name: Gold Inventor, type: character, value: 4, metal: gold, partners: [Roof Raisers]}
  - {name: Gold Shepherd, type: character, value: 5, metal: gold}

  - {name: Field Map, type: booster, characters: [Explorer]}
  - {name: Paintbox, type: booster, characters: [Artist]}
  - {name: Puppet, type: booster, characters: [Storyteller]}
  - {name: Tool Belt, type: booster, characters: [Builder, Gardener]}

  - {name: Classroom Friends, type: partner}
  - {name: Flying Medics, type: partner}
  - {name: Harbour Pilots, type: partner}
  - {name: Roof Raisers, type: partner}
  - {name: Soup Kitchen Crew, type: partner}
  - {name: Trail Guides, type: partner}
  - {name: Well Diggers, type: partner}
  - {name: Word Weavers, type: partner}

  - {name: The Bush Pilot, type: champion, bonus: 5, locations: [Amber Dunes, Cloud Forest, Snowcap Pass]}
  - {name: The River Nurse, type: champion, bonus: 5, locations: [Mango Coast, Reed Marshes, Coral Atoll]}
  - {name: The Street Teacher, type: champion, bonus: 5, locations: [Lantern City, Tin Town, Frost Harbour]}
  - {name: The Lamplighter, type: legend, bonus: 10, locations: [Copper Canyon Camp, Saffron Plains]}
  - {name: The Village Translator, type: legend, bonus: 10, locations: [Terrace Hills, Cloud Forest]}

  - {name: Bake Sale, type: action, value: 4, power_ups: [Cookie Trays, Posters]}
  - {name: Bike Wash, type: action, value: 5, power_ups: [Soap Suds, Posters]}
  - {name: Craft Stall, type: action, value: 3, power_ups: [Glitter, Folding Table]}
  - {name: Dog Walking, type: action, value: 7, power_ups: [Trainers]}
  - {name: Leaf Raking, type: action, value: 6, power_ups: [Work Gloves]}
  - {name: Talent Show, type: action, value: 2, power_ups: [Microphone, Posters, Glitter]}
  - {name: Bottle Return, type: action, value: 1, power_ups: [Work Gloves]}
  - {name: Penny Hunt, type: action, value: 1, power_ups: []}
  - {name: Pocket Money, type: action, value: 2, power_ups: []}
  - {name: Hundred-Lap Walk, type: super-action, value: 9, power_ups: [Trainers, Posters, Pledge Sheets]}
  - {name: Pancake Marathon, type: super-action, value: 8, power_ups: [Cookie Trays, Folding Table, Pledge Sheets]}
  - {name: Town Concert, type: super-action, value: 10, power_ups: [Microphone, Posters, Folding Table]}

  - {name: Cookie Trays, type: power-up}
  - {name: Folding Table, type: power-up}
  - {name: Glitter, type: power-up}
  - {name: Microphone, type: power-up}
  - {name: Pledge Sheets, type: power-up}
  - {name: Posters, type: power-up}
  - {name: Soap Suds, type: power-up}
  - {name: Trainers, type: power-up}
  - {name: Work Gloves, type: power-up}

  - {name: Double Booked, type: change-of-plans}
  - {name: Rained Off, type: change-of-plans}

  - {name: Water Jugs, type: resource, value: 2, resource_type: water}
  - {name: Sand Filter, type: resource, value: 5, resource_type: water}
  - {name: Rain Barrel, type: resource, value: 7, resource_type: water}
  - {name: Deep Well, type: resource, value: 14, resource_type: water}
  - {name: Seed Packets, type: resource, value: 2, resource_type: food}
  - {name: Bean Sacks, type: resource, value: 4, resource_type: food}
  - {name: School Lunches, type: resource, value: 6, resource_type: food}
  - {name: Goats, type: resource, value: 10, resource_type: food}
  - {name: Pocket Gospels, type: resource, value: 2, resource_type: scripture}
  - {name: Picture Bibles, type: resource, value: 4, resource_type: scripture}
  - {name: Audio Bibles, type: resource, value: 7, resource_type: scripture}
  - {name: Study Bibles, type: resource, value: 9, resource_type: scripture}
  - {name: Boots, type: resource, value: 3, resource_type: transport}
  - {name: Cargo Bike, type: resource, value: 6, resource_type: transport}
  - {name: Canoe, type: resource, value: 8, resource_type: transport}
  - {name: Motorbike, type: resource, value: 13, resource_type: transport}
  - {name: Supply Truck, type: resource, value: 18, resource_type: transport}
  - {name: Bandages, type: resource, value: 3, resource_type: health}
  - {name: Vitamins, type: resource, value: 4, resource_type: health}
  - {name: Mosquito Nets, type: resource, value: 5, resource_type: health}
  - {name: Eyeglasses, type: resource, value: 8, resource_type: health}
  - {name: Shade Cloth, type: resource, value: 3, resource_type: shelter}
  - {name: Blankets, type: resource, value: 4, resource_type: shelter}
  - {name: Tarpaulins, type: resource, value: 5, resource_type: shelter}
  - {name: Tin Roof, type: resource, value: 11, resource_type: shelter}
  - {name: Meeting Hall, type: resource, value: 16, resource_type: shelter}
  - {name: Pencils, type: resource, value: 1, resource_type: school}
  - {name: Satchels, type: resource, value: 4, resource_type: school}
  - {name: Chalkboard, type: resource, value: 6, resource_type: school}
  - {name: Library Box, type: resource, value: 9, resource_type: school}

  - {name: Water Fund, type: versatile, resource_type: water}
  - {name: Food Fund, type: versatile, resource_type: food}
  - {name: Scripture Fund, type: versatile, resource_type: scripture}
  - {name: Transport Fund, type: versatile, resource_type: transport}
  - {name: Health Fund, type: versatile, resource_type: health}
  - {name: Shelter Fund, type: versatile, resource_type: shelter}
  - {name: School Fund, type: versatile, resource_type: school}

  - {name: Dry Season, type: disaster, resource_type: water}
  - {name: Locusts, type: disaster, resource_type: food}
  - {name: Lost Shipment, type: disaster, resource_type: scripture}
  - {name: Mudslide, type: disaster, resource_type: transport}
  - {name: Power Cut, type: disaster, resource_type: health}
  - {name: Windstorm, type: disaster, resource_type: shelter}
  - {name: Leaky Ceiling, type: disaster, resource_type: school}

  - {name: Calm Skies, type: field-event, effects: [bar disaster]}
  - {name: Fuel Shortage, type: field-event, effects: [cost transport +2]}
  - {name: Good Harvest, type: field-event, effects: [cost food -1]}
  - {name: Long Delay, type: field-event, effects: [impact -3]}
  - {name: Matching Gift, type: field-event, effects: [impact +4]}
  - {name: Ordinary Day, type: field-event}
  - {name: Printing Day, type: field-event, effects: [cost scripture -1, cost school -1]}
  - {name: Steady Course, type: field-event, effects: [bar change-of-plans]}
