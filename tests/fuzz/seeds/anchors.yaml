game: commission
name: Small
cards:
  - &plain {name: Potter, type: person, faith: 2, wisdom: 1, resistance: 2, recovery_cost: 1, ethnicity: jewish}
  - <<: *plain
    name: "Weaver \u00e9"
    text: |
      Two lines
      of text.
    effects: [exhaust to ready 1 gentile up to 3 in any church]
