-- A match is kept longer once a move has been played in it. Older rows have the benefit of the doubt.
ALTER TABLE games ADD COLUMN played BOOLEAN NOT NULL DEFAULT TRUE;

-- A room's games are listed by their round, and kept as long as it is.
ALTER TABLE games ADD COLUMN room TEXT;
ALTER TABLE games ADD COLUMN tournament BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN round BIGINT NOT NULL DEFAULT 0;
CREATE INDEX games_of_room ON games (room, tournament, round) WHERE room IS NOT NULL;
CREATE INDEX unplayed_by_age ON games (changed) WHERE NOT played AND room IS NULL;

-- After its last change. The patterns find a room that has had no round, as JSON and as dotted fields.
ALTER TABLE rooms ADD COLUMN days_kept BIGINT NOT NULL DEFAULT 366;
UPDATE rooms SET days_kept = 30 WHERE record LIKE '%"round":0,"is_locked"%' OR record LIKE '%.rest.0.%';

-- A room as it was at the end of each tournament but the latest.
CREATE TABLE tournaments (
    room TEXT NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
    -- From 1.
    number BIGINT NOT NULL,
    summary TEXT NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (room, number)
);
