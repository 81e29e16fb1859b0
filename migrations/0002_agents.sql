-- A workflow is a row of agents whose spec has steps. The two have names apart.
CREATE TABLE agents (
    id           uuid PRIMARY KEY,
    user_id      uuid NOT NULL REFERENCES users,
    workflow     boolean NOT NULL DEFAULT false,
    name         text COLLATE "C" NOT NULL,
    version      int,
    draft        json,
    plan         json,
    sealed_keys  bytea,
    key_names    text[],
    key_origins  json,
    -- That of the deployed version, so that lowering it binds executions that were accepted under an earlier one.
    daily_budget bigint,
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
    CONSTRAINT agents_named UNIQUE (user_id, workflow, name),
    CHECK (version IS NOT NULL OR (draft IS NOT NULL AND phase = 'STOPPED'))
);
CREATE INDEX agents_due ON agents (upkeep_due) WHERE upkeep_due IS NOT NULL;
CREATE INDEX agents_unsaved_plans ON agents (id) WHERE plan IS NOT NULL AND plan->>'saved' IS NULL;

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

-- Which agents refer to which, as deployed.
CREATE TABLE links (
    from_id uuid NOT NULL REFERENCES agents ON DELETE CASCADE,
    to_id   uuid NOT NULL,
    PRIMARY KEY (from_id, to_id)
);
CREATE INDEX links_to ON links (to_id);

-- A token bucket, kept as the time at which it will be full again. An empty end_user is the agent's own.
CREATE UNLOGGED TABLE allowances (
    agent_id uuid NOT NULL,
    end_user text NOT NULL,
    full_at  timestamptz NOT NULL,
    PRIMARY KEY (agent_id, end_user)
);

-- Apart from feed_counters, which every step of every execution rewrites.
CREATE TABLE worker_metrics (
    agent_id uuid PRIMARY KEY REFERENCES agents ON DELETE CASCADE,
    totals   json NOT NULL DEFAULT '{}'
);

-- The idempotency keys of the logs and metrics that workers have lately sent.
CREATE TABLE worker_batches (
    agent_id uuid NOT NULL REFERENCES agents ON DELETE CASCADE,
    key      text NOT NULL,
    at       timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (agent_id, key)
);
CREATE INDEX worker_batches_by_age ON worker_batches (agent_id, at);

-- Positions come from this row, under its lock, so they are in the order of commit. A sequence's are not,
-- and a reader would skip the rows that commit late.
CREATE TABLE feed_counters (
    owner_id            uuid PRIMARY KEY, -- an agent or a user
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
    owner_id     uuid NOT NULL,
    position     bigint NOT NULL,
    at           timestamptz NOT NULL,
    execution_id uuid,
    running      int NOT NULL,
    kind         text NOT NULL,
    body         json NOT NULL,
    PRIMARY KEY (owner_id, position)
);
CREATE INDEX feed_of_execution ON feed (execution_id) WHERE execution_id IS NOT NULL;
CREATE INDEX feed_rare ON feed (owner_id, position) WHERE kind IN ('state', 'WARN', 'ERROR');

CREATE FUNCTION erase_agents() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM feed_counters WHERE owner_id = ANY (ARRAY(SELECT id FROM gone));
    DELETE FROM feed WHERE owner_id = ANY (ARRAY(SELECT id FROM gone));
    RETURN NULL;
END $$;
CREATE TRIGGER erase AFTER DELETE ON agents REFERENCING OLD TABLE AS gone EXECUTE FUNCTION erase_agents();
