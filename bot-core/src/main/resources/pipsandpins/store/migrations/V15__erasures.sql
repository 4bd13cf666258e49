-- Each erasure as a random id and a hash, so that a restore can tell which ones a backup has missed.
CREATE TABLE erasures (
    entry TEXT PRIMARY KEY
) ${clustered};
