-- terms are domain.Terms. Its ancestors are repeated in a column of their own, to be looked up by.
ALTER TABLE executions
    ADD COLUMN terms json,
    ADD COLUMN ancestors uuid[],
    -- Children go first in the line.
    ADD COLUMN lane smallint NOT NULL DEFAULT 1;
CREATE INDEX executions_below ON executions USING gin (ancestors) WHERE ancestors IS NOT NULL;
DROP INDEX executions_in_line;
CREATE INDEX executions_in_line ON executions (agent_id, lane, number) WHERE status = 'QUEUED' AND ticket IS NULL;

ALTER TABLE sessions ADD COLUMN handover json;
ALTER TABLE agents ADD COLUMN key_origins json;

-- Which agents refer to which, as deployed.
CREATE TABLE links (
    from_id uuid NOT NULL REFERENCES agents ON DELETE CASCADE,
    to_id   uuid NOT NULL,
    PRIMARY KEY (from_id, to_id)
);
CREATE INDEX links_to ON links (to_id);

ALTER TABLE tool_calls
    ADD COLUMN kind text NOT NULL DEFAULT 'HTTP',
    ADD COLUMN detail json NOT NULL DEFAULT '{}',
    ADD COLUMN claimed_until timestamptz,
    -- The user, while the call waits for a person or a client.
    ADD COLUMN inbox uuid;
CREATE INDEX tool_calls_in_inbox ON tool_calls (inbox, status, id) WHERE inbox IS NOT NULL;
CREATE INDEX tool_calls_by_lease ON tool_calls (claimed_until) WHERE claimed_until IS NOT NULL;

-- payers are the other agents whose daily budgets a sum counts for. The row stays its own agent's, under that one's lock.
ALTER TABLE daily_spend
    ADD COLUMN payers uuid[] NOT NULL DEFAULT '{}',
    DROP CONSTRAINT daily_spend_pkey,
    ADD PRIMARY KEY (user_id, day, agent_id, payers);
ALTER TABLE reservations
    ADD COLUMN payers uuid[] NOT NULL DEFAULT '{}',
    ADD COLUMN capped uuid[] NOT NULL DEFAULT '{}';

-- A user has a feed too.
ALTER TABLE feed RENAME COLUMN agent_id TO owner_id;
ALTER TABLE feed_counters DROP CONSTRAINT feed_counters_agent_id_fkey;
ALTER TABLE feed_counters RENAME COLUMN agent_id TO owner_id;
INSERT INTO feed_counters (owner_id) SELECT id FROM users;

CREATE OR REPLACE FUNCTION erase_agents() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM feed_counters WHERE owner_id = ANY (ARRAY(SELECT id FROM gone));
    DELETE FROM feed WHERE owner_id = ANY (ARRAY(SELECT id FROM gone));
    RETURN NULL;
END $$;

CREATE FUNCTION erase_children() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE ids uuid[] := ARRAY(SELECT id FROM gone);
BEGIN
    IF ids <> '{}' THEN
        DELETE FROM executions WHERE ancestors && ids;
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER erase_children AFTER DELETE ON executions REFERENCING OLD TABLE AS gone EXECUTE FUNCTION erase_children();
