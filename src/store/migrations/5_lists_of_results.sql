-- From here on a room keeps each guest's results as a list, with no running totals.
-- No table changes, but an older binary, which could not read such a room, now refuses to start.
SELECT 1;
