-- What each agent's router has learned.
CREATE TABLE lessons (
    agent_id uuid PRIMARY KEY,
    id       uuid NOT NULL,
    -- A domain.Lesson.
    lesson   json NOT NULL,
    -- The executions that it was learned from. It is erased with any of them, and so with its agent.
    sources  uuid[] NOT NULL
);

-- A row says that what an agent's router learns from has changed. Rows are only added, so that whoever makes a change waits
-- for no lock, and the lesson that has seen the change deletes them.
CREATE TABLE lesson_requests (
    id       uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    agent_id uuid NOT NULL,
    -- The trigger below cannot queue a job itself.
    has_job  boolean NOT NULL DEFAULT false
);

CREATE FUNCTION erase_lessons() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    WITH erased AS (
        DELETE FROM lessons l USING (SELECT agent_id, array_agg(id) AS ids FROM gone GROUP BY agent_id) g
        WHERE l.agent_id = g.agent_id AND l.sources && g.ids RETURNING l.agent_id
    )
    INSERT INTO lesson_requests (agent_id) SELECT agent_id FROM erased;
    RETURN NULL;
END $$;
CREATE TRIGGER erase_lessons AFTER DELETE ON executions REFERENCING OLD TABLE AS gone EXECUTE FUNCTION erase_lessons();
