-- The database of release 1.0.0, with games in progress. Never edit it.
BEGIN TRANSACTION;
CREATE TABLE bowling_games (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    server  TEXT NOT NULL,
    entry   TEXT NOT NULL,
    author  TEXT NOT NULL,
    player  TEXT NOT NULL,
    day     TEXT NOT NULL,
    night   TEXT NOT NULL,
    format  TEXT NOT NULL,
    summary INTEGER NOT NULL,
    games   INTEGER NOT NULL,
    pins    INTEGER NOT NULL,
    high    INTEGER NOT NULL,
    series  INTEGER NOT NULL,
    balls   TEXT NOT NULL
);
INSERT INTO "bowling_games" VALUES(1,'discord:club','2fxosy8re1jas','id-1znlqxwwehtmp','id-1znlqxwwehtmp','2026-03-04','','TRADITIONAL',0,1,167,167,0,'X 7/ 9- X -8 8/ -6 X X X81');
INSERT INTO "bowling_games" VALUES(2,'discord:club','1si3p59ndg86x','','id-1znlqxwwehtmp','','','TRADITIONAL',1,10,1680,201,0,'');
CREATE TABLE dice_results (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    server      TEXT NOT NULL,
    player      TEXT NOT NULL,
    game        TEXT NOT NULL,
    table_id    TEXT NOT NULL,
    finished_at BIGINT NOT NULL,
    company     TEXT NOT NULL,
    players     INTEGER NOT NULL,
    winners     INTEGER NOT NULL,
    won         INTEGER NOT NULL,
    forfeit     INTEGER NOT NULL,
    rounds      INTEGER,
    best_turn   INTEGER,
    luck        DOUBLE PRECISION NOT NULL
);
INSERT INTO "dice_results" VALUES(1,'discord:club','id-1znlqxwwehtmp','pig','le6abplqu2rx',1772647200004,'PEOPLE',2,1,1,0,NULL,NULL,6.33333333333333214909e+00);
INSERT INTO "dice_results" VALUES(2,'discord:club','id-2otdm47wh98si','pig','le6abplqu2rx',1772647200004,'PEOPLE',2,1,0,0,NULL,NULL,0.0);
CREATE TABLE events (
    id      TEXT PRIMARY KEY,
    seen_at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "events" VALUES('1b3vbgjam9z64',1772647200011);
INSERT INTO "events" VALUES('1m4p5zyte7pqx',1772647200010);
INSERT INTO "events" VALUES('1p5oysrbe2qel',1772647200018);
INSERT INTO "events" VALUES('27p1nt0ci181t',1772647200015);
INSERT INTO "events" VALUES('27zoab328paq1',1772647200021);
INSERT INTO "events" VALUES('29c5hvormztfk',1772647200005);
INSERT INTO "events" VALUES('2e1qw7ib6oo5a',1772647200006);
INSERT INTO "events" VALUES('2en84wi0megvc',1772647200013);
INSERT INTO "events" VALUES('2nx1n328o1zt',1772647200001);
INSERT INTO "events" VALUES('2pamrp3n9mhsz',1772647200014);
INSERT INTO "events" VALUES('2sgow7lb6ewln',1772647200009);
INSERT INTO "events" VALUES('2v6b1ptz4hv23',1772647200004);
INSERT INTO "events" VALUES('32pz8gnc7mpyx',1772647200020);
INSERT INTO "events" VALUES('344ceddvnk0y0',1772647200002);
INSERT INTO "events" VALUES('346fb9cvfozar',1772647200622);
INSERT INTO "events" VALUES('3e77f1d0izdjc',1772647200008);
INSERT INTO "events" VALUES('3riepm1vn49kc',1772647200007);
INSERT INTO "events" VALUES('cb9yuwbho0rq',1772647200003);
INSERT INTO "events" VALUES('l18ic9fgo8s2',1772647200017);
INSERT INTO "events" VALUES('pxaltail8da3',1772647200016);
INSERT INTO "events" VALUES('t10jwdorisfz',1772647200012);
INSERT INTO "events" VALUES('wp457z3dguym',1772647200019);
CREATE TABLE "flyway_schema_history" (
    "installed_rank" INT NOT NULL PRIMARY KEY,
    "version" VARCHAR(50),
    "description" VARCHAR(200) NOT NULL,
    "type" VARCHAR(20) NOT NULL,
    "script" VARCHAR(1000) NOT NULL,
    "checksum" INT,
    "installed_by" VARCHAR(100) NOT NULL,
    "installed_on" TEXT NOT NULL DEFAULT (strftime('%Y-%m-%d %H:%M:%f','now')),
    "execution_time" INT NOT NULL,
    "success" BOOLEAN NOT NULL
);
INSERT INTO "flyway_schema_history" VALUES(1,'1','first release','SQL','V1__first_release.sql',1324855908,'','2026-12-25 05:56:08.431',6,1);
CREATE TABLE games (
    server     TEXT NOT NULL,
    channel    TEXT NOT NULL,
    kind       TEXT NOT NULL,
    id         TEXT NOT NULL,
    version    INTEGER NOT NULL,
    running    INTEGER NOT NULL,
    touched_at BIGINT NOT NULL,
    due_at     BIGINT,
    state      TEXT NOT NULL,
    PRIMARY KEY (server, channel, kind)
);
INSERT INTO "games" VALUES('discord:club','pig','table','tvluc5o40og4',10,1,1772647200010,1772647260010,'{"id":"tvluc5o40og4","table":{"game":"pig","secret":{"hex":"66c0b621edb248d0c94bd92b85499c3feba10b6feb6fb06a55c5b5e5fa95582e"},"seats":[{"id":"id-1znlqxwwehtmp","name":"Ann","level":null,"turns":1,"missed":0,"bestTurn":5,"luck":1.6666666666666665},{"id":"id-2otdm47wh98si","name":"Bo","level":null,"turns":0,"missed":0,"bestTurn":0,"luck":0.0},{"id":"computer:1","name":"","level":"PERFECT","turns":0,"missed":0,"bestTurn":0,"luck":0.0}],"play":{"kind":"dice100","rules":{"dice":1,"goal":20,"pick":false},"scores":{"totals":[5,0,0],"out":[],"turn":1,"round":2,"lap":1},"latest":{"seat":1,"hands":[[4]],"points":4,"luck":0.6666666666666665,"status":"OPEN"},"lastThrown":1},"history":{"drawn":2,"turns":[{"seat":0,"hands":[[5]],"points":5,"luck":1.6666666666666665,"status":"BANKED"}],"decisions":[[0,0,[0,0],5,true]]},"status":"RUNNING"},"language":"en","touched":1772647200010,"waitingSince":1772647200010,"reminded":false}');
INSERT INTO "games" VALUES('discord:club','pick','table','z1lqdz859wrf',2,1,1772647200012,NULL,'{"id":"z1lqdz859wrf","table":{"game":"pick","secret":{"hex":"f016a32824961ef7e08d00070b7194168c4b3b14e74682371faf14b96c3ac230"},"seats":[{"id":"id-1znlqxwwehtmp","name":"Ann","level":null,"turns":0,"missed":0,"bestTurn":0,"luck":0.0}],"play":{"kind":"dice100","rules":{"dice":5,"goal":100,"pick":true},"scores":{"totals":[0],"out":[],"turn":0,"round":1,"lap":1},"latest":{"seat":0,"hands":[[2,3,4,5,6]],"points":20,"luck":11.96244855967078,"status":"OPEN"},"lastThrown":5},"history":{"drawn":5,"turns":[],"decisions":[]},"status":"RUNNING"},"language":"en","touched":1772647200012,"waitingSince":1772647200012,"reminded":false}');
INSERT INTO "games" VALUES('discord:club','twos','table','nspe07n3hbw4',3,1,1772647200015,1772647260015,'{"id":"nspe07n3hbw4","table":{"game":"twos","secret":{"hex":"dd3b42854650a6dffad81d4e9227e22271600f6f4f258657986ee58618df0544"},"seats":[{"id":"id-1znlqxwwehtmp","name":"Ann","level":null,"turns":1,"missed":0,"bestTurn":24,"luck":16.632025444236813},{"id":"id-2otdm47wh98si","name":"Bo","level":null,"turns":0,"missed":0,"bestTurn":0,"luck":0.0}],"play":{"kind":"twos","goal":50,"scores":{"totals":[24,0],"out":[],"turn":1,"round":2,"lap":1},"latest":{"seat":0,"hands":[[4,4,4,4,4,4]],"points":24,"luck":16.632025444236813,"status":"BANKED"},"decided":false},"history":{"drawn":6,"turns":[{"seat":0,"hands":[[4,4,4,4,4,4]],"points":24,"luck":16.632025444236813,"status":"BANKED"}],"decisions":[]},"status":"RUNNING"},"language":"en","touched":1772647200015,"waitingSince":1772647200015,"reminded":false}');
INSERT INTO "games" VALUES('discord:club','lane','lane','2lzu0qpvohd25',3,1,1772647200018,NULL,'{"id":"2lzu0qpvohd25","lane":{"format":"TRADITIONAL","bowlers":[{"id":"id-1znlqxwwehtmp","name":"Ann","card":{"format":"TRADITIONAL","frames":[{"balls":[[10,"NONE"]]}]},"earlier":0},{"id":"guest:aunt may","name":"Aunt May","card":{"format":"TRADITIONAL","frames":[{"balls":[[8,"SPLIT"]]}]},"earlier":0}],"game":1},"day":"2026-03-04","language":"en","closed":false,"touched":1772647200018,"enteredBy":"id-1znlqxwwehtmp","entered":[8]}');
CREATE TABLE imports (
    id         TEXT PRIMARY KEY,
    server     TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    sheet      TEXT NOT NULL
);
CREATE TABLE inbox (
    id    INTEGER PRIMARY KEY AUTOINCREMENT,
    owner TEXT NOT NULL,
    event TEXT NOT NULL
);
CREATE TABLE links (
    server TEXT NOT NULL,
    guest  TEXT NOT NULL,
    player TEXT NOT NULL,
    PRIMARY KEY (server, guest)
) WITHOUT ROWID;
INSERT INTO "links" VALUES('discord:club','guest:ann','id-1znlqxwwehtmp');
CREATE TABLE players (
    server TEXT NOT NULL,
    player TEXT NOT NULL,
    name   TEXT NOT NULL,
    handle TEXT NOT NULL,
    PRIMARY KEY (server, player)
) WITHOUT ROWID;
INSERT INTO "players" VALUES('discord:club','guest:aunt may','Aunt May','');
INSERT INTO "players" VALUES('discord:club','id-1znlqxwwehtmp','Ann','ann_handle');
INSERT INTO "players" VALUES('discord:club','id-2otdm47wh98si','Bo','bo_handle');
INSERT INTO "players" VALUES('discord:club','id-3gndvo8755pax','Admin','admin_handle');
CREATE TABLE proofs (
    server  TEXT NOT NULL,
    channel TEXT NOT NULL,
    game    TEXT NOT NULL,
    secret  TEXT NOT NULL,
    drawn   INTEGER NOT NULL,
    PRIMARY KEY (server, channel)
) WITHOUT ROWID;
INSERT INTO "proofs" VALUES('discord:club','pig','pig','e27e45b2b1254cad3710d418fdc5f2ef085a172be9669e594ff2afbb94f68fb5',2);
CREATE TABLE servers (
    server     TEXT PRIMARY KEY,
    removed_at BIGINT,
    imports    INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;
INSERT INTO "servers" VALUES('discord:club',NULL,1);
CREATE TABLE settings (
    server TEXT NOT NULL,
    name   TEXT NOT NULL,
    value  TEXT NOT NULL,
    PRIMARY KEY (server, name)
) WITHOUT ROWID;
INSERT INTO "settings" VALUES('discord:club','handicap','70 210 25');
CREATE INDEX "flyway_schema_history_s_idx" ON "flyway_schema_history" ("success");
CREATE INDEX players_by_id ON players (player);
CREATE INDEX games_by_deadline ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX dice_results_by_player ON dice_results (server, player, game);
CREATE INDEX dice_results_by_rounds ON dice_results (server, game, rounds) WHERE rounds IS NOT NULL;
CREATE INDEX dice_results_by_turn ON dice_results (server, game, best_turn) WHERE best_turn IS NOT NULL;
CREATE INDEX bowling_games_by_player ON bowling_games (server, player, day);
CREATE INDEX bowling_games_by_high ON bowling_games (server, format, high);
CREATE INDEX bowling_games_by_entry ON bowling_games (entry, server);
CREATE VIEW bowled AS
SELECT * FROM bowling_games WHERE entry NOT IN (SELECT id FROM imports);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('dice_results',2);
INSERT INTO "sqlite_sequence" VALUES('bowling_games',2);
COMMIT;
