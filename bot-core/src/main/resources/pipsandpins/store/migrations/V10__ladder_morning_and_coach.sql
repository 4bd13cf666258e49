-- Where a result stands among its table's for the ladder: higher is better, and NULL does not count.
-- It is the final score, or -1 for someone who left. Results of format 1 have no score: a winner gets 1, and the rest
-- -2, which says only that they did not win. Only a game with the standard dice and goal has a best turn.
ALTER TABLE dice_results ADD COLUMN standing INTEGER;
UPDATE dice_results SET standing = (
    SELECT CASE WHEN COUNT(same.best_turn) = 0 THEN NULL
                WHEN COUNT(same.score) > 0 THEN COALESCE(dice_results.score, -1)
                ELSE 3 * dice_results.won - 2 END
    FROM dice_results same
    WHERE same.server = dice_results.server AND same.finished_at = dice_results.finished_at
        AND same.table_id = dice_results.table_id)
WHERE company = 'PEOPLE' AND forfeit = 0;
CREATE INDEX dice_results_on_ladder ON dice_results (server, finished_at) WHERE standing IS NOT NULL;

-- Where each daily round was begun; NULL for earlier ones.
ALTER TABLE daily_rounds ADD COLUMN channel TEXT;

-- The morning post about a day: where it goes, in which language, and when. No time means that none is waiting.
ALTER TABLE daily_dice ADD COLUMN channel TEXT NOT NULL DEFAULT '';
ALTER TABLE daily_dice ADD COLUMN language TEXT NOT NULL DEFAULT '';
ALTER TABLE daily_dice ADD COLUMN morning_at BIGINT;
CREATE INDEX daily_dice_by_morning ON daily_dice (morning_at) WHERE morning_at IS NOT NULL;

-- How well each player chose in their latest games.
CREATE TABLE grades (
    server    TEXT NOT NULL,
    player    TEXT NOT NULL,
    graded_at BIGINT NOT NULL,
    grade     TEXT NOT NULL,
    PRIMARY KEY (server, player, graded_at)
) ${clustered};

-- Each player's costliest slips, to practise. The weight is the cost, against what an easy computer's choice costs.
CREATE TABLE puzzles (
    server   TEXT NOT NULL,
    player   TEXT NOT NULL,
    id       TEXT NOT NULL,
    game     TEXT NOT NULL,
    position TEXT NOT NULL,
    weight   DOUBLE PRECISION NOT NULL,
    -- When it was last missed; 0 until then.
    tried_at BIGINT NOT NULL,
    PRIMARY KEY (server, player, id)
) ${clustered};
