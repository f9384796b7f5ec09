# The end of a game, typed from the table. It needs no catalog. The roles and artifacts are invented.
players:
  - name: Ann
    role: {name: The Scribe, stacks: [B, C], artifact: Quill}
    cards: [B 1/3, B 2/3, B 3/3, C 1/2, C 2/2, E 4/5]
    artifacts: [Quill]
  - name: Ben
    role: {name: The Teacher, stacks: [E, F], artifact: Slate}
    cards: d1/3 d2 d3 e1/5 e2 e3 e5 f1/3 f2 f3
    artifacts: [Lantern]
