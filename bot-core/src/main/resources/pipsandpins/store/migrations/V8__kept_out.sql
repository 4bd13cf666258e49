-- Those whom an admin keeps out of a server's dice tables. Stored tables also gain breaks and hints in this format.
CREATE TABLE kept_out (
    server TEXT NOT NULL,
    player TEXT NOT NULL,
    PRIMARY KEY (server, player)
) ${clustered};
