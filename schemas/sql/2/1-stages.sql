-- Stages, all four games as events, and the desk.
--
-- Every new column has a default that is right for every row of schema 1, and no old column changes its meaning.
-- So the old rows in `journal` stay true as they are: undo restores the columns that they name, and the defaults
-- give the rest.

-- An event with records and no players is a log, whatever its game says.
ALTER TABLE events ADD COLUMN game TEXT NOT NULL DEFAULT 'revival';
-- YYYY-MM-DD. An older event gets the day on which it was started.
ALTER TABLE events ADD COLUMN date TEXT NOT NULL DEFAULT '1970-01-01';
UPDATE events SET date = date(time, 'localtime')
FROM history WHERE history.event_id = events.event_id AND change = 1 AND date(time) NOT NULL;
-- When the round's clock runs out, in seconds since 1970.
ALTER TABLE events ADD COLUMN time_up INTEGER;

-- `system` may now also be double-elimination, or tables for the other three games.
ALTER TABLE divisions ADD COLUMN cycles INTEGER NOT NULL DEFAULT 1 CHECK (cycles > 0);
ALTER TABLE divisions ADD COLUMN pools INTEGER CHECK (pools > 1);
ALTER TABLE divisions ADD COLUMN cut_system TEXT NOT NULL DEFAULT 'knockout';
ALTER TABLE divisions ADD COLUMN consolation INTEGER NOT NULL DEFAULT 0 CHECK (consolation IN (0, 1));
ALTER TABLE divisions ADD COLUMN table_size INTEGER CHECK (table_size > 0);

-- The organiser's seed. `seed` is the one that a bracket was drawn with.
ALTER TABLE players ADD COLUMN chosen_seed INTEGER CHECK (chosen_seed > 0);
ALTER TABLE players ADD COLUMN pool INTEGER CHECK (pool > 0);
ALTER TABLE players ADD COLUMN annulled INTEGER NOT NULL DEFAULT 0 CHECK (annulled IN (0, 1));
-- not-taken, awaited, present, or removed: a row that only holds the number's place.
ALTER TABLE players ADD COLUMN attendance TEXT NOT NULL DEFAULT 'not-taken';

-- The name of the catalog that the list was checked against; empty if not known.
ALTER TABLE decks ADD COLUMN catalog TEXT NOT NULL DEFAULT '';

-- For a round at tables: the later rounds that were planned with it, as "1 2 3,4 5 6;1 4 5,2 3 6", and the seed that
-- deals its cards.
ALTER TABLE rounds ADD COLUMN outlook TEXT NOT NULL DEFAULT '';
ALTER TABLE rounds ADD COLUMN seed INTEGER;

-- winners, losers, final, consolation. It matters only in a bracket.
ALTER TABLE matches ADD COLUMN part TEXT NOT NULL DEFAULT 'winners';

-- Everyone at a table of the other three games, with their result. A match of two needs no rows here.
CREATE TABLE seats (
  event_id   INTEGER NOT NULL,
  division   INTEGER NOT NULL,
  round      INTEGER NOT NULL,
  slot       INTEGER NOT NULL,
  seat       INTEGER NOT NULL CHECK (seat > 0),
  player     INTEGER NOT NULL,
  -- The result; all NULL while the table is open.
  won        INTEGER CHECK (won IN (0, 1)),
  points     INTEGER CHECK (points >= 0),      -- SAINTS' score, or TIMELINE's cards placed
  ended      INTEGER CHECK (ended > 0),        -- these three are The Great Commission's, for the whole table
  spirit     INTEGER CHECK (spirit >= 0),
  world_left INTEGER CHECK (world_left >= 0),
  PRIMARY KEY (event_id, division, round, slot, seat),
  FOREIGN KEY (event_id, division, round, slot) REFERENCES matches,
  FOREIGN KEY (event_id, player) REFERENCES players
) STRICT, WITHOUT ROWID;

-- Past the second in `time`, so that changes to different events can be put in order.
ALTER TABLE history ADD COLUMN milliseconds INTEGER NOT NULL DEFAULT 0;
