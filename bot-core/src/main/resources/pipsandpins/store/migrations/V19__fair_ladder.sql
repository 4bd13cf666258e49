-- Whoever took a hint takes no ladder points from that game.
ALTER TABLE dice_results ADD COLUMN hinted INTEGER NOT NULL DEFAULT 0;

-- The ladder of a month that has ended, in half points. An erased player's row stays, under an id that is nobody's.
CREATE TABLE ladder_months (
    server TEXT NOT NULL,
    month  TEXT NOT NULL,
    player TEXT NOT NULL,
    halves INTEGER NOT NULL,
    PRIMARY KEY (server, month, player)
) ${clustered};

-- Head-to-head counted only a game's winners. Now it also counts who finished ahead among the rest.
INSERT INTO rivals (server, player, rival, games, wins, rival_wins)
SELECT ahead.server, ahead.player, behind.player, 0, COUNT(*), 0
FROM dice_results ahead JOIN dice_results behind
    ON behind.server = ahead.server AND behind.finished_at = ahead.finished_at AND behind.table_id = ahead.table_id
WHERE ahead.won = 0 AND behind.standing >= -1 AND ahead.standing > behind.standing
GROUP BY ahead.server, ahead.player, behind.player
ON CONFLICT (server, player, rival) DO UPDATE SET wins = rivals.wins + excluded.wins;
