-- Who last held each seat, so that they can find the match again and ask for it back.
ALTER TABLE games ADD COLUMN former_x TEXT;
ALTER TABLE games ADD COLUMN former_o TEXT;
CREATE INDEX games_of_former_x ON games (former_x) WHERE former_x IS NOT NULL;
CREATE INDEX games_of_former_o ON games (former_o) WHERE former_o IS NOT NULL;
CREATE INDEX invitations_by_age ON games (changed) WHERE player_o IS NULL;

-- A match as it was just before each rematch.
CREATE TABLE earlier_games (
    id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    -- The game's place in its series, from 1.
    number BIGINT NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (id, number)
);

-- A digest of each key that servers sign cookies with. There should be one.
CREATE TABLE signing_keys (
    print TEXT PRIMARY KEY,
    -- Seconds since 1970.
    seen BIGINT NOT NULL
);
