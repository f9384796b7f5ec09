-- The file name of a sign-up sheet that is not UTF-8, and the encoding that the organiser gave for it; else empty.
ALTER TABLE events ADD COLUMN sheet_name TEXT NOT NULL DEFAULT '';
ALTER TABLE events ADD COLUMN sheet_encoding TEXT NOT NULL DEFAULT '';
