-- The game of each day and round. Until now there was only one.
ALTER TABLE daily_dice ADD COLUMN game TEXT NOT NULL DEFAULT 'dice100';
ALTER TABLE daily_rounds ADD COLUMN game TEXT NOT NULL DEFAULT 'dice100';
DROP INDEX daily_rounds_by_score;
CREATE INDEX daily_rounds_by_score ON daily_rounds (server, game, score);

-- Whether the group has been shown the day's board, and how often and when a finished round last posted it anew.
ALTER TABLE daily_dice ADD COLUMN shown INTEGER NOT NULL DEFAULT 0;
UPDATE daily_dice SET shown = 1;
ALTER TABLE daily_dice ADD COLUMN reposts INTEGER NOT NULL DEFAULT 0;
ALTER TABLE daily_dice ADD COLUMN reposted_at BIGINT NOT NULL DEFAULT 0;

-- A Telegram group's name, which its members' private boards show.
ALTER TABLE servers ADD COLUMN title TEXT NOT NULL DEFAULT '';

-- Who has asked for a bell or for their own board, and when a bell last rang.
CREATE TABLE opt_ins (
    server  TEXT NOT NULL,
    kind    TEXT NOT NULL,
    channel TEXT NOT NULL,
    player  TEXT NOT NULL,
    rung_at BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (server, kind, channel, player)
) ${clustered};

-- When each server's evening bell is next looked at, and where it rings.
CREATE TABLE evenings (
    server   TEXT PRIMARY KEY,
    channel  TEXT NOT NULL,
    language TEXT NOT NULL,
    due_at   BIGINT NOT NULL
) ${clustered};
CREATE INDEX evenings_by_time ON evenings (due_at);
