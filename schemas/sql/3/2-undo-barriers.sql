-- Deleting an event and restoring a backup are in no event's history, so `undo` cannot take them back. Each leaves a
-- row here for every event, so that `undo` asks before it takes back something older instead.
CREATE TABLE undo_barriers (
  event_id INTEGER PRIMARY KEY,
  change   INTEGER NOT NULL,  -- the event's newest at that time
  cause    TEXT NOT NULL      -- delete, restore
) STRICT;
