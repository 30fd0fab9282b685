-- Rooms, and the public queues.
CREATE TABLE rooms (
    id TEXT PRIMARY KEY,
    record TEXT NOT NULL,
    version BIGINT NOT NULL,
    -- Seconds since 1970.
    changed BIGINT NOT NULL
);

CREATE INDEX rooms_by_age ON rooms (changed);
