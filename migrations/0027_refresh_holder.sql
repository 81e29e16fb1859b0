-- Who took the lease on refreshing a credential, so that they get it again if the answer was lost on its way.
ALTER TABLE credentials ADD COLUMN refreshing_by uuid;
