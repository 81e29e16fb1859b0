-- The node that claimed the execution while accepting it, so that its ticket has no job.
ALTER TABLE executions ADD COLUMN taken_by text;
