-- A game is known by its id, so that a channel can hold several.
CREATE TABLE games_by_id (
  server     TEXT NOT NULL,
  channel    TEXT NOT NULL,
  kind       TEXT NOT NULL,
  id         TEXT NOT NULL,
  version    INTEGER NOT NULL,
  running    INTEGER NOT NULL,
  touched_at BIGINT NOT NULL,
  due_at     BIGINT,
  state      TEXT NOT NULL,
  PRIMARY KEY (server, kind, id)
);
INSERT INTO games_by_id SELECT server, channel, kind, id, version, running, touched_at, due_at, state FROM games;
DROP TABLE games;
ALTER TABLE games_by_id RENAME TO games;
CREATE INDEX games_by_channel ON games (server, channel, kind);
CREATE INDEX games_by_deadline ON games (due_at) WHERE due_at IS NOT NULL;

-- The final total of someone who played the game to its end. Earlier results have none.
ALTER TABLE dice_results ADD COLUMN score INTEGER;
CREATE INDEX dice_results_by_score ON dice_results (server, game, score) WHERE score IS NOT NULL;
CREATE INDEX dice_results_by_time ON dice_results (server, game, finished_at);
