-- Games of The Great Commission. Ranks are derived, never stored.

CREATE TABLE commission_games (
  event_id     INTEGER NOT NULL REFERENCES events,
  game         INTEGER NOT NULL CHECK (game > 0),
  table_number INTEGER CHECK (table_number > 0),
  seed         INTEGER,                        -- NULL: shuffled by hand
  deal         TEXT,                           -- equal for games with the same cards and rules; NULL without a seed
  catalog      TEXT NOT NULL,                  -- its name; empty for none
  invented     INTEGER NOT NULL CHECK (invented IN (0, 1)),
  side         TEXT NOT NULL,                  -- standard, challenge
  learning     INTEGER NOT NULL CHECK (learning IN (0, 1)),
  mature       INTEGER NOT NULL CHECK (mature IN (0, 1)),
  max_spirit   TEXT NOT NULL,                  -- as the house rule is written
  outcome      TEXT NOT NULL,                  -- won, lost
  round        INTEGER NOT NULL CHECK (round > 0),
  spirit       INTEGER NOT NULL CHECK (spirit >= 0),  -- of all the churches together
  world_left   INTEGER NOT NULL CHECK (world_left >= 0),
  PRIMARY KEY (event_id, game)
) STRICT, WITHOUT ROWID;

CREATE TABLE commission_churches (
  event_id INTEGER NOT NULL,
  game     INTEGER NOT NULL,
  seat     INTEGER NOT NULL CHECK (seat > 0),
  player   TEXT NOT NULL,
  leader   TEXT,                               -- NULL: drawn by hand, and not told
  location TEXT,
  PRIMARY KEY (event_id, game, seat),
  FOREIGN KEY (event_id, game) REFERENCES commission_games
) STRICT, WITHOUT ROWID;
