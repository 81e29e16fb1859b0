CREATE TABLE sessions (
    id         uuid PRIMARY KEY,
    agent_id   uuid NOT NULL REFERENCES agents ON DELETE CASCADE,
    end_user   text NOT NULL,
    name       text NOT NULL,
    title      text NOT NULL,
    handover   json,
    updated_at timestamptz NOT NULL,
    UNIQUE (agent_id, end_user, name)
);
CREATE INDEX sessions_by_use ON sessions (agent_id, updated_at, id);

-- What stands for a session's turns up to through_turn when it is shown to a model. The messages themselves stay.
CREATE TABLE summaries (
    session_id   uuid PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    through_turn bigint NOT NULL,
    text         text NOT NULL
);

CREATE TABLE executions (
    id                  uuid PRIMARY KEY,
    number              bigserial NOT NULL,
    user_id             uuid NOT NULL,
    agent_id            uuid NOT NULL REFERENCES agents ON DELETE CASCADE,
    version             int NOT NULL,
    session_id          uuid,
    end_user            text NOT NULL,
    resumed_from_id     uuid,
    input_message       text NOT NULL,
    input_data          json,
    task                text NOT NULL DEFAULT '',
    metadata            json,
    idempotency_key     text,
    input_hash          bytea,
    -- domain.Terms. Its ancestors are repeated in a column of their own, to be looked up by.
    terms               json,
    ancestors           uuid[],
    -- Children go first in the line.
    lane                smallint NOT NULL DEFAULT 1,

    status              text NOT NULL DEFAULT 'QUEUED'
        CHECK (status IN ('QUEUED', 'RUNNING', 'WAITING', 'SUCCEEDED', 'FAILED', 'CANCELLED')),
    -- Set while it is admitted. Only the job that bears this number can claim it.
    ticket              int,
    -- The node that claimed it while accepting it, so that its ticket has no job.
    taken_by            text,
    -- Raised whenever it changes hands. A write must name the current one.
    epoch               int NOT NULL DEFAULT 0,
    -- That of its driver's last write, so that repeating one after an unclear commit does nothing.
    serial              bigint NOT NULL DEFAULT 0,
    last_sequence       int NOT NULL DEFAULT 0,
    crashes             int NOT NULL DEFAULT 0,
    ran_for             interval NOT NULL DEFAULT '0',
    running_since       timestamptz,

    input_tokens        bigint NOT NULL DEFAULT 0,
    cached_input_tokens bigint NOT NULL DEFAULT 0,
    output_tokens       bigint NOT NULL DEFAULT 0,
    cost                bigint NOT NULL DEFAULT 0,
    unpriced            boolean NOT NULL DEFAULT false,
    -- Null while the answer is in messages, at text_call, so that it is not stored twice.
    text                text DEFAULT '',
    text_call           int NOT NULL DEFAULT 0,
    -- The bytes of the latest model call that a guardrail keeps out of the events, so that one cut short can be charged.
    unseen              int NOT NULL DEFAULT 0,
    data                json,
    error               json,
    events_pruned       boolean NOT NULL DEFAULT false,
    created_at          timestamptz NOT NULL,
    finished_at         timestamptz,

    CHECK ((finished_at IS NOT NULL) = (status IN ('SUCCEEDED', 'FAILED', 'CANCELLED'))),
    CHECK ((error IS NOT NULL) = (status = 'FAILED')),
    CHECK (status = 'QUEUED' OR (ticket IS NOT NULL) = (status = 'RUNNING'))
);
CREATE INDEX executions_of_agent ON executions (agent_id, number);
CREATE INDEX executions_of_user ON executions (user_id, number);
CREATE INDEX executions_of_end_user ON executions (user_id, end_user, number) WHERE end_user <> '';
CREATE UNIQUE INDEX executions_by_key ON executions (agent_id, end_user, idempotency_key) WHERE idempotency_key IS NOT NULL;
CREATE INDEX executions_in_line ON executions (agent_id, lane, number) WHERE status = 'QUEUED' AND ticket IS NULL;
CREATE INDEX executions_admitted ON executions (agent_id, status) WHERE ticket IS NOT NULL;
CREATE INDEX executions_unfinished ON executions (agent_id, number) WHERE finished_at IS NULL;
CREATE INDEX executions_unfinished_in_session ON executions (session_id, number)
    WHERE finished_at IS NULL AND session_id IS NOT NULL;
CREATE INDEX executions_finished_in_session ON executions (session_id)
    WHERE finished_at IS NOT NULL AND session_id IS NOT NULL;
CREATE INDEX executions_waiting ON executions (user_id, number) WHERE status = 'WAITING';
CREATE INDEX executions_unsuccessful ON executions (user_id, number) WHERE status IN ('FAILED', 'CANCELLED');
CREATE INDEX executions_by_age ON executions (events_pruned, finished_at) WHERE finished_at IS NOT NULL;
CREATE INDEX executions_below ON executions USING gin (ancestors) WHERE ancestors IS NOT NULL;
-- Stopping an agent reaches the executions that were handed to it.
CREATE INDEX executions_acting ON executions ((terms->'acting'->>'agentId'))
    WHERE finished_at IS NULL AND terms->'acting'->>'agentId' IS NOT NULL;
-- Whatever admission does, a session runs one execution at a time.
CREATE UNIQUE INDEX executions_one_a_session ON executions (session_id)
    WHERE session_id IS NOT NULL AND (ticket IS NOT NULL OR status = 'WAITING');

-- The journal's tables have no foreign keys, which would cost a lookup for every row written. They are written
-- only under their execution's lock, and the triggers below erase them.

CREATE TABLE events (
    -- Its number, which is half the size of its id.
    execution bigint NOT NULL,
    at        timestamptz NOT NULL,
    sequence  int NOT NULL,
    -- The tool call whose result was left out of body. A result never changes.
    result_of uuid,
    kind      text NOT NULL,
    body      json NOT NULL,
    PRIMARY KEY (execution, sequence)
);

CREATE TABLE messages (
    -- A session, or an execution that has none.
    thread_id    uuid NOT NULL,
    turn         bigint NOT NULL,
    call         int NOT NULL,
    slot         int NOT NULL,
    execution_id uuid NOT NULL,
    created_at   timestamptz NOT NULL,
    -- What a model wrote. It is left out of body, which SQL cannot read if it holds an escaped NUL.
    answer       text,
    body         json NOT NULL,
    PRIMARY KEY (thread_id, turn, call, slot)
);

CREATE TABLE tool_calls (
    id            uuid PRIMARY KEY,
    execution_id  uuid NOT NULL,
    call          int NOT NULL,
    slot          int NOT NULL,
    request_id    text NOT NULL,
    kind          text NOT NULL DEFAULT 'HTTP',
    name          text NOT NULL,
    arguments     json,
    status        text NOT NULL,
    sent          boolean NOT NULL,
    approved      boolean NOT NULL,
    deadline      timestamptz,
    claimed_until timestamptz,
    -- The user and the agents that it concerns, while the call waits for a person or a client.
    inbox         uuid,
    inbox_agents  uuid[],
    result        json,
    detail        json NOT NULL DEFAULT '{}',
    UNIQUE (execution_id, call, slot),
    CHECK ((result IS NULL) = (status IN ('AWAITING_DECISION', 'AWAITING_RESULT', 'RUNNING')))
);
CREATE INDEX tool_calls_by_deadline ON tool_calls (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX tool_calls_in_inbox ON tool_calls (inbox, status, id) WHERE inbox IS NOT NULL;
CREATE INDEX tool_calls_of_agents ON tool_calls USING gin (inbox_agents) WITH (fastupdate = off) WHERE inbox IS NOT NULL;
CREATE INDEX tool_calls_by_lease ON tool_calls (claimed_until) WHERE claimed_until IS NOT NULL;

CREATE TABLE nodes (
    id                 text PRIMARY KEY,
    host               text NOT NULL,
    started_at         timestamptz NOT NULL DEFAULT now(),
    seen_at            timestamptz NOT NULL,
    cpu_percent        float8 NOT NULL,
    memory_bytes       bigint NOT NULL,
    running_executions int NOT NULL,
    taking_work        boolean NOT NULL
);

CREATE FUNCTION erase_executions() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE ids uuid[] := ARRAY(SELECT id FROM gone);
BEGIN
    DELETE FROM events WHERE execution = ANY (ARRAY(SELECT number FROM gone));
    DELETE FROM tool_calls WHERE execution_id = ANY (ids);
    DELETE FROM messages WHERE thread_id = ANY (ids);
    DELETE FROM feed WHERE execution_id = ANY (ids);
    RETURN NULL;
END $$;
CREATE TRIGGER erase AFTER DELETE ON executions REFERENCING OLD TABLE AS gone EXECUTE FUNCTION erase_executions();

CREATE FUNCTION erase_children() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE ids uuid[] := ARRAY(SELECT id FROM gone);
BEGIN
    IF ids <> '{}' THEN
        DELETE FROM executions WHERE ancestors && ids;
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER erase_children AFTER DELETE ON executions REFERENCING OLD TABLE AS gone EXECUTE FUNCTION erase_children();

CREATE FUNCTION erase_sessions() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM messages WHERE thread_id = ANY (ARRAY(SELECT id FROM gone));
    RETURN NULL;
END $$;
CREATE TRIGGER erase AFTER DELETE ON sessions REFERENCING OLD TABLE AS gone EXECUTE FUNCTION erase_sessions();
