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
