-- An agent's row goes at once, and what may be large is erased after it, in batches. Rows of these tables are added only under
-- their agent's lock.
ALTER TABLE executions DROP CONSTRAINT executions_agent_id_fkey;
ALTER TABLE sessions DROP CONSTRAINT sessions_agent_id_fkey;
ALTER TABLE memory_pools DROP CONSTRAINT memory_pools_agent_id_fkey;

-- The agents whose executions, sessions, memories, documents or feed are still to be erased. Readers leave those out meanwhile.
CREATE TABLE deleted_agents (
    id      uuid PRIMARY KEY,
    user_id uuid NOT NULL
);

CREATE OR REPLACE FUNCTION erase_agents() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO deleted_agents SELECT id, user_id FROM gone;
    DELETE FROM web_sources WHERE user_id = ANY (ARRAY(SELECT user_id FROM gone)) AND agent_id IN (SELECT id FROM gone);
    DELETE FROM feed_counters WHERE owner_id = ANY (ARRAY(SELECT id FROM gone));
    RETURN NULL;
END $$;

-- Says whether one of the executions is a deleted agent's.
CREATE FUNCTION of_deleted_agent(execution_ids uuid[]) RETURNS boolean LANGUAGE plpgsql STABLE
SET enable_seqscan = off AS $$
BEGIN
    RETURN EXISTS (SELECT FROM deleted_agents WHERE id = ANY (ARRAY(SELECT agent_id FROM executions WHERE id = ANY (execution_ids))));
END $$;
