-- A child is a person, with the same number in every event. The program fills in `person` once these scripts have run.

ALTER TABLE players ADD COLUMN person INTEGER CHECK (person > 0);  -- NULL for a player who was removed
ALTER TABLE players ADD COLUMN link TEXT NOT NULL DEFAULT 'sure';  -- sure, doubted, forgotten

-- The highest number so far. Undo leaves it alone, so that redo never finds a number taken.
CREATE TABLE last_person (person INTEGER NOT NULL) STRICT;
INSERT INTO last_person VALUES (0);

-- Undoing an older rename finds the person again, by the name that comes back.
UPDATE journal SET old_row = json_set(old_row, '$.person', NULL, '$.link', 'sure')
WHERE table_name = 'players' AND existed AND (event_id, change) IN (SELECT event_id, change FROM history WHERE kind = 'rename');

-- A player as a list gave them, before the organiser changed or removed anything.
CREATE TABLE sign_ups (
  event_id    INTEGER NOT NULL,
  sign_up     INTEGER NOT NULL CHECK (sign_up > 0),
  player      INTEGER NOT NULL,
  name        TEXT NOT NULL,
  group_name  TEXT NOT NULL,
  division    INTEGER,
  fixed_table INTEGER,
  seed        INTEGER,
  is_row      INTEGER NOT NULL CHECK (is_row IN (0, 1)),    -- it came from a file
  is_alias    INTEGER NOT NULL CHECK (is_alias IN (0, 1)),  -- the name stands for this child in other events too
  PRIMARY KEY (event_id, sign_up),
  FOREIGN KEY (event_id, player) REFERENCES players,
  FOREIGN KEY (event_id, division) REFERENCES divisions
) STRICT, WITHOUT ROWID;
CREATE INDEX sign_ups_by_player ON sign_ups (event_id, player);

-- Another name for a group.
CREATE TABLE group_spellings (
  event_id          INTEGER NOT NULL REFERENCES events,
  answer            INTEGER NOT NULL CHECK (answer > 0),
  spelling          TEXT NOT NULL,
  group_name        TEXT NOT NULL,
  is_for_all_events INTEGER NOT NULL CHECK (is_for_all_events IN (0, 1)),
  PRIMARY KEY (event_id, answer)
) STRICT, WITHOUT ROWID;

-- The values of --column and --ages that a form was imported with, one on each line.
CREATE TABLE forms (
  event_id INTEGER NOT NULL REFERENCES events,
  shape    TEXT NOT NULL,                      -- the number of its headings, a colon, and their hash
  columns  TEXT NOT NULL,
  ages     TEXT NOT NULL,
  PRIMARY KEY (event_id, shape)
) STRICT, WITHOUT ROWID;

-- Earlier releases found an organiser's corrections in the history. They become sign-ups and spellings.
CREATE TEMP TABLE corrections AS
SELECT *, row_number() OVER (PARTITION BY event_id, kind ORDER BY change, player) AS number
FROM (SELECT event_id, change, kind, player, group_name, old_row ->> 'name' AS old_name, old_row ->> 'group_name' AS old_group
      FROM journal JOIN history USING (event_id, change) JOIN players USING (event_id)
      WHERE kind IN ('rename', 'group-merge') AND NOT undone AND table_name = 'players' AND existed
        AND player = old_row ->> 'player' AND attendance <> 'removed' AND (kind = 'rename' OR group_name <> '')
      GROUP BY event_id, change, iif(kind = 'rename', player, old_group));

INSERT INTO sign_ups
SELECT event_id, number, player, old_name, old_group, NULL, NULL, NULL, TRUE, FALSE FROM corrections WHERE kind = 'rename';
INSERT INTO group_spellings
SELECT event_id, number, old_group, group_name, FALSE FROM corrections WHERE kind = 'group-merge';

-- Undoing such a correction takes them away with it.
INSERT INTO journal
SELECT event_id, change, number + (SELECT max(step) FROM journal WHERE (event_id, change) = (made.event_id, made.change)),
       iif(kind = 'rename', 'sign_ups', 'group_spellings'), FALSE, json_object(iif(kind = 'rename', 'sign_up', 'answer'), number)
FROM corrections AS made;

DROP TABLE corrections;
UPDATE history SET kind = 'other' WHERE kind IN ('rename', 'group-merge');
