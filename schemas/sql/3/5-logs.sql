-- A log is an event of one game, whose system is `log`. Each recorded game is a round with one match, so the three sets
-- of tables for logs go. person_key() is the program's own: it is equal for names that are one person.

-- The day of a recorded game, and the number of cards in a deal of TIMELINE. Each is NULL if it is not known.
ALTER TABLE rounds ADD COLUMN date TEXT;
ALTER TABLE rounds ADD COLUMN cards INTEGER CHECK (cards > 0);

-- How a recorded game was set up. A text is empty, and a number NULL, where it is not known.
CREATE TABLE deals (
  event_id    INTEGER NOT NULL,
  division    INTEGER NOT NULL,
  round       INTEGER NOT NULL,
  slot        INTEGER NOT NULL,
  seed        INTEGER,
  fingerprint TEXT NOT NULL,                   -- equal for games that began with the same cards and rules
  catalog     TEXT NOT NULL,                   -- its name
  invented    INTEGER NOT NULL CHECK (invented IN (0, 1)),  -- played with invented cards
  rules       TEXT NOT NULL,                   -- as "waste-piles=2 redeals=1"
  stacks      TEXT NOT NULL,                   -- TIMELINE's, as "B3 C2"
  moves       INTEGER CHECK (moves >= 0),      -- these three are for TIMELINE on the screen
  hints       INTEGER CHECK (hints >= 0),
  undos       INTEGER CHECK (undos >= 0),
  PRIMARY KEY (event_id, division, round, slot),
  FOREIGN KEY (event_id, division, round, slot) REFERENCES matches
) STRICT, WITHOUT ROWID;

-- What each seat began with. A text is empty where it is not known.
CREATE TABLE hands (
  event_id INTEGER NOT NULL,
  division INTEGER NOT NULL,
  round    INTEGER NOT NULL,
  slot     INTEGER NOT NULL,
  seat     INTEGER NOT NULL CHECK (seat > 0),
  role     TEXT NOT NULL,                      -- these three are for SAINTS
  colour   TEXT NOT NULL,
  cards    TEXT NOT NULL,                      -- as "B 1/3, C 2/2"
  leader   TEXT NOT NULL,                      -- these two are for The Great Commission
  location TEXT NOT NULL,
  PRIMARY KEY (event_id, division, round, slot, seat),
  FOREIGN KEY (event_id, division, round, slot) REFERENCES deals
) STRICT, WITHOUT ROWID;

-- The old games and their seats, in one shape. `source` is the event that held them.
CREATE TEMP TABLE old_games AS
SELECT event_id AS source, 'commission' AS game, game AS number, date, table_number, TRUE AS scored,
       outcome = 'won' AS won, round AS ended, spirit, world_left, NULL AS cards, seed,
       coalesce(deal, '') AS fingerprint, catalog, invented,
       format('learning-game=%s mature-cards=%s location-side=%s max-spirit=%s', iif(learning, 'true', 'false'),
              iif(mature, 'true', 'false'), side, max_spirit) AS rules,
       '' AS stacks, NULL AS moves, NULL AS hints, NULL AS undos
FROM commission_games
UNION ALL
SELECT event_id, 'saints', game, date, table_number,
       (SELECT count(points) > 0 FROM saints_seats WHERE (event_id, game) = (games.event_id, games.game)),
       NULL, NULL, NULL, NULL, NULL, seed, '', '', invented, '', '', NULL, NULL, NULL
FROM saints_games AS games
UNION ALL
SELECT event_id, 'timeline', game, date, NULL, TRUE, coalesce(won, placed IS cards), NULL, NULL, NULL, cards, seed, '',
       '', invented, rules, stacks, moves, hints, undos
FROM timeline_games;

CREATE TEMP TABLE old_seats AS
SELECT *, person_key(name) AS key FROM (
  SELECT event_id AS source, 'commission' AS game, game AS number, seat, player AS name, NULL AS points, '' AS role,
         '' AS colour, '' AS cards, coalesce(leader, '') AS leader, coalesce(location, '') AS location
  FROM commission_churches
  UNION ALL SELECT event_id, 'saints', game, seat, name, points, role, colour, dealt, '', '' FROM saints_seats
  UNION ALL SELECT event_id, 'timeline', game, 1, name, placed, '', '', '', '', '' FROM timeline_games);

-- The changes that touched the old tables. `game` is NULL for one that touched anything but one game's tables.
CREATE TEMP TABLE old_changes AS
SELECT event_id AS source, change, iif(min(game) = max(game), min(game), NULL) AS game, max(game) AS any_game
FROM (SELECT event_id, change,
             CASE WHEN table_name GLOB 'commission_*' THEN 'commission' WHEN table_name GLOB 'saints_*' THEN 'saints'
                  WHEN table_name GLOB 'timeline_*' THEN 'timeline' ELSE '' END AS game
      FROM journal)
GROUP BY event_id, change HAVING max(game) <> '';

-- One log for each game of each event. An event without players becomes the log of the game that it recorded first.
-- Every other log is new, and is named after its source, so that `--event SOURCE` still finds it.
CREATE TEMP TABLE logs AS
WITH
  held AS (
    SELECT source, game, min(date) AS date,
           (SELECT min(change) FROM old_changes WHERE (source, any_game) = (old_games.source, old_games.game)) AS first
    FROM old_games GROUP BY source, game),
  sorted AS (
    SELECT *, row_number() OVER (PARTITION BY source ORDER BY first, game) > 1
                OR source IN (SELECT event_id FROM players UNION SELECT event_id FROM divisions WHERE division > 1)
                AS is_new
    FROM held)
SELECT source, game, date, is_new,
       CASE game WHEN 'saints' THEN 'SAINTS' WHEN 'timeline' THEN 'TIMELINE' ELSE 'The Great Commission' END AS title,
       iif(is_new, (SELECT seq FROM sqlite_sequence WHERE name = 'events')
                     + sum(is_new) OVER (ORDER BY source, game), source) AS event_id
FROM sorted;

INSERT INTO events (event_id, name, seed, finished, game, date)
SELECT event_id, iif(person_key(name) IN (SELECT person_key(name) FROM events), name || ' ' || event_id, name),
       seed, finished, game, date
FROM (SELECT logs.event_id, format('%s (%s)', name, title) AS name, seed, finished, logs.game,
             coalesce(logs.date, events.date) AS date
      FROM logs JOIN events ON events.event_id = source WHERE is_new);

UPDATE events SET game = logs.game FROM logs WHERE logs.event_id = events.event_id;

INSERT INTO divisions (event_id, division, name, format, system, third_place)
SELECT event_id, 1, 'Open', 'basic', 'log', FALSE FROM logs WHERE TRUE
ON CONFLICT DO UPDATE SET (format, system, rounds, cut, third_place, cycles, pools, cut_system, consolation, table_size)
                        = ('basic', 'log', NULL, NULL, FALSE, 1, NULL, 'knockout', FALSE, NULL);

-- A new log gets the house rules of its own game. Those for ranking a tournament never bore on a log, and must not now.
INSERT INTO house_rules
SELECT logs.event_id, rule, value FROM logs JOIN house_rules ON house_rules.event_id = source
WHERE is_new AND game = CASE
  WHEN rule IN ('learning-game', 'mature-cards', 'location-side', 'max-spirit') THEN 'commission'
  WHEN rule IN ('final-turns', 'trade-completed') THEN 'saints'
  WHEN rule IN ('build', 'draw', 'redeals', 'columns', 'sets', 'waste-piles', 'open-tableau', 'same-letter')
    THEN 'timeline' END;

DELETE FROM house_rules WHERE rule IN ('points', 'tiebreaks') AND event_id IN (SELECT event_id FROM logs);

-- Each person is entered once, with the spelling that came first.
CREATE TEMP TABLE people AS
SELECT source, game, key, name, row_number() OVER (PARTITION BY source, game ORDER BY first) AS player
FROM (SELECT source, game, key, name, min(number << 31 | seat) AS first FROM old_seats GROUP BY source, game, key);

INSERT INTO players (event_id, player, name, division, active, group_name)
SELECT event_id, player, name, 1, TRUE, '' FROM people JOIN logs USING (source, game);

-- A game keeps its number, so one that was removed leaves an empty round.
INSERT INTO rounds (event_id, division, round, stage, attempt, date, cards)
WITH RECURSIVE numbers AS (
  SELECT source, game, max(number) AS number FROM old_games GROUP BY source, game
  UNION ALL SELECT source, game, number - 1 FROM numbers WHERE number > 1)
SELECT event_id, 1, number, 'log', 0, old_games.date, cards
FROM numbers JOIN logs USING (source, game) LEFT JOIN old_games USING (source, game, number);

INSERT INTO matches (event_id, division, round, slot, kind, part, table_number, players, reason, explanation, source,
                     points, won, ended, spirit, world_left)
SELECT event_id, 1, number, 0, 'match', 'winners', table_number, '[' || players || ']', 'none', '',
       iif(scored, 'typed', NULL), '[' || points || ']', won, ended, spirit, world_left
FROM (SELECT source, game, number, seat, group_concat(player) OVER whole AS players,
             group_concat(points) OVER whole AS points
      FROM old_seats JOIN people USING (source, game, key)
      WINDOW whole AS (PARTITION BY source, game, number ORDER BY seat
                       ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING))
JOIN old_games USING (source, game, number) JOIN logs USING (source, game)
WHERE seat = 1;

INSERT INTO deals
SELECT event_id, 1, number, 0, seed, fingerprint, catalog, invented, rules, stacks, moves, hints, undos
FROM old_games JOIN logs USING (source, game);

INSERT INTO hands
SELECT event_id, 1, number, 0, seat, role, colour, cards, leader, location
FROM old_seats JOIN logs USING (source, game) WHERE role || colour || cards || leader || location <> '';

-- The lines of history about a new log's games move to it, and keep their numbers. An event's first change is never
-- among them, so that number is free for a line that says where the log came from.
INSERT INTO history (event_id, change, command, time, summary, was, kind)
SELECT logs.event_id, 1, 0, time, format('Moved the games of %s out of %s', title, name), '', 'upgrade'
FROM logs JOIN events ON events.event_id = source JOIN history ON (history.event_id, change) = (source, 1) WHERE is_new;

INSERT INTO history (event_id, change, command, time, summary, was, kind, undoes, undone)
SELECT logs.event_id, history.change, command, time, summary, was, kind, undoes, undone
FROM old_changes JOIN logs USING (source, game)
JOIN history ON (history.event_id, history.change) = (source, old_changes.change)
WHERE is_new ORDER BY history.change;

-- The journal of the old tables cannot be played back. That ends undo in a log, and redo of a log that was undone
-- altogether. In any other event, undo passes over those changes and goes on to the start.
DELETE FROM journal
WHERE event_id IN (SELECT event_id FROM logs)
   OR table_name IN ('commission_games', 'commission_churches', 'saints_games', 'saints_seats', 'timeline_games');

DELETE FROM history
WHERE (event_id, change) IN (SELECT source, change FROM old_changes JOIN logs USING (source, game) WHERE is_new);

UPDATE history SET reversible = FALSE
WHERE (event_id, change) NOT IN (SELECT event_id, change FROM journal)
   OR event_id IN (SELECT source FROM old_changes WHERE change = 1 EXCEPT SELECT event_id FROM events);

INSERT INTO undo_barriers
SELECT DISTINCT command, 'upgrade' FROM history WHERE NOT reversible AND NOT undone AND undoes IS NULL;

DROP TABLE people;
DROP TABLE logs;
DROP TABLE old_changes;
DROP TABLE old_seats;
DROP TABLE old_games;
DROP TABLE commission_churches;
DROP TABLE commission_games;
DROP TABLE saints_seats;
DROP TABLE saints_games;
DROP TABLE timeline_games;
