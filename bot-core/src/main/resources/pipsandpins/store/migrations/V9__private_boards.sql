-- Boards of a group's games that a player has in their own chat with the bot.
CREATE TABLE private_boards (
    server    TEXT NOT NULL,
    player    TEXT NOT NULL,
    id        TEXT NOT NULL,
    channel   TEXT NOT NULL,
    game      TEXT NOT NULL,
    opening   TEXT NOT NULL,
    opened_at BIGINT NOT NULL,
    -- When the player last turned to it. Their typed moves go to the latest, and to none that has 0.
    chosen_at BIGINT NOT NULL,
    PRIMARY KEY (server, player, id)
) ${clustered};
CREATE INDEX private_boards_by_player ON private_boards (player, chosen_at);
CREATE INDEX private_boards_by_age ON private_boards (opened_at);

-- Whether everyone played at once, on dice that go by turn and throw.
ALTER TABLE proofs ADD COLUMN together INTEGER NOT NULL DEFAULT 0;
