-- One history for the whole file, so that `undo` takes back the last command, in every event that it changed.

-- Counts the commands of the whole file. The lines of one command share its number.
ALTER TABLE history ADD COLUMN command INTEGER NOT NULL DEFAULT 0;
-- What the change was, where other commands need to know: upgrade or other. Two more kinds serve a later script.
ALTER TABLE history ADD COLUMN kind TEXT NOT NULL DEFAULT 'other';
-- Whether an undo has taken the change back, or a redo the undo.
ALTER TABLE history ADD COLUMN undone INTEGER NOT NULL DEFAULT 0 CHECK (undone IN (0, 1));
ALTER TABLE history ADD COLUMN reversible INTEGER NOT NULL DEFAULT 1 CHECK (reversible IN (0, 1));

-- Older lines are ordered by time. The running maximum keeps an event's own order if the clock was ever put back.
UPDATE history SET command = ordered.command
FROM (SELECT event_id, change, row_number() OVER (ORDER BY moment, event_id, change) AS command
      FROM (SELECT event_id, change,
                   max(format('%s %03d', time, milliseconds)) OVER (PARTITION BY event_id ORDER BY change) AS moment
            FROM history)) AS ordered
WHERE (history.event_id, history.change) = (ordered.event_id, ordered.change);

ALTER TABLE history DROP COLUMN milliseconds;
CREATE INDEX history_by_command ON history (command);

UPDATE history SET kind = 'rename' WHERE summary GLOB 'Renamed player *';
UPDATE history SET kind = 'group-merge' WHERE summary GLOB 'Merged the group *';

UPDATE history SET undone = TRUE
WHERE (event_id, change) IN (
  SELECT event_id, undoes FROM history
  WHERE undoes NOT NULL AND (event_id, change) NOT IN (SELECT event_id, undoes FROM history WHERE undoes NOT NULL));

-- Something that `undo` cannot take back came at this point among the commands. So `undo` asks before it takes back anything older.
CREATE TABLE undo_barriers (
  command INTEGER NOT NULL,
  cause   TEXT NOT NULL,  -- delete, restore, upgrade, forget
  PRIMARY KEY (command, cause)
) STRICT, WITHOUT ROWID;
