-- What stands for a session's turns up to through_turn when it is shown to a model. The messages themselves stay.
CREATE TABLE summaries (
    session_id   uuid PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    through_turn bigint NOT NULL,
    text         text NOT NULL
);

CREATE INDEX executions_finished_in_session ON executions (session_id)
    WHERE finished_at IS NOT NULL AND session_id IS NOT NULL;
