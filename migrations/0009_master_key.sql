-- The one key that seals every secret, wrapped by each master key that is accepted: one, or more during a rotation.
CREATE TABLE data_key (
    wrapped bytea PRIMARY KEY
);
