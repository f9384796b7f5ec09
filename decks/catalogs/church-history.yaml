# Invented cards, for trying out SAINTS and TIMELINE. They tell no history, and are not the publisher's.
# Only the sizes of stacks B, C, D, E and R come from the rulebook.
game: church-history
name: Invented sample (Church History Cards)
invented: true
cards:
  - name: Trailhead 1
    type: story
    set: Spring
    stack: A
    position: 1
    of: 4
    trivia:
      green: Which letter is on this card?
      yellow: How many cards are in this card's stack?
      orange: How many points does its stack score when complete?
      red: Which sample role needs this stack?
  - {name: Trailhead 2, type: story, set: Spring, stack: A, position: 2, of: 4}
  - {name: Trailhead 3, type: story, set: Spring, stack: A, position: 3, of: 4}
  - {name: Trailhead 4, type: story, set: Spring, stack: A, position: 4, of: 4}

  - {name: Orchard 1, type: story, set: Spring, stack: B, position: 1, of: 3}
  - {name: Orchard 2, type: story, set: Spring, stack: B, position: 2, of: 3}
  - {name: Orchard 3, type: story, set: Spring, stack: B, position: 3, of: 3}

  - {name: Footbridge 1, type: story, set: Spring, stack: C, position: 1, of: 2}
  - {name: Footbridge 2, type: story, set: Spring, stack: C, position: 2, of: 2}

  - {name: Mill 1, type: story, set: Spring, stack: D, position: 1, of: 3}
  - {name: Mill 2, type: story, set: Spring, stack: D, position: 2, of: 3}
  - {name: Mill 3, type: story, set: Spring, stack: D, position: 3, of: 3}

  - {name: Schoolhouse 1, type: story, set: Spring, stack: E, position: 1, of: 5}
  - {name: Schoolhouse 2, type: story, set: Spring, stack: E, position: 2, of: 5}
  - {name: Schoolhouse 3, type: story, set: Spring, stack: E, position: 3, of: 5}
  - {name: Schoolhouse 4, type: story, set: Spring, stack: E, position: 4, of: 5}
  - {name: Schoolhouse 5, type: story, set: Spring, stack: E, position: 5, of: 5}

  - {name: Well 1, type: story, set: Spring, stack: F, position: 1, of: 3}
  - {name: Well 2, type: story, set: Spring, stack: F, position: 2, of: 3}
  - {name: Well 3, type: story, set: Spring, stack: F, position: 3, of: 3}

  - {name: Harbour 1, type: story, set: Summer, stack: G, position: 1, of: 4}
  - {name: Harbour 2, type: story, set: Summer, stack: G, position: 2, of: 4}
  - {name: Harbour 3, type: story, set: Summer, stack: G, position: 3, of: 4}
  - {name: Harbour 4, type: story, set: Summer, stack: G, position: 4, of: 4}

  - {name: Lighthouse 1, type: story, set: Summer, stack: H, position: 1, of: 2}
  - {name: Lighthouse 2, type: story, set: Summer, stack: H, position: 2, of: 2}

  - {name: Market 1, type: story, set: Summer, stack: I, position: 1, of: 3}
  - {name: Market 2, type: story, set: Summer, stack: I, position: 2, of: 3}
  - {name: Market 3, type: story, set: Summer, stack: I, position: 3, of: 3}

  - {name: Meadow 1, type: story, set: Summer, stack: J, position: 1, of: 4}
  - {name: Meadow 2, type: story, set: Summer, stack: J, position: 2, of: 4}
  - {name: Meadow 3, type: story, set: Summer, stack: J, position: 3, of: 4}
  - {name: Meadow 4, type: story, set: Summer, stack: J, position: 4, of: 4}

  - {name: Quarry 1, type: story, set: Summer, stack: K, position: 1, of: 3}
  - {name: Quarry 2, type: story, set: Summer, stack: K, position: 2, of: 3}
  - {name: Quarry 3, type: story, set: Summer, stack: K, position: 3, of: 3}

  - {name: Ferry 1, type: story, set: Summer, stack: L, position: 1, of: 4}
  - {name: Ferry 2, type: story, set: Summer, stack: L, position: 2, of: 4}
  - {name: Ferry 3, type: story, set: Summer, stack: L, position: 3, of: 4}
  - {name: Ferry 4, type: story, set: Summer, stack: L, position: 4, of: 4}

  - {name: Granary 1, type: story, set: Autumn, stack: M, position: 1, of: 3}
  - {name: Granary 2, type: story, set: Autumn, stack: M, position: 2, of: 3}
  - {name: Granary 3, type: story, set: Autumn, stack: M, position: 3, of: 3}

  - {name: Bell Tower 1, type: story, set: Autumn, stack: "N", position: 1, of: 2}
  - {name: Bell Tower 2, type: story, set: Autumn, stack: "N", position: 2, of: 2}

  - {name: Workshop 1, type: story, set: Autumn, stack: O, position: 1, of: 4}
  - {name: Workshop 2, type: story, set: Autumn, stack: O, position: 2, of: 4}
  - {name: Workshop 3, type: story, set: Autumn, stack: O, position: 3, of: 4}
  - {name: Workshop 4, type: story, set: Autumn, stack: O, position: 4, of: 4}

  - {name: Canyon 1, type: story, set: Autumn, stack: P, position: 1, of: 3}
  - {name: Canyon 2, type: story, set: Autumn, stack: P, position: 2, of: 3}
  - {name: Canyon 3, type: story, set: Autumn, stack: P, position: 3, of: 3}

  - {name: Garden 1, type: story, set: Autumn, stack: Q, position: 1, of: 4}
  - {name: Garden 2, type: story, set: Autumn, stack: Q, position: 2, of: 4}
  - {name: Garden 3, type: story, set: Autumn, stack: Q, position: 3, of: 4}
  - {name: Garden 4, type: story, set: Autumn, stack: Q, position: 4, of: 4}

  - {name: Homecoming 1, type: story, set: Autumn, stack: R, position: 1, of: 5}
  - {name: Homecoming 2, type: story, set: Autumn, stack: R, position: 2, of: 5}
  - {name: Homecoming 3, type: story, set: Autumn, stack: R, position: 3, of: 5}
  - {name: Homecoming 4, type: story, set: Autumn, stack: R, position: 4, of: 5}
  - {name: Homecoming 5, type: story, set: Autumn, stack: R, position: 5, of: 5}

  - {name: The Scribe, type: role, set: Spring, stacks: [B, C], artifact: Quill}
  - {name: The Teacher, type: role, set: Spring, stacks: [E, F], artifact: Slate}
  - {name: The Miller, type: role, set: Spring, stacks: [A, D], artifact: Millstone}
  - {name: The Sailor, type: role, set: Summer, stacks: [G, H], artifact: Compass}
  - {name: The Mason, type: role, set: Summer, stacks: [I, K], artifact: Trowel}
  - {name: The Shepherd, type: role, set: Summer, stacks: [J, L], artifact: Crook}
  - {name: The Carpenter, type: role, set: Autumn, stacks: [M, "N", O], artifact: Mallet}
  - {name: The Gardener, type: role, set: Autumn, stacks: [Q, R], artifact: Watering Can}

  - {name: Quill, type: artifact, set: Spring}
  - {name: Slate, type: artifact, set: Spring}
  - {name: Millstone, type: artifact, set: Spring}
  - {name: Compass, type: artifact, set: Summer}
  - {name: Trowel, type: artifact, set: Summer}
  - {name: Crook, type: artifact, set: Summer}
  - {name: Mallet, type: artifact, set: Autumn}
  - {name: Watering Can, type: artifact, set: Autumn}
  - {name: Lantern, type: artifact, set: Autumn}
