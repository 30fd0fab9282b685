CREATE TABLE games (
    id TEXT PRIMARY KEY,
    record TEXT NOT NULL,
    -- The rest repeats parts of the record, for the database to compare and to index.
    version BIGINT NOT NULL,
    player_x TEXT NOT NULL,
    player_o TEXT,
    finished BOOLEAN NOT NULL,
    -- Seconds since 1970.
    changed BIGINT NOT NULL
);

CREATE INDEX games_of_x ON games (player_x);
CREATE INDEX games_of_o ON games (player_o);
CREATE INDEX games_by_age ON games (changed);
