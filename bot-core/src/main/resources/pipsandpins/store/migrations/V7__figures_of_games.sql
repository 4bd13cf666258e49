-- What each person made of a game's own measures, one row a measure for each finished game.
CREATE TABLE dice_figures (
    id          ${serial},
    server      TEXT NOT NULL,
    player      TEXT NOT NULL,
    game        TEXT NOT NULL,
    measure     TEXT NOT NULL,
    finished_at BIGINT NOT NULL,
    figure      INTEGER NOT NULL
);
CREATE INDEX dice_figures_by_player ON dice_figures (server, player);
CREATE INDEX dice_figures_by_time ON dice_figures (server, game, measure, finished_at);
