-- Events and their history. Every table is keyed by event_id first, so one event's rows lie together and
-- a command costs the same however many events the file holds. Standings are derived, never stored.

CREATE TABLE events (
  event_id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: history outlives an undone event
  name     TEXT NOT NULL UNIQUE,
  seed     INTEGER NOT NULL,                   -- 64 bits, read as unsigned
  finished INTEGER NOT NULL CHECK (finished IN (0, 1))
) STRICT;

CREATE TABLE house_rules (
  event_id INTEGER NOT NULL REFERENCES events,
  rule     TEXT NOT NULL,
  value    TEXT NOT NULL,
  PRIMARY KEY (event_id, rule)
) STRICT, WITHOUT ROWID;

CREATE TABLE divisions (
  event_id    INTEGER NOT NULL REFERENCES events,
  division    INTEGER NOT NULL CHECK (division > 0),
  name        TEXT NOT NULL,
  format      TEXT NOT NULL,                   -- basic, competitive
  system      TEXT NOT NULL,                   -- swiss, round-robin, knockout
  rounds      INTEGER CHECK (rounds > 0),      -- NULL: as many as the field needs
  cut         INTEGER CHECK (cut > 1),
  third_place INTEGER NOT NULL CHECK (third_place IN (0, 1)),
  PRIMARY KEY (event_id, division)
) STRICT, WITHOUT ROWID;

CREATE TABLE players (
  event_id    INTEGER NOT NULL,
  player      INTEGER NOT NULL CHECK (player > 0),
  name        TEXT NOT NULL,
  division    INTEGER NOT NULL,
  active      INTEGER NOT NULL CHECK (active IN (0, 1)),
  group_name  TEXT NOT NULL,                   -- empty for none
  fixed_table INTEGER CHECK (fixed_table > 0),
  seed        INTEGER CHECK (seed > 0),        -- in the knockout
  PRIMARY KEY (event_id, player),
  FOREIGN KEY (event_id, division) REFERENCES divisions
) STRICT, WITHOUT ROWID;

CREATE TABLE arrangements (
  event_id INTEGER NOT NULL,
  player   INTEGER NOT NULL,
  round    INTEGER NOT NULL CHECK (round > 0),
  kind     TEXT NOT NULL,                      -- sits-out, awarded-bye
  PRIMARY KEY (event_id, player, round),
  FOREIGN KEY (event_id, player) REFERENCES players
) STRICT, WITHOUT ROWID;

CREATE TABLE decks (
  event_id INTEGER NOT NULL,
  player   INTEGER NOT NULL,
  verdict  TEXT NOT NULL,                      -- legal, illegal, unchecked
  waiver   TEXT NOT NULL,
  source   TEXT NOT NULL,
  list     TEXT NOT NULL,
  cards    TEXT NOT NULL,                      -- a catalog, as YAML, of the cards that the list uses
  PRIMARY KEY (event_id, player),
  FOREIGN KEY (event_id, player) REFERENCES players
) STRICT;

CREATE TABLE rounds (
  event_id INTEGER NOT NULL,
  division INTEGER NOT NULL,
  round    INTEGER NOT NULL CHECK (round > 0),
  stage    TEXT NOT NULL,                      -- swiss, round-robin, knockout
  attempt  INTEGER NOT NULL,                   -- how often it has been paired again
  PRIMARY KEY (event_id, division, round),
  FOREIGN KEY (event_id, division) REFERENCES divisions
) STRICT, WITHOUT ROWID;

CREATE TABLE matches (
  event_id     INTEGER NOT NULL,
  division     INTEGER NOT NULL,
  round        INTEGER NOT NULL,
  slot         INTEGER NOT NULL CHECK (slot >= 0),  -- in a knockout, the place in the bracket
  kind         TEXT NOT NULL,                  -- match, bye, awarded-bye, third-place
  table_number INTEGER CHECK (table_number > 0),
  player1      INTEGER NOT NULL,
  player2      INTEGER CHECK (player2 <> player1),
  reason       TEXT NOT NULL,                  -- why they were paired, where that is not plain
  -- The result; all NULL while the table is open.
  outcome      TEXT,                           -- played, at-time, agreed-draw, forfeit, both-absent
  source       TEXT,                           -- typed, sheet, simulated, imported
  wins1        INTEGER CHECK (wins1 >= 0),
  wins2        INTEGER CHECK (wins2 >= 0),
  draws        INTEGER CHECK (draws >= 0),
  tiebreak     INTEGER CHECK (tiebreak IN (1, 2)),  -- who goes on from a level knockout match
  PRIMARY KEY (event_id, division, round, slot),
  FOREIGN KEY (event_id, division, round) REFERENCES rounds,
  FOREIGN KEY (event_id, player1) REFERENCES players,
  FOREIGN KEY (event_id, player2) REFERENCES players
) STRICT, WITHOUT ROWID;

CREATE TABLE sheets (
  event_id INTEGER NOT NULL,
  division INTEGER NOT NULL,
  round    INTEGER NOT NULL,
  slot     INTEGER NOT NULL,
  sheet    TEXT NOT NULL,
  PRIMARY KEY (event_id, division, round, slot),
  FOREIGN KEY (event_id, division, round, slot) REFERENCES matches
) STRICT;

CREATE TABLE penalties (
  event_id INTEGER NOT NULL,
  penalty  INTEGER NOT NULL CHECK (penalty > 0),
  player   INTEGER NOT NULL,
  round    INTEGER NOT NULL,                   -- 0 before the first
  kind     TEXT NOT NULL,                      -- note, game-loss, match-loss
  reason   TEXT NOT NULL,
  PRIMARY KEY (event_id, penalty),
  FOREIGN KEY (event_id, player) REFERENCES players
) STRICT, WITHOUT ROWID;

-- One row for each command that changed an event. It only grows: an undo is a further row.
CREATE TABLE history (
  event_id INTEGER NOT NULL,
  change   INTEGER NOT NULL CHECK (change > 0),
  time     TEXT NOT NULL,                      -- UTC, ISO 8601
  summary  TEXT NOT NULL,
  was      TEXT NOT NULL,                      -- the old value in words, or empty
  undoes   INTEGER CHECK (undoes < change),
  PRIMARY KEY (event_id, change),
  FOREIGN KEY (event_id, undoes) REFERENCES history
) STRICT, WITHOUT ROWID;

-- Each row that a change touched, as it was before. Undo plays these back, last step first.
CREATE TABLE journal (
  event_id   INTEGER NOT NULL,
  change     INTEGER NOT NULL,
  step       INTEGER NOT NULL,
  table_name TEXT NOT NULL,
  existed    INTEGER NOT NULL CHECK (existed IN (0, 1)),
  old_row    TEXT NOT NULL,                    -- a JSON object: the whole row, or only its key if it was new
  PRIMARY KEY (event_id, change, step),
  FOREIGN KEY (event_id, change) REFERENCES history
) STRICT, WITHOUT ROWID;
