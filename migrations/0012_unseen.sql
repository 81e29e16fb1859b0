-- The bytes of the latest model call that a guardrail keeps out of the events, so that one cut short can be charged.
ALTER TABLE executions ADD COLUMN unseen int NOT NULL DEFAULT 0;
