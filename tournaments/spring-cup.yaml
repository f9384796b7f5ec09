# yaml-language-server: $schema=../schemas/event.schema.json
# Two divisions with decks of invented cards. `event run --auto` plays it to the end.
name: Spring cup
seed: 11
catalog: sample
rules: {keep-apart: strong}
divisions:
  - {name: Juniors, format: basic, system: round-robin}
  - {name: Seniors, format: competitive, rounds: 3, cut: 4, third_place: true}
players:
  - {name: Abby, division: Juniors, deck: ../decks/basic/bargains.txt}
  - {name: Ben, division: Juniors, deck: ../decks/basic/first-deck.txt}
  - {name: Chloe, division: Juniors, deck: ../decks/basic/good-company.txt}
  - {name: Dev, division: Juniors, deck: ../decks/basic/showtime.txt}
  - {name: Esther, division: Juniors, deck: ../decks/basic/wide-net.txt}
  - {name: Femi, division: Seniors, deck: ../decks/competitive/all-rounder.txt, group: Adeyemi}
  - {name: Grace, division: Seniors, deck: ../decks/competitive/heroes.txt, group: Adeyemi}
  - {name: Hugo, division: Seniors, deck: ../decks/competitive/open-hands.txt, byes: [1]}
  - {name: Ines, division: Seniors, deck: ../decks/competitive/storm-front.txt}
  - {name: Jonah, division: Seniors, deck: ../decks/competitive/all-rounder.txt}
  - {name: Kiko, division: Seniors, deck: ../decks/competitive/heroes.txt}
  - {name: Leah, division: Seniors, deck: ../decks/competitive/open-hands.txt, sits_out: [2]}
