-- A workflow's run is restored without the calls that it no longer needs, so that each item of a forEach costs the same.
ALTER TABLE tool_calls ADD COLUMN retired boolean NOT NULL DEFAULT false;
-- Only a workflow's calls belong to no model call.
CREATE INDEX tool_calls_in_use ON tool_calls (execution_id) WHERE call = 0 AND NOT retired;

-- How far a forEach has come is a record of its own, since that of its step has the whole list.
ALTER TABLE execution_records DROP CONSTRAINT execution_records_kind_check,
    ADD CHECK (kind IN ('step', 'progress', 'judgment', 'withheld'));

-- What an execution's descendants have spent, which its cap is checked against and which must not get slower with each of
-- them. Like usage, a row is written only under the lock of its agent's feed counter.
CREATE TABLE descendant_spend (
    execution_id uuid NOT NULL,
    agent_id     uuid NOT NULL,
    cost         bigint NOT NULL,
    PRIMARY KEY (execution_id, agent_id)
) WITH (fillfactor = 70);
INSERT INTO descendant_spend SELECT unnest(ancestors), agent_id, sum(cost) FROM executions WHERE ancestors IS NOT NULL AND cost > 0 GROUP BY 1, 2;

CREATE FUNCTION erase_descendant_spend() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM descendant_spend WHERE execution_id = ANY (ARRAY(SELECT id FROM gone));
    RETURN NULL;
END $$;
-- Triggers run in the order of their names, so by now no child is left to add a row.
CREATE TRIGGER erase_spend AFTER DELETE ON executions REFERENCING OLD TABLE AS gone EXECUTE FUNCTION erase_descendant_spend();
