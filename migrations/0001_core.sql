-- Documents are json, not jsonb, which refuses an escaped NUL and reorders what providers have signed.
-- Money is in billionths of a dollar.

CREATE TABLE users (
    id         uuid PRIMARY KEY,
    name       text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE api_keys (
    id         uuid PRIMARY KEY,
    user_id    uuid NOT NULL REFERENCES users,
    name       text NOT NULL,
    hash       bytea NOT NULL UNIQUE,
    scopes     text[] NOT NULL,
    expires_at timestamptz,
    revoked_at timestamptz,
    created_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE agents (
    id           uuid PRIMARY KEY,
    user_id      uuid NOT NULL REFERENCES users,
    name         text COLLATE "C" NOT NULL,
    version      int,
    draft        json,
    sealed_keys  bytea,
    key_names    text[],
    phase        text NOT NULL
        CHECK (phase IN ('INITIALIZING', 'IDLE', 'PAUSED', 'STOPPING', 'STOPPED', 'ERROR', 'RECOVERING')),
    state_reason text NOT NULL DEFAULT '',
    status       text NOT NULL, -- derived, and stored only to filter by
    started_at   timestamptz,
    generation   int NOT NULL DEFAULT 0,
    upkeep       json NOT NULL DEFAULT '{}',
    upkeep_due   timestamptz,
    created_at   timestamptz NOT NULL,
    updated_at   timestamptz NOT NULL,
    UNIQUE (user_id, name),
    CHECK (version IS NOT NULL OR (draft IS NOT NULL AND phase = 'STOPPED'))
);
CREATE INDEX agents_due ON agents (upkeep_due) WHERE upkeep_due IS NOT NULL;

CREATE TABLE agent_versions (
    agent_id   uuid NOT NULL REFERENCES agents ON DELETE CASCADE,
    version    int NOT NULL,
    spec       json NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (agent_id, version)
);

CREATE TABLE connections (
    id            uuid PRIMARY KEY,
    user_id       uuid NOT NULL REFERENCES users,
    agent_id      uuid REFERENCES agents ON DELETE CASCADE,
    name          text COLLATE "C" NOT NULL,
    spec          json NOT NULL,
    sealed_key    bytea,
    last_checked  timestamptz,
    error_message text NOT NULL DEFAULT '',
    UNIQUE NULLS NOT DISTINCT (user_id, agent_id, name)
);
CREATE INDEX connections_of_agent ON connections (agent_id);

CREATE TABLE sessions (
    id         uuid PRIMARY KEY,
    agent_id   uuid NOT NULL REFERENCES agents ON DELETE CASCADE,
    end_user   text NOT NULL,
    name       text NOT NULL,
    title      text NOT NULL,
    updated_at timestamptz NOT NULL,
    UNIQUE (agent_id, end_user, name)
);
CREATE INDEX sessions_by_use ON sessions (agent_id, updated_at, id);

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
    metadata            json,
    idempotency_key     text,
    input_hash          bytea,

    status              text NOT NULL DEFAULT 'QUEUED'
        CHECK (status IN ('QUEUED', 'RUNNING', 'WAITING', 'SUCCEEDED', 'FAILED', 'CANCELLED')),
    -- Set while it is admitted. Only the job that bears this number can claim it.
    ticket              int,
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
    text                text NOT NULL DEFAULT '',
    text_call           int NOT NULL DEFAULT 0,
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
CREATE INDEX executions_in_line ON executions (agent_id, number) WHERE status = 'QUEUED' AND ticket IS NULL;
CREATE INDEX executions_admitted ON executions (agent_id, status) WHERE ticket IS NOT NULL;
CREATE INDEX executions_unfinished ON executions (agent_id, number) WHERE finished_at IS NULL;
CREATE INDEX executions_unfinished_in_session ON executions (session_id, number)
    WHERE finished_at IS NULL AND session_id IS NOT NULL;
CREATE INDEX executions_waiting ON executions (id) WHERE status = 'WAITING';
CREATE INDEX executions_unsuccessful ON executions (user_id, number) WHERE status IN ('FAILED', 'CANCELLED');
CREATE INDEX executions_by_age ON executions (events_pruned, finished_at) WHERE finished_at IS NOT NULL;
-- Whatever admission does, a session runs one execution at a time.
CREATE UNIQUE INDEX executions_one_a_session ON executions (session_id)
    WHERE session_id IS NOT NULL AND (ticket IS NOT NULL OR status = 'WAITING');

-- The journal's tables have no foreign keys, which would cost a lookup for every row written. They are written
-- only under their execution's lock, and the triggers below erase them.

CREATE TABLE events (
    execution_id uuid NOT NULL,
    sequence     int NOT NULL,
    at           timestamptz NOT NULL,
    kind         text NOT NULL,
    body         json NOT NULL,
    PRIMARY KEY (execution_id, sequence)
);

CREATE TABLE messages (
    -- A session, or an execution that has none.
    thread_id    uuid NOT NULL,
    turn         bigint NOT NULL,
    call         int NOT NULL,
    slot         int NOT NULL,
    execution_id uuid NOT NULL,
    created_at   timestamptz NOT NULL,
    body         json NOT NULL,
    PRIMARY KEY (thread_id, turn, call, slot)
);

CREATE TABLE tool_calls (
    id           uuid PRIMARY KEY,
    execution_id uuid NOT NULL,
    call         int NOT NULL,
    slot         int NOT NULL,
    request_id   text NOT NULL,
    name         text NOT NULL,
    arguments    json,
    status       text NOT NULL,
    sent         boolean NOT NULL,
    approved     boolean NOT NULL,
    deadline     timestamptz,
    result       json,
    UNIQUE (execution_id, call, slot),
    CHECK ((result IS NULL) = (status IN ('AWAITING_DECISION', 'AWAITING_RESULT', 'RUNNING')))
);
CREATE INDEX tool_calls_by_deadline ON tool_calls (deadline) WHERE deadline IS NOT NULL;

-- Positions come from this row, under its lock, so they are in the order of commit. A sequence's are not,
-- and a reader would skip the rows that commit late.
CREATE TABLE feed_counters (
    agent_id            uuid PRIMARY KEY REFERENCES agents ON DELETE CASCADE,
    position            bigint NOT NULL DEFAULT 0,
    pruned_to           bigint NOT NULL DEFAULT 0,
    running             int NOT NULL DEFAULT 0,
    finished            bigint NOT NULL DEFAULT 0,
    response_time       interval NOT NULL DEFAULT '0',
    last_active         timestamptz,
    input_tokens        bigint NOT NULL DEFAULT 0,
    cached_input_tokens bigint NOT NULL DEFAULT 0,
    output_tokens       bigint NOT NULL DEFAULT 0,
    cost                bigint NOT NULL DEFAULT 0,
    unpriced            boolean NOT NULL DEFAULT false
) WITH (fillfactor = 20);

CREATE TABLE feed (
    agent_id     uuid NOT NULL,
    position     bigint NOT NULL,
    at           timestamptz NOT NULL,
    execution_id uuid,
    running      int NOT NULL,
    kind         text NOT NULL,
    body         json NOT NULL,
    PRIMARY KEY (agent_id, position)
);
CREATE INDEX feed_of_execution ON feed (execution_id) WHERE execution_id IS NOT NULL;
CREATE INDEX feed_rare ON feed (agent_id, position) WHERE kind IN ('state', 'WARN', 'ERROR');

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
    DELETE FROM events WHERE execution_id = ANY (ids);
    DELETE FROM tool_calls WHERE execution_id = ANY (ids);
    DELETE FROM messages WHERE thread_id = ANY (ids);
    DELETE FROM feed WHERE execution_id = ANY (ids);
    RETURN NULL;
END $$;
CREATE TRIGGER erase AFTER DELETE ON executions REFERENCING OLD TABLE AS gone EXECUTE FUNCTION erase_executions();

CREATE FUNCTION erase_sessions() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM messages WHERE thread_id = ANY (ARRAY(SELECT id FROM gone));
    RETURN NULL;
END $$;
CREATE TRIGGER erase AFTER DELETE ON sessions REFERENCING OLD TABLE AS gone EXECUTE FUNCTION erase_sessions();

CREATE FUNCTION erase_agents() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM feed WHERE agent_id = ANY (ARRAY(SELECT id FROM gone));
    RETURN NULL;
END $$;
CREATE TRIGGER erase AFTER DELETE ON agents REFERENCING OLD TABLE AS gone EXECUTE FUNCTION erase_agents();
