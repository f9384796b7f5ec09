-- Games of SAINTS and TIMELINE. Their players are only names: they need not have entered the event.

CREATE TABLE saints_games (
  event_id     INTEGER NOT NULL REFERENCES events,
  game         INTEGER NOT NULL CHECK (game > 0),
  seed         INTEGER,                        -- NULL: shuffled by hand
  table_number INTEGER NOT NULL CHECK (table_number > 0),
  invented     INTEGER NOT NULL CHECK (invented IN (0, 1)),  -- played with invented cards
  PRIMARY KEY (event_id, game)
) STRICT, WITHOUT ROWID;

CREATE TABLE saints_seats (
  event_id INTEGER NOT NULL,
  game     INTEGER NOT NULL,
  seat     INTEGER NOT NULL CHECK (seat BETWEEN 1 AND 4),
  name     TEXT NOT NULL,
  role     TEXT NOT NULL,                      -- empty if not known
  colour   TEXT NOT NULL,                      -- green, yellow, orange, red; empty if not known
  dealt    TEXT NOT NULL,                      -- the nine cards, as "B 1/3, C 2/2"; empty if not known
  points   INTEGER CHECK (points >= 0),        -- NULL while the game is only set up
  PRIMARY KEY (event_id, game, seat),
  FOREIGN KEY (event_id, game) REFERENCES saints_games
) STRICT, WITHOUT ROWID;

CREATE TABLE timeline_games (
  event_id INTEGER NOT NULL REFERENCES events,
  game     INTEGER NOT NULL CHECK (game > 0),
  name     TEXT NOT NULL,
  seed     INTEGER NOT NULL,
  stacks   TEXT NOT NULL,                      -- those in play, as "B3 C2"
  rules    TEXT NOT NULL,                      -- those not at their default, as "waste-piles=2 redeals=1"
  invented INTEGER NOT NULL CHECK (invented IN (0, 1)),
  cards    INTEGER NOT NULL CHECK (cards > 0),
  placed   INTEGER NOT NULL CHECK (placed BETWEEN 0 AND cards),  -- all of them is a win
  moves    INTEGER NOT NULL CHECK (moves >= 0),
  hints    INTEGER NOT NULL CHECK (hints >= 0),
  undos    INTEGER NOT NULL CHECK (undos >= 0),
  PRIMARY KEY (event_id, game)
) STRICT, WITHOUT ROWID;
