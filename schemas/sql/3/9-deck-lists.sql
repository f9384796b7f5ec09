-- The catalog that the event's decks are checked against: the full path of each file or folder, one on a line.
ALTER TABLE events ADD COLUMN catalogs TEXT NOT NULL DEFAULT '';

-- 1 if the player's last list in a folder was refused, and none has been accepted since.
ALTER TABLE players ADD COLUMN deck_refused INTEGER NOT NULL DEFAULT 0 CHECK (deck_refused IN (0, 1));
