-- Appends journal entries for any number of executions, in one statement.
-- $1 their ids; $2 entries; $3 events; $4 a notice for other nodes; $5 whether a transaction is open, in which jobs can follow.
-- Rows name their entry by its index, and are written only if that entry passes the fence.
WITH entry AS (
    -- Most entries are a delta alone, so what is zero is left out.
    SELECT entry, id, epoch, serial, status, events, progressed, unreserve, text, data, error, finished_at,
        input_message, input_data, metadata, options,
        coalesce(news, 0) news, coalesce(user_news, 0) user_news, coalesce(started, 0) started, coalesce(charges, 0) charges,
        coalesce(unseen, 0) unseen, coalesce(steers, 0) steers, coalesce(text_call, 0) text_call, coalesce(input, 0) input, coalesce(cached, 0) cached,
        coalesce(output, 0) output, coalesce(cost, 0) cost, unpriced IS TRUE unpriced, truncated IS TRUE truncated,
        CASE WHEN topics IS NOT NULL THEN (
            SELECT json_agg(topic) FROM unnest(topics) AS topic
            WHERE EXISTS (SELECT FROM listeners_for(e.user_id, e.agent_id, topic))) END AS heard
    FROM json_to_recordset($2) AS e (
        entry int, id uuid, epoch int, serial bigint, status text, events int, news int, user_news int, started int, progressed boolean,
        charges int, unreserve boolean, unseen int, steers int, user_id uuid, agent_id uuid, topics text[],
        input bigint, cached bigint, output bigint, cost bigint, unpriced boolean,
        text text, text_call int, truncated boolean, data text, error text, finished_at timestamptz,
        input_message text, input_data text, metadata text, options text)
), locked AS (
    -- A row that another holds is left for later, so that a frozen node stalls only its own executions.
    SELECT id, epoch, serial, status, taken_by, erasures, steers FROM executions
    WHERE id = ANY ($1::uuid[]) ORDER BY id FOR NO KEY UPDATE SKIP LOCKED
), passed AS (
    SELECT e.*, e.status <> 'RUNNING' AND (l.status = 'RUNNING' OR e.status <> 'QUEUED') AS released,
        e.status <> l.status AND (e.status <> 'RUNNING' OR l.taken_by IS NULL) AS moved
    FROM entry e JOIN locked l USING (id)
    WHERE l.epoch = e.epoch AND (e.serial = 0 OR e.serial > l.serial) AND (e.heard IS NULL OR $5)
        AND (e.status <> 'SUCCEEDED' OR e.steers = l.steers)
), written AS (
    UPDATE executions x SET
        status = e.status,
        serial = greatest(x.serial, e.serial),
        last_sequence = x.last_sequence + e.events,
        crashes = CASE WHEN e.progressed OR e.released THEN 0 ELSE x.crashes END,
        epoch = x.epoch + e.released::int,
        ticket = CASE WHEN NOT e.released THEN x.ticket END,
        taken_by = CASE WHEN NOT e.released THEN x.taken_by END,
        running_since = CASE WHEN NOT e.released THEN x.running_since END,
        ran_for = x.ran_for + CASE WHEN e.released THEN coalesce(now() - x.running_since, '0') ELSE '0' END,
        input_tokens = x.input_tokens + e.input,
        cached_input_tokens = x.cached_input_tokens + e.cached,
        output_tokens = x.output_tokens + e.output,
        cost = x.cost + e.cost,
        unpriced = x.unpriced OR e.unpriced,
        unseen = e.unseen,
        steers = greatest(x.steers, e.steers),
        amendments = x.amendments + (e.serial = 0)::int,
        -- An entry has options only if they or its input have changed.
        input_message = coalesce(e.input_message, x.input_message),
        input_data = CASE WHEN e.options IS NULL THEN x.input_data ELSE e.input_data::json END,
        metadata = CASE WHEN e.options IS NULL THEN x.metadata ELSE e.metadata::json END,
        options = CASE WHEN e.options IS NULL THEN x.options ELSE nullif(e.options, '{}')::json END,
        text = e.text, text_call = e.text_call, truncated = e.truncated,
        data = e.data::json, error = e.error::json, finished_at = e.finished_at
    -- Unlike =, this leaves the planner nothing but a lookup for each entry, whatever the statistics say.
    FROM passed e WHERE x.id = ANY (ARRAY[e.id])
    RETURNING e.entry, e.moved, e.news, e.user_news, e.started, e.input, e.cached, e.output, e.cost, e.unpriced,
        e.charges, e.unreserve OR e.released AS unreserve, x.id, x.user_id, x.agent_id, x.number, coalesce(x.session_id, x.id) AS thread_id,
        x.ancestors, x.last_sequence - e.events AS base,
        -- A replay is charged to nobody but its agent, and is no part of that one's metrics.
        CASE WHEN x.replay_of IS NULL THEN x.tenant ELSE '' END AS tenant, CASE WHEN x.replay_of IS NULL THEN x.end_user ELSE '' END AS end_user,
        CASE WHEN x.replay_of IS NULL THEN x.finished_at - x.created_at END AS took
), new_events AS (
    INSERT INTO events (execution, sequence, at, result_of, kind, body)
    SELECT number, base + ord, at, result_of, kind, body::json
    FROM json_to_recordset($3) AS r (entry int, ord int, at timestamptz, result_of uuid, kind text, body text) JOIN written USING (entry)
) /* more */
SELECT w.base, coalesce(w.moved, false) AS moved, coalesce(l.erasures, 0) AS erasures, coalesce(l.steers, 0) AS steers, e.heard,
    CASE
        WHEN w.id IS NOT NULL THEN 'written'
        WHEN l.epoch = e.epoch AND e.serial > l.serial AND e.status = 'SUCCEEDED' AND e.steers <> l.steers THEN 'steered'
        WHEN l.epoch = e.epoch AND e.serial > l.serial THEN 'needs transaction'
        WHEN l.epoch = e.epoch THEN 'repeated'
        WHEN l.id IS NULL AND (SELECT epoch FROM executions WHERE id = e.id) = e.epoch THEN 'busy'
        ELSE 'fenced'
    END AS outcome,
    (SELECT count(pg_notify('roost', $4)) WHERE $4 <> '') AS notified
FROM entry e LEFT JOIN written w USING (entry) LEFT JOIN locked l ON l.id = e.id
ORDER BY e.entry
