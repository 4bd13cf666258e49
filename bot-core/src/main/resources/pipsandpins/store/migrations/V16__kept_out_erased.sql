-- A keep-out that outlasts an erasure, by a few characters of a hash that countless ids share.
CREATE TABLE kept_out_erased (
    server TEXT NOT NULL,
    mark TEXT NOT NULL,
    PRIMARY KEY (server, mark)
) ${clustered};
