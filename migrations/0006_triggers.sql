-- No query uses these two of River's. A GIN index never drops a key, and every job has keys of its own, so they would
-- grow until they were rebuilt.
DROP INDEX river_job_args_index, river_job_metadata_index;

-- What each webhook or trigger listens for. A type may end in *, which stands for any rest.
CREATE TABLE listeners (
    owner_id uuid NOT NULL,
    user_id  uuid NOT NULL,
    type     text NOT NULL,
    PRIMARY KEY (owner_id, type)
);
CREATE INDEX listeners_of_user ON listeners (user_id);

CREATE FUNCTION hears(pattern text, type text) RETURNS boolean LANGUAGE sql IMMUTABLE
RETURN pattern = type OR right(pattern, 1) = '*' AND starts_with(type, left(pattern, -1));

-- Inserts jobs and wakes their queues as River would, so that the journal's one statement can do that too.
-- One that is not due yet is "available" all the same: River fetches by scheduled_at, while its scheduler would add seconds.
CREATE FUNCTION queue_jobs(jobs json) RETURNS int LANGUAGE plpgsql STRICT AS $$
DECLARE queues text[];
BEGIN
    WITH queued AS (
        INSERT INTO river_job (kind, queue, max_attempts, args, scheduled_at)
        SELECT 'job', queue, attempts, args, coalesce(at, now())
        FROM json_to_recordset(jobs) AS j (queue text, attempts int, args jsonb, at timestamptz, topic text)
        WHERE topic IS NULL
            OR EXISTS (SELECT FROM listeners WHERE user_id = (args->>'userId')::uuid AND hears(type, topic))
        RETURNING queue
    )
    SELECT array_agg(DISTINCT queue) INTO queues FROM queued;
    RETURN count(pg_notify(current_schema() || '.river_insert', json_build_object('queue', q)::text)) FROM unnest(queues) AS q;
END $$;

CREATE TABLE triggers (
    id                 uuid PRIMARY KEY,
    user_id            uuid NOT NULL REFERENCES users,
    name               text COLLATE "C" NOT NULL,
    spec               json NOT NULL,
    agent_id           uuid REFERENCES agents,
    workflow_id        uuid REFERENCES agents,
    source_agent_id    uuid REFERENCES agents,
    source_workflow_id uuid REFERENCES agents,
    enabled            boolean NOT NULL,
    next_fire_at       timestamptz,
    last_execution_id  uuid,
    sealed_secret      bytea,
    created_at         timestamptz NOT NULL,
    UNIQUE (user_id, name),
    CHECK (num_nonnulls(agent_id, workflow_id) = 1),
    CHECK (enabled OR next_fire_at IS NULL)
);
CREATE INDEX triggers_due ON triggers (next_fire_at) WHERE next_fire_at IS NOT NULL;

CREATE TABLE firings (
    id           uuid PRIMARY KEY,
    trigger_id   uuid NOT NULL REFERENCES triggers ON DELETE CASCADE,
    cause        text NOT NULL,
    key          text,
    payload      json NOT NULL,
    status       text NOT NULL CHECK (status IN ('STARTED', 'SKIPPED', 'FAILED')),
    reason       text NOT NULL,
    execution_id uuid,
    end_users    text[] NOT NULL,
    chain        text NOT NULL,
    hops         int NOT NULL,
    created_at   timestamptz NOT NULL,
    UNIQUE (trigger_id, cause, key),
    CHECK ((execution_id IS NOT NULL) = (status = 'STARTED'))
);
CREATE INDEX firings_of_trigger ON firings (trigger_id, id);
CREATE INDEX firings_of_execution ON firings (execution_id) WHERE execution_id IS NOT NULL;
CREATE INDEX firings_in_chain ON firings (trigger_id, chain, hops) WHERE execution_id IS NOT NULL;
CREATE INDEX firings_of_end_user ON firings USING gin (end_users);
CREATE INDEX firings_by_age ON firings (created_at);

CREATE TABLE webhooks (
    id                    uuid PRIMARY KEY,
    user_id               uuid NOT NULL REFERENCES users,
    url                   text NOT NULL,
    events                json NOT NULL,
    agent_id              uuid REFERENCES agents ON DELETE CASCADE,
    workflow_id           uuid REFERENCES agents ON DELETE CASCADE,
    sealed_secret         bytea NOT NULL,
    sealed_old_secret     bytea,
    old_secret_expires_at timestamptz,
    last_success_at       timestamptz,
    failures              int NOT NULL DEFAULT 0,
    rests_until           timestamptz,
    created_at            timestamptz NOT NULL
);
CREATE INDEX webhooks_of_user ON webhooks (user_id, id);

-- This table is the waiting line. Only a delivery that has a ticket has a job.
CREATE TABLE deliveries (
    id              uuid PRIMARY KEY,
    webhook_id      uuid NOT NULL REFERENCES webhooks ON DELETE CASCADE,
    event_id        text NOT NULL,
    type            text NOT NULL,
    end_user        text NOT NULL,
    payload         json NOT NULL,
    status          text NOT NULL CHECK (status IN ('PENDING', 'SUCCEEDED', 'FAILED')),
    attempts        json NOT NULL DEFAULT '[]',
    queued_at       timestamptz NOT NULL,
    failures        int NOT NULL DEFAULT 0,
    next_attempt_at timestamptz,
    ticket          uuid,
    created_at      timestamptz NOT NULL,
    UNIQUE (webhook_id, event_id),
    CHECK ((next_attempt_at IS NOT NULL) = (status = 'PENDING')),
    CHECK (ticket IS NULL OR status = 'PENDING')
);
CREATE INDEX deliveries_of_webhook ON deliveries (webhook_id, id);
CREATE INDEX deliveries_in_line ON deliveries (webhook_id, next_attempt_at) WHERE next_attempt_at IS NOT NULL AND ticket IS NULL;
CREATE INDEX deliveries_admitted ON deliveries (webhook_id) WHERE ticket IS NOT NULL;
CREATE INDEX deliveries_of_end_user ON deliveries (end_user) WHERE end_user <> '';
CREATE INDEX deliveries_by_age ON deliveries (queued_at);

CREATE FUNCTION erase_listeners() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM listeners WHERE owner_id = OLD.id;
    RETURN NULL;
END $$;
CREATE TRIGGER erase AFTER DELETE ON triggers FOR EACH ROW EXECUTE FUNCTION erase_listeners();
CREATE TRIGGER erase AFTER DELETE ON webhooks FOR EACH ROW EXECUTE FUNCTION erase_listeners();
