-- 1 where the bot answers commands without being a member, so that its absence is no removal.
ALTER TABLE servers ADD COLUMN outsider INTEGER NOT NULL DEFAULT 0;

CREATE INDEX events_by_time ON events (seen_at);
