-- Each division has its own clock: when its round ends, in seconds since 1970. A running clock goes on in every division.
ALTER TABLE divisions ADD COLUMN time_up INTEGER;
UPDATE divisions SET time_up = (SELECT time_up FROM events WHERE events.event_id = divisions.event_id);
ALTER TABLE events DROP COLUMN time_up;
UPDATE journal SET old_row = json_remove(old_row, '$.time_up') WHERE table_name = 'events';

-- The lowest table that the division uses. NULL means the first that is free.
ALTER TABLE divisions ADD COLUMN first_table INTEGER CHECK (first_table > 0);

-- At a table, the seats that stayed empty, counted from 0: [0,2].
ALTER TABLE matches ADD COLUMN empty_seats TEXT;

-- The player whose place in the cut a judge gave to this one, after a play-off or as a substitute.
ALTER TABLE players ADD COLUMN in_place_of INTEGER CHECK (in_place_of > 0);
