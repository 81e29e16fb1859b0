-- An execution that waits for an earlier one of its session is kept apart from the line, so that admission never looks at it.
ALTER TABLE executions
    ADD COLUMN behind boolean NOT NULL DEFAULT false,
    -- It is the first unfinished one of a session that has had a line, so its end must be noted.
    ADD COLUMN awaited boolean NOT NULL DEFAULT false;
DROP INDEX executions_in_line;
CREATE INDEX executions_in_line ON executions (behind, agent_id, lane, round, number) WHERE status = 'QUEUED' AND ticket IS NULL;

-- The sessions whose first unfinished execution admission has yet to look at. Whoever ends an execution only adds a row here,
-- since locking the next one would take locks out of order.
CREATE TABLE moved_sessions (
    number     bigserial PRIMARY KEY,
    session_id uuid NOT NULL
);

CREATE FUNCTION note_moved_session() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO moved_sessions (session_id) VALUES (NEW.session_id);
    RETURN NULL;
END $$;
CREATE TRIGGER note_behind AFTER INSERT ON executions FOR EACH ROW WHEN (NEW.behind) EXECUTE FUNCTION note_moved_session();
CREATE TRIGGER note_ended AFTER UPDATE OF finished_at ON executions FOR EACH ROW WHEN (NEW.awaited AND NEW.finished_at IS NOT NULL)
EXECUTE FUNCTION note_moved_session();

UPDATE executions x SET behind = true WHERE status = 'QUEUED' AND ticket IS NULL AND NOT follower
    AND EXISTS (SELECT FROM executions WHERE session_id = x.session_id AND finished_at IS NULL AND number < x.number);
INSERT INTO moved_sessions (session_id) SELECT DISTINCT session_id FROM executions WHERE behind;

-- That of the deployed version, so that admission can pass over a full agent without reading it. The \u escapes are spoilt
-- first, since SQL cannot read a NUL.
ALTER TABLE agents ADD COLUMN max_concurrent bigint;
UPDATE agents a SET max_concurrent = (replace(spec::text, '\u', '\n')::json #>> '{config,limits,maxConcurrent}')::bigint
FROM agent_versions v WHERE (v.agent_id, v.version) = (a.id, a.version);
