name: Mine
format: basic
cards:
  - 2 Builder
  - {name: Bake Sale, count: 1}
  - Posters: 2
