-- Stopping an agent reaches the executions that were handed to it.
CREATE INDEX executions_acting ON executions ((terms->'acting'->>'agentId'))
    WHERE finished_at IS NULL AND terms->'acting'->>'agentId' IS NOT NULL;
