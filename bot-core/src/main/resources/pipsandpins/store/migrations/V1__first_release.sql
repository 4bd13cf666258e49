-- Times are epoch milliseconds. A server is 'platform:id'; a player is a platform's user id or 'guest:name'.
-- Schema.java fills in the two placeholders for SQLite or PostgreSQL.

CREATE TABLE servers (
    server     TEXT PRIMARY KEY,
    removed_at BIGINT,
    imports    INTEGER NOT NULL DEFAULT 0
) ${clustered};

CREATE TABLE settings (
    server TEXT NOT NULL,
    name   TEXT NOT NULL,
    value  TEXT NOT NULL,
    PRIMARY KEY (server, name)
) ${clustered};

CREATE TABLE players (
    server TEXT NOT NULL,
    player TEXT NOT NULL,
    name   TEXT NOT NULL,
    handle TEXT NOT NULL,
    PRIMARY KEY (server, player)
) ${clustered};
CREATE INDEX players_by_id ON players (player);

CREATE TABLE links (
    server TEXT NOT NULL,
    guest  TEXT NOT NULL,
    player TEXT NOT NULL,
    PRIMARY KEY (server, guest)
) ${clustered};

-- Each channel's dice table and bowling lane, as JSON.
CREATE TABLE games (
    server     TEXT NOT NULL,
    channel    TEXT NOT NULL,
    kind       TEXT NOT NULL,
    id         TEXT NOT NULL,
    version    INTEGER NOT NULL,
    running    INTEGER NOT NULL,
    touched_at BIGINT NOT NULL,
    due_at     BIGINT,
    state      TEXT NOT NULL,
    PRIMARY KEY (server, channel, kind)
);
CREATE INDEX games_by_deadline ON games (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE proofs (
    server  TEXT NOT NULL,
    channel TEXT NOT NULL,
    game    TEXT NOT NULL,
    secret  TEXT NOT NULL,
    drawn   INTEGER NOT NULL,
    PRIMARY KEY (server, channel)
) ${clustered};

-- A row is complete in itself, so erasing one player leaves the others' figures right.
CREATE TABLE dice_results (
    id          ${serial},
    server      TEXT NOT NULL,
    player      TEXT NOT NULL,
    game        TEXT NOT NULL,
    table_id    TEXT NOT NULL,
    finished_at BIGINT NOT NULL,
    company     TEXT NOT NULL,
    players     INTEGER NOT NULL,
    winners     INTEGER NOT NULL,
    won         INTEGER NOT NULL,
    forfeit     INTEGER NOT NULL,
    rounds      INTEGER,
    best_turn   INTEGER,
    luck        DOUBLE PRECISION NOT NULL
);
CREATE INDEX dice_results_by_player ON dice_results (server, player, game);
CREATE INDEX dice_results_by_rounds ON dice_results (server, game, rounds) WHERE rounds IS NOT NULL;
CREATE INDEX dice_results_by_turn ON dice_results (server, game, best_turn) WHERE best_turn IS NOT NULL;

-- One game a row, or a season's totals where summary is 1. The day is ISO 8601, or empty.
CREATE TABLE bowling_games (
    id      ${serial},
    server  TEXT NOT NULL,
    entry   TEXT NOT NULL,
    author  TEXT NOT NULL,
    player  TEXT NOT NULL,
    day     TEXT NOT NULL,
    night   TEXT NOT NULL,
    format  TEXT NOT NULL,
    summary INTEGER NOT NULL,
    games   INTEGER NOT NULL,
    pins    INTEGER NOT NULL,
    high    INTEGER NOT NULL,
    series  INTEGER NOT NULL,
    balls   TEXT NOT NULL
);
CREATE INDEX bowling_games_by_player ON bowling_games (server, player, day);
CREATE INDEX bowling_games_by_high ON bowling_games (server, format, high);
CREATE INDEX bowling_games_by_entry ON bowling_games (entry, server);

CREATE TABLE imports (
    id         TEXT PRIMARY KEY,
    server     TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    sheet      TEXT NOT NULL
);

-- A large import is written in small pieces and appears all at once, when its row in imports goes.
CREATE VIEW bowled AS
SELECT * FROM bowling_games WHERE entry NOT IN (SELECT id FROM imports);

CREATE TABLE events (
    id      TEXT PRIMARY KEY,
    seen_at BIGINT NOT NULL
) ${clustered};

CREATE TABLE inbox (
    id    ${serial},
    owner TEXT NOT NULL,
    event TEXT NOT NULL
);
