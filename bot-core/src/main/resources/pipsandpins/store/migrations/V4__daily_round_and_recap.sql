-- The largest deficit that a winner made up, and the most lost in one turn. Earlier results have 0.
ALTER TABLE dice_results ADD COLUMN comeback INTEGER NOT NULL DEFAULT 0;
ALTER TABLE dice_results ADD COLUMN bust INTEGER NOT NULL DEFAULT 0;
CREATE INDEX dice_results_by_end ON dice_results (server, finished_at);

-- A day is over at ends_at, whatever the time zone has been changed to since.
CREATE TABLE daily_dice (
    server  TEXT NOT NULL,
    day     TEXT NOT NULL,
    secret  TEXT NOT NULL,
    ends_at BIGINT NOT NULL,
    PRIMARY KEY (server, day)
) ${clustered};
CREATE INDEX daily_dice_by_end ON daily_dice (ends_at);

-- The moves are R for roll and H for hold. The score is what they have banked, and outlives the day's secret.
CREATE TABLE daily_rounds (
    id       ${serial},
    server   TEXT NOT NULL,
    day      TEXT NOT NULL,
    player   TEXT NOT NULL,
    moves    TEXT NOT NULL,
    score    INTEGER NOT NULL,
    par      INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    streak   INTEGER NOT NULL
);
CREATE UNIQUE INDEX daily_rounds_by_player ON daily_rounds (server, player, day);
CREATE INDEX daily_rounds_by_day ON daily_rounds (server, day);
CREATE INDEX daily_rounds_by_score ON daily_rounds (server, score);

-- The Monday on which a server's next weekly recap goes out.
CREATE TABLE recaps (
    server TEXT PRIMARY KEY,
    monday TEXT NOT NULL,
    due_at BIGINT NOT NULL
) ${clustered};
CREATE INDEX settings_of_recaps ON settings (server) WHERE name = 'recap';
