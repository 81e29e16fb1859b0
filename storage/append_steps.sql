-- The parts of append.sql for entries that have more than events.
-- $6 messages; $7 tool calls; $8 feed entries; $9 charges.
, new_messages AS (
    INSERT INTO messages (thread_id, turn, call, slot, execution_id, created_at, role, answer, body, own_id, refs)
    SELECT thread_id, number, call, slot, id, at, role, answer, body::json, own_id, refs
    FROM json_to_recordset($6) AS r (entry int, call int, slot int, at timestamptz, role text, answer text, body text, own_id text, refs uuid[])
    JOIN written USING (entry)
), new_calls AS (
    INSERT INTO tool_calls (id, execution_id, call, slot, request_id, kind, name, arguments, status, state,
        deadline, claimed_until, inbox, inbox_agents, result, detail, awaited_credential, refused_revision, retired)
    SELECT r.id, w.id, call, slot, request_id, kind, name, arguments::json, status, state,
        deadline, claimed_until, CASE WHEN inbox_agents IS NOT NULL THEN user_id END, inbox_agents, result::json, detail::json,
        awaited_credential, refused_revision, retired IS TRUE
    FROM json_to_recordset($7) AS r (
        entry int, id uuid, call int, slot int, request_id text, kind text, name text, arguments text, status text,
        state text, deadline timestamptz, claimed_until timestamptz, inbox_agents uuid[], result text, detail text,
        awaited_credential uuid, refused_revision text, retired boolean
    ) JOIN written w USING (entry)
    ON CONFLICT (id) DO UPDATE SET arguments = excluded.arguments, status = excluded.status, state = excluded.state,
        deadline = excluded.deadline, claimed_until = excluded.claimed_until,
        inbox = excluded.inbox, inbox_agents = excluded.inbox_agents, result = excluded.result, detail = excluded.detail,
        awaited_credential = excluded.awaited_credential, refused_revision = excluded.refused_revision, retired = excluded.retired
), sums AS (
    SELECT agent_id AS owner_id, sum(news) AS news, sum(started) AS started, count(took) AS finished, sum(took) AS took,
        sum(input) AS input, sum(cached) AS cached, sum(output) AS output, sum(cost) AS cost, bool_or(unpriced) AS unpriced
    FROM written WHERE news > 0 OR charges > 0 GROUP BY agent_id
    UNION ALL
    SELECT user_id, sum(user_news), 0, 0, NULL, 0, 0, 0, 0, false FROM written WHERE user_news > 0 GROUP BY user_id
), counters AS (
    -- In id order, or the batches of two nodes deadlock.
    SELECT owner_id FROM feed_counters WHERE owner_id = ANY (ARRAY(SELECT owner_id FROM sums))
    ORDER BY owner_id FOR NO KEY UPDATE
), counted AS (
    UPDATE feed_counters c SET
        position = c.position + s.news,
        running = c.running + s.started,
        finished = c.finished + s.finished,
        response_time = c.response_time + coalesce(s.took, '0'),
        last_active = now(),
        input_tokens = c.input_tokens + s.input,
        cached_input_tokens = c.cached_input_tokens + s.cached,
        output_tokens = c.output_tokens + s.output,
        cost = c.cost + s.cost,
        unpriced = c.unpriced OR s.unpriced
    FROM sums s WHERE c.owner_id = s.owner_id AND c.owner_id = ANY (ARRAY(SELECT owner_id FROM counters))
    RETURNING c.owner_id, c.position - s.news AS position, c.running - s.started AS running
), new_feed AS (
    INSERT INTO feed (owner_id, position, at, execution_id, running, kind, body)
    SELECT owner_id, position + row_number() OVER so_far, at, id, running + sum(r.started) OVER so_far, kind, body::json
    FROM json_to_recordset($8) AS r (entry int, owner_id uuid, ord int, at timestamptz, started int, kind text, body text)
    JOIN written USING (entry) JOIN counted USING (owner_id)
    WINDOW so_far AS (PARTITION BY owner_id ORDER BY ord)
), unreserved AS (
    DELETE FROM reservations WHERE holder_id = ANY (ARRAY(SELECT id FROM written WHERE unreserve))
), charged AS (
    -- Joined to counted, so that the agent's counter is locked before any of its usage.
    SELECT user_id, agent_id, tenant, end_user, model_id, day, payers, saved, coalesce(r.input, 0) input, coalesce(r.cached, 0) cached,
        coalesce(r.output, 0) output, coalesce(r.cost, 0) cost, r.unpriced IS TRUE unpriced, ancestors
    FROM json_to_recordset($9) AS r (
        entry int, model_id text, day date, payers uuid[], input bigint, cached bigint, output bigint, cost bigint,
        unpriced boolean, saved bigint
    ) JOIN written USING (entry) JOIN counted ON owner_id = agent_id
)
