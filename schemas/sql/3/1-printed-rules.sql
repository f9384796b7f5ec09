-- The printed rules became the defaults. A stored event plays on under the rules that it began with, so the earlier
-- defaults that bear on it become its house rules.

CREATE TABLE earlier_defaults AS
WITH
  revival AS (
    SELECT event_id FROM events
    WHERE game = 'revival' AND (
      event_id IN (SELECT event_id FROM divisions WHERE format = 'competitive')
      -- An event that has not begun may yet become a Competitive one.
      OR NOT finished AND event_id NOT IN (
        SELECT event_id FROM rounds UNION SELECT event_id FROM commission_games
        UNION SELECT event_id FROM saints_games UNION SELECT event_id FROM timeline_games))),
  saints AS (SELECT event_id FROM events WHERE game = 'saints' UNION SELECT event_id FROM saints_games),
  timeline AS (SELECT event_id FROM events WHERE game = 'timeline' UNION SELECT event_id FROM timeline_games)
SELECT event_id, 'boosters' AS rule, 'optional' AS value FROM revival
UNION ALL SELECT event_id, 'hold-back', 'true' FROM revival
UNION ALL SELECT event_id, 'final-turns', '2' FROM saints
UNION ALL SELECT event_id, 'draw', 'any-time' FROM timeline
UNION ALL SELECT event_id, 'rest-round', iif(count(pools) = 0, 'win', 'win-outside-pools') FROM divisions
          WHERE system = 'round-robin' GROUP BY event_id HAVING count(pools) < count(*);

INSERT OR IGNORE INTO house_rules SELECT * FROM earlier_defaults;

-- Undoing the change that first set one of these rules goes back to the earlier default.
UPDATE journal SET existed = TRUE, old_row = json_object('rule', earlier.rule, 'value', earlier.value)
FROM earlier_defaults AS earlier, history
WHERE (journal.event_id, table_name, existed, old_row ->> 'rule') = (earlier.event_id, 'house_rules', FALSE, earlier.rule)
  AND (history.event_id, history.change) = (journal.event_id, journal.change) AND journal.change > 1 AND undoes IS NULL;

-- Undoing the event's start takes them away with it.
INSERT INTO journal
SELECT event_id, 1,
       (SELECT max(step) FROM journal WHERE event_id = earlier.event_id AND change = 1)
         + row_number() OVER (PARTITION BY event_id ORDER BY rule),
       'house_rules', FALSE, json_object('rule', rule)
FROM earlier_defaults AS earlier WHERE event_id IN (SELECT event_id FROM journal WHERE change = 1);

DROP TABLE earlier_defaults;
