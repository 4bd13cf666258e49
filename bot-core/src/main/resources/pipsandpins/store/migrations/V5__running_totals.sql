-- What each player's results add up to, as JSON. Any other state, such as '', is counted afresh when it is next read.
CREATE TABLE totals (
    server TEXT NOT NULL,
    kind   TEXT NOT NULL,
    player TEXT NOT NULL,
    state  TEXT NOT NULL,
    PRIMARY KEY (server, kind, player)
) ${clustered};

INSERT INTO totals SELECT DISTINCT server, 'dice', player, '' FROM dice_results;
INSERT INTO totals SELECT DISTINCT server, 'bowling', player, '' FROM bowled;
INSERT INTO totals SELECT DISTINCT server, 'daily', player, '' FROM daily_rounds;

-- The dice games that two people played together. A pair can have a row each way round, and the two add up.
CREATE TABLE rivals (
    server     TEXT NOT NULL,
    player     TEXT NOT NULL,
    rival      TEXT NOT NULL,
    games      INTEGER NOT NULL,
    wins       INTEGER NOT NULL,
    rival_wins INTEGER NOT NULL,
    PRIMARY KEY (server, player, rival)
) ${clustered};

INSERT INTO rivals
SELECT a.server, a.player, b.player, COUNT(*), SUM(a.won), SUM(b.won)
FROM dice_results a
JOIN dice_results b ON b.server = a.server AND b.finished_at = a.finished_at AND b.table_id = a.table_id AND b.id < a.id
GROUP BY a.server, a.player, b.player;

-- The totals know the high games now, and this index took most of an import's time.
DROP INDEX bowling_games_by_high;
