-- A match is kept longer once a move has been played in it. Older rows have the benefit of the doubt.
ALTER TABLE games ADD COLUMN played BOOLEAN NOT NULL DEFAULT TRUE;
CREATE INDEX unplayed_by_age ON games (changed) WHERE NOT played;
