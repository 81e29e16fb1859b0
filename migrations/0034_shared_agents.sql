-- A version's number can be given again after a rollback or a failover. Its id cannot, so nodes keep specs by that.
ALTER TABLE agent_versions ADD COLUMN id uuid NOT NULL DEFAULT gen_random_uuid();

-- Takes an agent's shared lock and reads the agent, in one round trip. A plain statement would read it as it was before
-- the wait for the lock, whereas each statement of a function looks afresh.
CREATE FUNCTION share_agent(wanted uuid, lock_class int)
RETURNS TABLE (agent agents, counter feed_counters, deployed_id uuid, canary_id uuid) ROWS 1 LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_advisory_xact_lock_shared(lock_class, hashtext(wanted::text));
    RETURN QUERY
        SELECT a, c, (SELECT id FROM agent_versions WHERE agent_id = a.id AND version = a.version),
            CASE WHEN a.last_canary->>'status' = 'RUNNING' THEN (
                SELECT id FROM agent_versions WHERE agent_id = a.id AND version = (a.last_canary->>'version')::int) END
        FROM agents a JOIN feed_counters c ON c.owner_id = a.id WHERE a.id = wanted;
END $$;
