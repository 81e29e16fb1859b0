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
