-- A recorded game has a date: YYYY-MM-DD, or NULL if that is not known.
ALTER TABLE commission_games ADD COLUMN date TEXT;
ALTER TABLE saints_games ADD COLUMN date TEXT;

-- A game of TIMELINE may have been played with real cards. SQLite cannot drop a NOT NULL, so the table is made again.
ALTER TABLE timeline_games RENAME TO timeline_games_1;

CREATE TABLE timeline_games (
  event_id INTEGER NOT NULL REFERENCES events,
  game     INTEGER NOT NULL CHECK (game > 0),
  name     TEXT NOT NULL,
  seed     INTEGER,                            -- NULL: shuffled by hand
  stacks   TEXT NOT NULL,                      -- those in play, as "B3 C2"; empty if not known
  rules    TEXT NOT NULL,                      -- those not at their default, as "waste-piles=2 redeals=1"
  invented INTEGER NOT NULL CHECK (invented IN (0, 1)),
  cards    INTEGER CHECK (cards > 0),          -- this and the next four are NULL if not known
  placed   INTEGER CHECK (placed BETWEEN 0 AND cards),
  moves    INTEGER CHECK (moves >= 0),
  hints    INTEGER CHECK (hints >= 0),
  undos    INTEGER CHECK (undos >= 0),
  won      INTEGER CHECK (won IN (0, 1)),      -- NULL: if all the cards were placed
  date     TEXT,
  PRIMARY KEY (event_id, game)
) STRICT, WITHOUT ROWID;

INSERT INTO timeline_games SELECT *, NULL, NULL FROM timeline_games_1;
DROP TABLE timeline_games_1;

-- An older game gets the day on which it was recorded.
CREATE TABLE recorded AS
SELECT event_id, table_name, old_row ->> 'game' AS game, date(max(time), 'localtime') AS day
FROM journal JOIN history USING (event_id, change)
WHERE table_name IN ('commission_games', 'saints_games', 'timeline_games') AND NOT existed
GROUP BY 1, 2, 3;

UPDATE commission_games SET date = day FROM recorded
WHERE (table_name, recorded.event_id, recorded.game) = ('commission_games', commission_games.event_id, commission_games.game);

UPDATE saints_games SET date = day FROM recorded
WHERE (table_name, recorded.event_id, recorded.game) = ('saints_games', saints_games.event_id, saints_games.game);

UPDATE timeline_games SET date = day FROM recorded
WHERE (table_name, recorded.event_id, recorded.game) = ('timeline_games', timeline_games.event_id, timeline_games.game);

DROP TABLE recorded;
