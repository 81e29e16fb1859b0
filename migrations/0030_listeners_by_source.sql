-- The agent or workflow that a listener is confined to, if there is one.
ALTER TABLE listeners ADD COLUMN source_id uuid;
UPDATE listeners SET source_id = coalesce(
    (SELECT coalesce(source_agent_id, source_workflow_id) FROM triggers WHERE id = owner_id),
    (SELECT coalesce(agent_id, workflow_id) FROM webhooks WHERE id = owner_id));

-- Returns the first word of the types that a pattern hears, or * if that is open.
CREATE FUNCTION first_word(pattern text) RETURNS text LANGUAGE sql IMMUTABLE
RETURN CASE WHEN right(split_part(pattern, '.', 1), 1) = '*' THEN '*' ELSE split_part(pattern, '.', 1) END;

DROP INDEX listeners_of_user;
CREATE INDEX listeners_of_source ON listeners (coalesce(source_id, user_id), first_word(type));

-- Returns the triggers and webhooks that listen for an occurrence. It reads none that is confined to another agent.
CREATE FUNCTION listeners_for(of_user uuid, of_agent uuid, topic text) RETURNS SETOF uuid LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT owner_id FROM listeners
    WHERE coalesce(source_id, user_id) = ANY (ARRAY[of_user, of_agent]) AND first_word(type) = ANY (ARRAY[split_part(topic, '.', 1), '*'])
        AND user_id = of_user AND hears(type, topic);
END;
