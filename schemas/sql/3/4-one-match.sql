-- A match of any game is one row, with a list of its players. The lists are JSON arrays and not rows of their own,
-- because most of the time of `pair` and `report` goes on each row that is read or written.
--
-- The journal must take the same shape, or older changes could not be undone. A journalled match may need seats that
-- the change did not touch, so this first works out how each match stood before each change.

-- Every state that a row of `matches` (as seat 0) or of `seats` has had. Today's state comes after every change.
CREATE TEMP TABLE versions AS
SELECT event_id, old_row ->> 'division' AS division, old_row ->> 'round' AS round, old_row ->> 'slot' AS slot,
       coalesce(old_row ->> 'seat', 0) AS seat, change, step, existed, old_row AS row
FROM journal WHERE table_name IN ('matches', 'seats')
UNION ALL
SELECT event_id, division, round, slot, 0, 1 << 31, 0, TRUE,
       json_object('kind', kind, 'part', part, 'table_number', table_number, 'player1', player1, 'player2', player2,
                   'reason', reason, 'outcome', outcome, 'source', source, 'wins1', wins1, 'wins2', wins2,
                   'draws', draws, 'tiebreak', tiebreak)
FROM matches
UNION ALL
SELECT event_id, division, round, slot, seat, 1 << 31, 0, TRUE,
       json_object('player', player, 'won', won, 'points', points, 'ended', ended, 'spirit', spirit,
                   'world_left', world_left)
FROM seats;

CREATE INDEX temp.versions_by_match ON versions (event_id, division, round, slot, change);

CREATE TEMP TABLE merged AS
WITH
  touched AS (
    SELECT event_id, division, round, slot, change, coalesce(min(step) FILTER (WHERE seat = 0), min(step)) AS step
    FROM versions GROUP BY event_id, division, round, slot, change),
  -- Beside min(), SQLite takes the other columns from the row that has the minimum.
  before AS (
    SELECT event_id, division, round, slot, touched.change, touched.step, seat, existed, row,
           min(versions.change << 31 | versions.step)
    FROM touched JOIN versions USING (event_id, division, round, slot) WHERE versions.change >= touched.change
    GROUP BY event_id, division, round, slot, touched.change, seat),
  with_seats AS (
    SELECT *, group_concat(row ->> 'player') OVER whole AS seated, group_concat(row ->> 'points') OVER whole AS scored,
           iif(count(row ->> 'points') OVER whole > 1, NULL, max(row ->> 'won') OVER whole) AS won,
           max(row ->> 'ended') OVER whole AS ended, max(row ->> 'spirit') OVER whole AS spirit,
           max(row ->> 'world_left') OVER whole AS world_left, row ->> 'reason' AS sentence
    FROM before WHERE existed OR seat = 0
    WINDOW whole AS (PARTITION BY event_id, division, round, slot, change ORDER BY seat
                     ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING))
SELECT event_id, change, step, existed, division, round, slot, row ->> 'kind' AS kind,
       coalesce(row ->> 'part', 'winners') AS part, row ->> 'table_number' AS table_number,
       '[' || coalesce(seated, (row ->> 'player1') || coalesce(',' || (row ->> 'player2'), '')) || ']' AS players,
       CASE
         WHEN sentence = '' THEN 'none'
         WHEN sentence = 'Paired by hand.' THEN 'by-hand'
         WHEN sentence = 'Late entry.' THEN 'late-entry'
         WHEN sentence = 'Bye: awarded by the organiser.' THEN 'awarded'
         WHEN sentence LIKE 'Bye: seed %; the top seeds get the empty places.' THEN 'top-seed'
         WHEN sentence = 'Bye: the other side of the bracket sent nobody.' THEN 'empty-branch'
         WHEN sentence = 'Bye: this round''s opponent is away.' THEN 'opponent-away'
         WHEN sentence = 'Bye: in an odd field, each player has one.' THEN 'odd-field'
         WHEN sentence = 'Bye: nobody whom this player has yet to meet is free.' THEN 'nobody-free'
         WHEN sentence LIKE 'Some have met before:%' THEN 'repeated-company'
         ELSE 'pairing-aims'
       END AS reason,
       sentence, row ->> 'source' AS source, iif(seated IS NULL, row ->> 'outcome', NULL) AS outcome,
       '[' || iif(seated IS NULL, (row ->> 'wins1') || ',' || (row ->> 'wins2'), scored) || ']' AS points,
       iif(seated IS NULL, row ->> 'draws', NULL) AS draws, row ->> 'tiebreak' AS tiebreak,
       won, ended, spirit, world_left
FROM with_seats WHERE seat = 0;

UPDATE merged SET sentence = '' WHERE reason <> 'pairing-aims';

DELETE FROM journal WHERE table_name IN ('matches', 'seats');

INSERT INTO journal
SELECT event_id, change, step, 'matches', existed,
       iif(existed,
           json_object('division', division, 'round', round, 'slot', slot, 'kind', kind, 'part', part,
                       'table_number', table_number, 'players', players, 'reason', reason, 'explanation', sentence,
                       'source', source, 'outcome', outcome, 'points', points, 'draws', draws, 'tiebreak', tiebreak,
                       'won', won, 'ended', ended, 'spirit', spirit, 'world_left', world_left),
           json_object('division', division, 'round', round, 'slot', slot))
FROM merged WHERE change < 1 << 31;

-- The sheets refer to the matches, so they wait outside while the table is made again.
CREATE TEMP TABLE kept_sheets AS SELECT * FROM sheets;
DELETE FROM sheets;
DROP TABLE seats;
DROP TABLE matches;

CREATE TABLE matches (
  event_id     INTEGER NOT NULL,
  division     INTEGER NOT NULL,
  round        INTEGER NOT NULL,
  slot         INTEGER NOT NULL CHECK (slot >= 0),  -- in a bracket, the match's place in it
  kind         TEXT NOT NULL,                  -- match, bye, awarded-bye, third-place
  part         TEXT NOT NULL,                  -- of a bracket: winners, losers, final, consolation
  table_number INTEGER CHECK (table_number > 0),
  players      TEXT NOT NULL,                  -- their numbers, in the order of the seats: [3,7]
  reason       TEXT NOT NULL,                  -- why they were paired: none, by-hand, late-entry and so on
  explanation  TEXT NOT NULL,                  -- for the reason pairing-aims, what the Swiss pairing found
  -- The rest is the result, and is NULL while the table is open.
  source       TEXT,                           -- typed, sheet, simulated, imported
  points       TEXT,                           -- by seat: the games won, SAINTS' scores, or TIMELINE's cards placed
  -- These three are for Rise of Revival.
  outcome      TEXT,                           -- played, at-time, agreed-draw, forfeit, both-absent
  draws        INTEGER CHECK (draws >= 0),
  tiebreak     INTEGER CHECK (tiebreak IN (1, 2)),  -- the seat that goes on from a level knockout match
  -- The first is for TIMELINE and The Great Commission, and the others are for The Great Commission.
  won          INTEGER CHECK (won IN (0, 1)),
  ended        INTEGER CHECK (ended > 0),
  spirit       INTEGER CHECK (spirit >= 0),
  world_left   INTEGER CHECK (world_left >= 0),
  PRIMARY KEY (event_id, division, round, slot),
  FOREIGN KEY (event_id, division, round) REFERENCES rounds
) STRICT, WITHOUT ROWID;

INSERT INTO matches
SELECT event_id, division, round, slot, kind, part, table_number, players, reason, sentence, source, points, outcome,
       draws, tiebreak, won, ended, spirit, world_left
FROM merged WHERE change = 1 << 31;

INSERT INTO sheets SELECT * FROM kept_sheets;

DROP TABLE kept_sheets;
DROP TABLE merged;
DROP TABLE versions;
