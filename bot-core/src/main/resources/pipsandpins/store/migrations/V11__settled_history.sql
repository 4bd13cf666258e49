-- The older part of a long game's history, which most moves need not write again.
CREATE TABLE settled (
    server  TEXT NOT NULL,
    kind    TEXT NOT NULL,
    id      TEXT NOT NULL,
    content TEXT NOT NULL,
    PRIMARY KEY (server, kind, id),
    FOREIGN KEY (server, kind, id) REFERENCES games (server, kind, id) ON DELETE CASCADE ON UPDATE CASCADE
);

-- How much of the game that part holds. Empty if it has none.
ALTER TABLE games ADD COLUMN settled_extent TEXT NOT NULL DEFAULT '';
