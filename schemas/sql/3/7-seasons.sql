-- Whether the event counts towards the season. The season's own play-offs do not.
ALTER TABLE events ADD COLUMN in_season INTEGER NOT NULL DEFAULT 1 CHECK (in_season IN (0, 1));

-- The options that `season set` has stored. Their history is kept under the number 0, which no event has.
CREATE TABLE season_options (
  event_id INTEGER NOT NULL CHECK (event_id = 0),
  name     TEXT NOT NULL,                      -- as "--best"
  value    TEXT NOT NULL,                      -- one line for each time that the option was given
  PRIMARY KEY (event_id, name)
) STRICT, WITHOUT ROWID;
