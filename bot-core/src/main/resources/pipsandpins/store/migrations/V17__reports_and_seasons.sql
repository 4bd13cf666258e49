-- An entry is what was recorded together. While it is listed here, its rows in every table are hidden.
CREATE TABLE hidden_entries (
    server     TEXT NOT NULL,
    entry      TEXT NOT NULL,
    kept_until BIGINT NOT NULL,
    PRIMARY KEY (server, entry)
) ${clustered};

-- The entry that brought the name, and whose Undo takes it away. Empty for a name that stays.
ALTER TABLE players ADD COLUMN entry TEXT NOT NULL DEFAULT '';
ALTER TABLE links ADD COLUMN entry TEXT NOT NULL DEFAULT '';

-- Each row becomes a report, and the only one of its game. Report.java and Origin.java explain the columns.
DROP VIEW bowled;
DELETE FROM bowling_games WHERE entry IN (SELECT id FROM imports);
ALTER TABLE bowling_games RENAME TO bowling_reports;
ALTER TABLE bowling_reports ADD COLUMN game BIGINT NOT NULL DEFAULT 0;
ALTER TABLE bowling_reports ADD COLUMN turn BIGINT NOT NULL DEFAULT 0;
ALTER TABLE bowling_reports ADD COLUMN source TEXT NOT NULL DEFAULT '';
ALTER TABLE bowling_reports ADD COLUMN told_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE bowling_reports ADD COLUMN told_on TEXT NOT NULL DEFAULT '';
ALTER TABLE bowling_reports ADD COLUMN bot_dated INTEGER NOT NULL DEFAULT 0;
ALTER TABLE bowling_reports ADD COLUMN own_day TEXT NOT NULL DEFAULT '';
ALTER TABLE bowling_reports ADD COLUMN part_of BIGINT NOT NULL DEFAULT 0;
ALTER TABLE bowling_reports ADD COLUMN joined_by TEXT NOT NULL DEFAULT '';
ALTER TABLE bowling_reports ADD COLUMN league INTEGER NOT NULL DEFAULT 0;
UPDATE bowling_reports SET game = id, turn = id,
    league = CASE WHEN entry LIKE 'match:%' OR night LIKE 'week % league %' THEN 1 ELSE 0 END, source = CASE
    WHEN entry LIKE 'match:%' THEN 'SHEET' WHEN author <> '' THEN 'TYPED' WHEN entry LIKE '%.%' THEN 'LANE' ELSE 'FILE' END;
CREATE INDEX bowling_reports_by_game ON bowling_reports (game);
CREATE INDEX bowling_reports_by_hand ON bowling_reports (server, player, told_on) WHERE author <> '';
CREATE INDEX bowling_reports_in_totals ON bowling_reports (part_of) WHERE part_of <> 0;

CREATE VIEW shown_reports AS
SELECT * FROM bowling_reports r
WHERE NOT EXISTS (SELECT 1 FROM hidden_entries h WHERE h.server = r.server AND h.entry = r.entry);

-- A sheet's report counts before any other, and otherwise the latest. Server and player are compared as one text so
-- that no index fits them: without statistics, PostgreSQL would go through all the bowler's reports for each game.
CREATE VIEW best_reports AS
SELECT * FROM shown_reports r
WHERE NOT EXISTS (
    SELECT 1 FROM shown_reports o
    WHERE o.game = r.game AND o.server || o.player = r.server || r.player AND o.id <> r.id
      AND (o.source = 'SHEET', o.id) > (r.source = 'SHEET', r.id));

-- One row a game, with anyone's balls if they give its score, and by preference those with leaves.
-- Season totals are less the games that they include.
CREATE VIEW bowling_games AS
SELECT * FROM (
    SELECT id, server, player, game, turn, source, day, night, format, summary, high, series,
        CASE WHEN summary = 0 THEN games ELSE games - (
            SELECT COUNT(DISTINCT o.game) FROM shown_reports o
            WHERE o.server || o.player = r.server || r.player AND o.part_of = r.game AND o.part_of <> 0) END AS games,
        CASE WHEN summary = 0 THEN pins ELSE pins - (
            SELECT COALESCE(SUM(b.pins), 0) FROM best_reports b
            WHERE b.server || b.player = r.server || r.player AND b.game IN (
                SELECT o.game FROM shown_reports o
                WHERE o.server || o.player = r.server || r.player AND o.part_of = r.game AND o.part_of <> 0)) END AS pins,
        COALESCE((
            SELECT o.balls FROM shown_reports o
            WHERE o.game = r.game AND o.server || o.player = r.server || r.player AND o.pins = r.pins AND o.balls <> ''
            ORDER BY o.balls LIKE '%{%' DESC, o.id DESC LIMIT 1), '') AS balls,
        CASE WHEN league = 1 THEN 1 ELSE (
            SELECT MAX(o.league) FROM shown_reports o
            WHERE o.game = r.game AND o.server || o.player = r.server || r.player) END AS league
    FROM best_reports r) AS counted
WHERE summary = 0 OR (games > 0 AND pins > 0);

UPDATE totals SET state = '' WHERE kind = 'bowling';

-- Changes with every change to a server's seasons, so that two requests cannot both build on what they have read.
CREATE TABLE leagues (
    server TEXT PRIMARY KEY,
    stamp  TEXT NOT NULL
) ${clustered};

-- A season's terms. Its teams, rosters, averages and pairings have the same entry. Lists have spaces between.
CREATE TABLE league_seasons (
    id             ${serial},
    server         TEXT NOT NULL,
    entry          TEXT NOT NULL,
    season         INTEGER NOT NULL,
    name           TEXT NOT NULL,
    weeks          INTEGER NOT NULL,
    games          INTEGER NOT NULL,
    game_points    INTEGER NOT NULL,
    total_points   INTEGER NOT NULL,
    percent        INTEGER NOT NULL,
    basis          INTEGER NOT NULL,
    cap            INTEGER NOT NULL,
    blind          INTEGER NOT NULL,
    vacancy        INTEGER NOT NULL,
    established    INTEGER NOT NULL,
    position_round INTEGER NOT NULL,
    start          TEXT NOT NULL,
    skip           TEXT NOT NULL,
    lineup         INTEGER NOT NULL,
    size           INTEGER NOT NULL,
    duel_points    INTEGER NOT NULL DEFAULT 0,
    series_points  INTEGER NOT NULL DEFAULT 0,
    swedish        INTEGER NOT NULL DEFAULT 0,
    lanes          INTEGER NOT NULL DEFAULT 0,
    half           INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX league_seasons_by_number ON league_seasons (server, season);

-- Teams are numbered from 0 in the order of their rows. The place in the schedule is -1 where it is that number, and
-- the last week is -1 unless the team has withdrawn.
CREATE TABLE league_teams (
    id        ${serial},
    server    TEXT NOT NULL,
    entry     TEXT NOT NULL,
    name      TEXT NOT NULL,
    place     INTEGER NOT NULL,
    missed    TEXT NOT NULL,
    last_week INTEGER NOT NULL
);
CREATE INDEX league_teams_by_entry ON league_teams (server, entry);

-- A roster holds from its week on. An empty one has a row without a bowler.
CREATE TABLE league_rosters (
    id     ${serial},
    server TEXT NOT NULL,
    entry  TEXT NOT NULL,
    team   INTEGER NOT NULL,
    week   INTEGER NOT NULL,
    bowler TEXT NOT NULL
);
CREATE INDEX league_rosters_by_entry ON league_rosters (server, entry);

CREATE TABLE league_averages (
    id      ${serial},
    server  TEXT NOT NULL,
    entry   TEXT NOT NULL,
    bowler  TEXT NOT NULL,
    average INTEGER NOT NULL
);
CREATE INDEX league_averages_by_entry ON league_averages (server, entry);

-- Two teams that meet, or one that has the bye. Schedule.java explains "given", and the row for week 1 that has none.
CREATE TABLE league_pairings (
    id     ${serial},
    server TEXT NOT NULL,
    entry  TEXT NOT NULL,
    week   INTEGER NOT NULL,
    teams  TEXT NOT NULL,
    given  INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX league_pairings_by_entry ON league_pairings (server, entry);

-- Each sheet is an entry, with its lines and their reports.
CREATE TABLE league_sheets (
    id     ${serial},
    server TEXT NOT NULL,
    entry  TEXT NOT NULL,
    season INTEGER NOT NULL,
    team   INTEGER NOT NULL,
    week   INTEGER NOT NULL,
    day    TEXT NOT NULL
);
CREATE INDEX league_sheets_by_entry ON league_sheets (server, entry);

-- A line without scores says who held that place, where the roster has reserves, or with place -1 who is awaited.
-- Games and pins are those of the scores, so that a new sheet's handicaps need only their sums.
CREATE TABLE league_lines (
    id     ${serial},
    server TEXT NOT NULL,
    entry  TEXT NOT NULL,
    bowler TEXT NOT NULL,
    place  INTEGER NOT NULL,
    scores TEXT NOT NULL,
    games  INTEGER NOT NULL,
    pins   INTEGER NOT NULL
);
CREATE INDEX league_lines_by_entry ON league_lines (entry, server);
CREATE INDEX league_lines_by_bowler ON league_lines (server, bowler, entry, games, pins);

-- What the league's latest buttons stand for, as JSON.
CREATE TABLE league_edits (
    id     ${serial},
    server TEXT NOT NULL,
    season INTEGER NOT NULL,
    button TEXT NOT NULL,
    edit   TEXT NOT NULL
);
CREATE INDEX league_edits_by_server ON league_edits (server);
