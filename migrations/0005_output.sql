-- The result of an execution whose agent has an output schema.
ALTER TABLE executions ADD COLUMN data json;
