-- The parts of append.sql that few entries need.
-- $10 rewritten messages; $11 endings of turns; $12 steps, their progress, judgments and withheld answers.
, rewritten AS (
    UPDATE messages m SET call = r.call, slot = r.slot, answer = r.answer, body = r.body::json, refs = r.refs
    FROM json_to_recordset($10) AS r (entry int, turn bigint, call int, slot int, own_id text, answer text, body text, refs uuid[])
    JOIN written w USING (entry)
    -- A steering message is found by its id, since it changes places.
    WHERE (m.thread_id, m.turn) = (w.thread_id, r.turn) AND coalesce(m.own_id = r.own_id, (m.call, m.slot) = (r.call, r.slot))
), ended AS (
    UPDATE turns t SET ending = r.ending
    FROM json_to_recordset($11) AS r (entry int, ending text) JOIN written w USING (entry)
    WHERE (t.thread_id, t.number) = (w.thread_id, w.number)
), new_records AS (
    INSERT INTO execution_records (execution_id, kind, name, pending, body)
    SELECT id, kind, name, pending, body::json
    FROM ROWS FROM (json_to_recordset($12) AS (entry int, kind text, name text, pending boolean, body text)) WITH ORDINALITY AS r
    JOIN written USING (entry) ORDER BY ordinality
    ON CONFLICT (execution_id, kind, name) DO UPDATE SET pending = excluded.pending, body = excluded.body
)
