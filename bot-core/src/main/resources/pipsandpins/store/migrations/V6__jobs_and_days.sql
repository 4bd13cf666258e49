-- Erasures, links and moves that are confirmed but not finished. A server is served again once it has none.
CREATE TABLE jobs (
    id      ${serial},
    server  TEXT NOT NULL,
    kind    TEXT NOT NULL,
    subject TEXT NOT NULL,
    heir    TEXT NOT NULL,
    event   TEXT NOT NULL,
    pieces  INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX jobs_by_server ON jobs (server);
CREATE INDEX jobs_by_subject ON jobs (subject);

-- A short mark for each person who played the day's round and was then erased. Emptied when the day ends.
ALTER TABLE daily_dice ADD COLUMN erased TEXT NOT NULL DEFAULT '';
CREATE INDEX daily_dice_with_erased ON daily_dice (ends_at) WHERE erased <> '';

-- Has each recap's time worked out again, since the time zone may have changed after it was planned.
UPDATE recaps SET due_at = 0;
