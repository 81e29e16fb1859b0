-- A workflow is a row of agents whose spec has steps. The two have names apart.
ALTER TABLE agents
    ADD COLUMN workflow boolean NOT NULL DEFAULT false,
    ADD COLUMN plan json,
    DROP CONSTRAINT agents_user_id_name_key,
    ADD CONSTRAINT agents_named UNIQUE (user_id, workflow, name);
CREATE INDEX agents_unsaved_plans ON agents (id) WHERE plan IS NOT NULL AND plan->>'saved' IS NULL;
