-- From here on a record is JSON. An older one is still read, and is rewritten when it next changes.
-- No table changes, but an older binary, which could not read the new records, now refuses to start.
SELECT 1;
