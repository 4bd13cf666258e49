-- The database of release 1.1.0, with games in progress. Never edit it.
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
INSERT INTO "bowling_games" VALUES(1,'discord:club','38sycbhln22g4','id-1znlqxwwehtmp','id-1znlqxwwehtmp','2026-03-03','','TRADITIONAL',0,1,167,167,0,'X 7/ 9- X -8 8/ -6 X X X81');
INSERT INTO "bowling_games" VALUES(2,'discord:club','match:1:0:1','','id-1znlqxwwehtmp','2026-02-24','week 1 league 1','TRADITIONAL',0,1,150,150,0,'');
CREATE TABLE daily_dice (
    server  TEXT NOT NULL,
    day     TEXT NOT NULL,
    secret  TEXT NOT NULL,
    ends_at BIGINT NOT NULL,
    PRIMARY KEY (server, day)
) WITHOUT ROWID;
INSERT INTO "daily_dice" VALUES('discord:club','2026-03-04','5f54279cca64ee65895cd49a5d40d81575556cbc395a5595368ac23f715d9206',1772668800000);
CREATE TABLE daily_rounds (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    server   TEXT NOT NULL,
    day      TEXT NOT NULL,
    player   TEXT NOT NULL,
    moves    TEXT NOT NULL,
    score    INTEGER NOT NULL,
    par      INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    streak   INTEGER NOT NULL
);
INSERT INTO "daily_rounds" VALUES(1,'discord:club','2026-03-04','id-1znlqxwwehtmp','R',0,42,0,1);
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
, score INTEGER, comeback INTEGER NOT NULL DEFAULT 0, bust INTEGER NOT NULL DEFAULT 0);
INSERT INTO "dice_results" VALUES(1,'discord:club','id-1znlqxwwehtmp','pig','6q3qpk505meb',1772647200006,'PEOPLE',2,1,1,0,NULL,NULL,5.33333333333333303727e+00,12,0,0);
INSERT INTO "dice_results" VALUES(2,'discord:club','id-2otdm47wh98si','pig','6q3qpk505meb',1772647200006,'PEOPLE',2,1,0,0,NULL,NULL,-3.33333333333333348136e+00,0,0,0);
CREATE TABLE events (
    id      TEXT PRIMARY KEY,
    seen_at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "events" VALUES('2uu6zzyoq033o',1772647200001);
INSERT INTO "events" VALUES('2svbtggvzg6ly',1772647200002);
INSERT INTO "events" VALUES('3vw0q901xxvn9',1772647200003);
INSERT INTO "events" VALUES('3tr2ltx54lb6w',1772647200004);
INSERT INTO "events" VALUES('ovfjhgcraukn',1772647200005);
INSERT INTO "events" VALUES('3tm3vce0sows0',1772647200006);
INSERT INTO "events" VALUES('34213amnsyqku',1772647200007);
INSERT INTO "events" VALUES('2zzc7xud8pq3',1772647200008);
INSERT INTO "events" VALUES('2sev0zx6wjjuh',1772647200009);
INSERT INTO "events" VALUES('1yppkce2n0237',1772647200010);
INSERT INTO "events" VALUES('2o39yipqqrlop',1772647200011);
INSERT INTO "events" VALUES('13rwf1gxj8m2n',1772647200012);
INSERT INTO "events" VALUES('68nnpfl917n9',1772647200613);
INSERT INTO "events" VALUES('musg9hnjrj8f',1772647200614);
INSERT INTO "events" VALUES('26383bblix26r',1772647200615);
INSERT INTO "events" VALUES('2vvryqv8kldlp',1772647200616);
INSERT INTO "events" VALUES('3ahqyt0lp2m4n',1772647200617);
INSERT INTO "events" VALUES('31ucgfkkkkm8x',1772647200618);
INSERT INTO "events" VALUES('3n35icj8wyec4',1772647200619);
INSERT INTO "events" VALUES('p7z13wqcg9rr',1772647200620);
INSERT INTO "events" VALUES('2psog0kcm7447',1772647201222);
INSERT INTO "events" VALUES('1vlmrx1brj6n2',1772647201223);
INSERT INTO "events" VALUES('rrly9viebmfp',1772647201224);
INSERT INTO "events" VALUES('3uz68evzguw2y',1772647201226);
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
INSERT INTO "flyway_schema_history" VALUES(1,'1','first release','SQL','V1__first_release.sql',1324855908,'','2026-12-25 15:37:43.675',1,1);
INSERT INTO "flyway_schema_history" VALUES(2,'2','games by id','SQL','V2__games_by_id.sql',-162148986,'','2026-12-25 15:37:43.688',1,1);
INSERT INTO "flyway_schema_history" VALUES(3,'3','outsiders and pruning','SQL','V3__outsiders_and_pruning.sql',1358871321,'','2026-12-25 15:37:43.694',0,1);
INSERT INTO "flyway_schema_history" VALUES(4,'4','daily round and recap','SQL','V4__daily_round_and_recap.sql',-1275948467,'','2026-12-25 15:37:43.700',1,1);
INSERT INTO "flyway_schema_history" VALUES(5,'5','running totals','SQL','V5__running_totals.sql',695091115,'','2026-12-25 15:37:43.708',0,1);
CREATE TABLE "games" (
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
INSERT INTO "games" VALUES('discord:club','pig','table','6q3qpk505meb',6,0,1772647200006,NULL,'{"version":3,"id":"6q3qpk505meb","language":"en","touched":1772647200006,"waitingSince":1772647200006,"reminded":false,"party":{"host":0,"pace":"NORMAL","forReset":[],"pressed":[[1,1772647200005],[0,1772647200006]]},"table":{"game":"pig","status":"FINISHED","secret":{"hex":"c76a3542099df580a6f9f322bd33613afa37ae7b4ff467ef6628939b23007998"},"tapped":[],"seats":[{"id":"id-1znlqxwwehtmp","name":"Ann","turns":2,"missed":0,"bestTurn":6,"luck":5.333333333333333,"part":"MOVED"},{"id":"id-2otdm47wh98si","name":"Bo","turns":1,"missed":0,"bestTurn":0,"luck":-3.3333333333333335,"part":"MOVED"}],"history":{"drawn":3,"turns":[{"seat":0,"points":6,"luck":2.6666666666666665,"status":"BANKED","hands":[[6]]},{"seat":1,"points":0,"luck":-3.3333333333333335,"status":"BUST","hands":[[1]]},{"seat":0,"points":6,"luck":2.6666666666666665,"status":"BANKED","hands":[[6]]}],"race":[[0,6],[1,0],[0,6]],"decisions":[[0,0,[0],6,true]]},"play":{"scores":{"turn":0,"round":3,"lap":2,"totals":[12,0],"out":[]},"latest":{"seat":0,"points":6,"luck":2.6666666666666665,"status":"BANKED","hands":[[6]]},"lastThrown":0,"rules":{"dice":1,"goal":10,"pick":false}}}}');
INSERT INTO "games" VALUES('discord:club','pig','table','29y5malvv1gt5',3,1,1772647200009,1772690400009,'{"version":3,"id":"29y5malvv1gt5","language":"en","touched":1772647200009,"waitingSince":1772647200009,"reminded":false,"party":{"host":0,"pace":"SLOW","forReset":[],"pressed":[[1,1772647200008],[0,1772647200009]]},"table":{"game":"pig","status":"RUNNING","secret":{"hex":"fd915157124ed66ca93ee16764c483712c94a32c123d3e05ca9312ab328ab20b"},"tapped":[],"seats":[{"id":"id-1znlqxwwehtmp","name":"Ann","turns":0,"missed":0,"bestTurn":0,"luck":0.0,"part":"MOVED"},{"id":"id-2otdm47wh98si","name":"Bo","turns":0,"missed":0,"bestTurn":0,"luck":0.0,"part":"NONE_YET"}],"history":{"drawn":1,"turns":[],"race":[],"decisions":[]},"play":{"scores":{"turn":0,"round":1,"lap":1,"totals":[0,0],"out":[]},"latest":{"seat":0,"points":5,"luck":1.6666666666666665,"status":"OPEN","hands":[[5]]},"lastThrown":1,"rules":{"dice":1,"goal":20,"pick":false}}}}');
INSERT INTO "games" VALUES('discord:club','yatzy','table','hlq43rbewnw0',2,1,1772647200011,NULL,'{"version":3,"id":"hlq43rbewnw0","language":"en","touched":1772647200011,"waitingSince":1772647200011,"reminded":false,"party":{"host":0,"pace":"NORMAL","forReset":[],"pressed":[[0,1772647200011]]},"table":{"game":"yatzy","status":"RUNNING","secret":{"hex":"f571dd5876e7b4bda27b1f1bc21dabafa97e72a27ba37cd49af4201f9ca3b797"},"tapped":[],"seats":[{"id":"id-k0xlpl0ouar5","name":"Cy","turns":0,"missed":0,"bestTurn":0,"luck":0.0,"part":"MOVED"}],"history":{"drawn":5,"turns":[],"race":[],"decisions":[]},"play":{"scores":{"turn":0,"round":1,"lap":1,"totals":[0],"out":[]},"latest":{"seat":0,"points":0,"luck":7.8358001708984375,"status":"OPEN","hands":[[6,6,2,3,6]]},"kept":[],"sheets":[{"givenAway":0.0,"boxes":[-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1]}]}}}');
INSERT INTO "games" VALUES('discord:club','rolls','roll','2pu7fw54spolo',1,0,1772647200615,NULL,'{"version":1,"id":"2pu7fw54spolo","author":"id-2otdm47wh98si","text":"4d6kh3 + 2d8[fire] + 1d4[cold] + 3 for the dragon that guards the bridge over the river","touched":1772647200615}');
INSERT INTO "games" VALUES('discord:club','','season','1',4,1,9223372036854775807,NULL,'{"version":1,"number":1,"running":true,"size":2,"terms":{"name":"Autumn","weeks":10,"games":1,"gamePoints":1,"totalPoints":1,"percent":90,"basis":200,"blind":10,"vacancy":120,"established":6,"position":0,"start":"2026-02-24"},"entering":[["guest:di",160],["guest:ed",170],["id-1znlqxwwehtmp",150],["id-2otdm47wh98si",155]],"teams":[{"name":"Accounts","rosters":[{"from":1,"bowlers":["id-1znlqxwwehtmp","id-2otdm47wh98si"]}]},{"name":"Stores","rosters":[{"from":1,"bowlers":["guest:di","guest:ed"]}]}],"sheets":[{"team":0,"week":1,"day":"2026-02-24","lines":[["id-1znlqxwwehtmp",0,[150]]]}]}');
INSERT INTO "games" VALUES('discord:club','league','lane','23wovt4rmcdgy',3,1,1772647201224,NULL,'{"version":3,"id":"23wovt4rmcdgy","day":"2026-03-04","language":"en","closed":false,"touched":1772647201224,"enteredBy":"id-1cxj7tmukxei4","aloneSince":2,"entered":[10],"booking":{"number":1,"opener":"id-1cxj7tmukxei4","match":"match:ENTER:1:1:1","games":1,"formerSeats":[["guest:ed",1]]},"lane":{"format":"TRADITIONAL","game":1,"steps":[0],"bowlers":[{"id":"guest:di","name":"Di","earlier":0,"seat":0,"balls":[[10,"NONE"]]},{"id":"guest:zed","name":"Zed","earlier":0,"seat":1,"balls":[]}]}}');
CREATE TABLE imports (
    id         TEXT PRIMARY KEY,
    server     TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    sheet      TEXT NOT NULL
);
INSERT INTO "imports" VALUES('359q4sj57jv4v','discord:club',1772647201226,'﻿﻿﻿﻿name,date,score
Uma,2026-01-20,201');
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
INSERT INTO "links" VALUES('discord:club','guest:bo','id-2otdm47wh98si');
CREATE TABLE players (
    server TEXT NOT NULL,
    player TEXT NOT NULL,
    name   TEXT NOT NULL,
    handle TEXT NOT NULL,
    PRIMARY KEY (server, player)
) WITHOUT ROWID;
INSERT INTO "players" VALUES('discord:club','guest:di','Di','');
INSERT INTO "players" VALUES('discord:club','guest:ed','Ed','');
INSERT INTO "players" VALUES('discord:club','guest:zed','Zed','');
INSERT INTO "players" VALUES('discord:club','id-1cxj7tmukxei4','Di','di_handle');
INSERT INTO "players" VALUES('discord:club','id-1znlqxwwehtmp','Ann','ann_handle');
INSERT INTO "players" VALUES('discord:club','id-2otdm47wh98si','Bo','bo_handle');
INSERT INTO "players" VALUES('discord:club','id-3gndvo8755pax','Admin','admin_handle');
INSERT INTO "players" VALUES('discord:club','id-k0xlpl0ouar5','Cy','cy_handle');
CREATE TABLE proofs (
    server  TEXT NOT NULL,
    channel TEXT NOT NULL,
    game    TEXT NOT NULL,
    secret  TEXT NOT NULL,
    drawn   INTEGER NOT NULL,
    PRIMARY KEY (server, channel)
) WITHOUT ROWID;
INSERT INTO "proofs" VALUES('discord:club','pig','pig','c76a3542099df580a6f9f322bd33613afa37ae7b4ff467ef6628939b23007998',3);
CREATE TABLE recaps (
    server TEXT PRIMARY KEY,
    monday TEXT NOT NULL,
    due_at BIGINT NOT NULL
) WITHOUT ROWID;
CREATE TABLE rivals (
    server     TEXT NOT NULL,
    player     TEXT NOT NULL,
    rival      TEXT NOT NULL,
    games      INTEGER NOT NULL,
    wins       INTEGER NOT NULL,
    rival_wins INTEGER NOT NULL,
    PRIMARY KEY (server, player, rival)
) WITHOUT ROWID;
INSERT INTO "rivals" VALUES('discord:club','id-2otdm47wh98si','id-1znlqxwwehtmp',1,0,1);
CREATE TABLE servers (
    server     TEXT PRIMARY KEY,
    removed_at BIGINT,
    imports    INTEGER NOT NULL DEFAULT 0
, outsider INTEGER NOT NULL DEFAULT 0) WITHOUT ROWID;
INSERT INTO "servers" VALUES('discord:club',NULL,0,0);
CREATE TABLE settings (
    server TEXT NOT NULL,
    name   TEXT NOT NULL,
    value  TEXT NOT NULL,
    PRIMARY KEY (server, name)
) WITHOUT ROWID;
INSERT INTO "settings" VALUES('discord:club','recap','en:daily');
CREATE TABLE totals (
    server TEXT NOT NULL,
    kind   TEXT NOT NULL,
    player TEXT NOT NULL,
    state  TEXT NOT NULL,
    PRIMARY KEY (server, kind, player)
) WITHOUT ROWID;
INSERT INTO "totals" VALUES('discord:club','bowling','id-1znlqxwwehtmp','{"lastDay":"2026-03-03","career":{"handicap":{"percent":90,"basis":200,"cap":300},"minimumGames":3,"ever":{"games":2,"pins":317},"counted":{"games":2,"pins":317},"high":167,"highSeries":0,"bestBeforeTonight":{"score":195,"handicap":45},"tonight":{"name":"2026-03-03 ","before":{"games":1,"pins":150},"high":167,"last":[167]}},"marks":{"games":1,"strikes":5,"fullRacks":11,"spares":2,"secondBalls":6,"cleanGames":0},"firstBalls":{"balls":11,"pins":82,"singles":{"left":1,"made":0},"splits":{"left":0,"made":0}},"otherFormats":0}');
INSERT INTO "totals" VALUES('discord:club','bowling','id-2otdm47wh98si','{"lastDay":"","career":{"handicap":{"percent":90,"basis":200,"cap":300},"minimumGames":3,"ever":{"games":0,"pins":0},"counted":{"games":0,"pins":0},"high":0,"highSeries":0,"bestBeforeTonight":{"score":0,"handicap":0},"tonight":{"name":"","before":{"games":0,"pins":0},"high":0,"last":[]}},"marks":{"games":0,"strikes":0,"fullRacks":0,"spares":0,"secondBalls":0,"cleanGames":0},"firstBalls":{"balls":0,"pins":0,"singles":{"left":0,"made":0},"splits":{"left":0,"made":0}},"otherFormats":0}');
INSERT INTO "totals" VALUES('discord:club','daily','id-1znlqxwwehtmp','{"earlier":{"player":"id-1znlqxwwehtmp","days":0,"score":0,"par":0,"high":0,"longestStreak":0},"latest":{"player":"id-1znlqxwwehtmp","days":1,"score":0,"par":42,"high":0,"longestStreak":1},"latestDay":"2026-03-04","finished":false}');
INSERT INTO "totals" VALUES('discord:club','dice','id-1znlqxwwehtmp','{"byGame":[{"player":"id-1znlqxwwehtmp","game":"pig","games":1,"wins":1,"forfeits":0,"edge":0.5,"computerGames":0,"computerWins":0,"fewestRounds":0,"bestTurn":0,"luck":5.333333333333333,"scores":{"games":1,"sum":12,"high":12}}],"streak":1,"longestStreak":1}');
INSERT INTO "totals" VALUES('discord:club','dice','id-2otdm47wh98si','{"byGame":[{"player":"id-2otdm47wh98si","game":"pig","games":1,"wins":0,"forfeits":0,"edge":-0.5,"computerGames":0,"computerWins":0,"fewestRounds":0,"bestTurn":0,"luck":-3.3333333333333335,"scores":{"games":1,"sum":0,"high":0}}],"streak":0,"longestStreak":0}');
CREATE INDEX "flyway_schema_history_s_idx" ON "flyway_schema_history" ("success");
CREATE INDEX players_by_id ON players (player);
CREATE INDEX dice_results_by_player ON dice_results (server, player, game);
CREATE INDEX dice_results_by_rounds ON dice_results (server, game, rounds) WHERE rounds IS NOT NULL;
CREATE INDEX dice_results_by_turn ON dice_results (server, game, best_turn) WHERE best_turn IS NOT NULL;
CREATE INDEX bowling_games_by_player ON bowling_games (server, player, day);
CREATE INDEX bowling_games_by_entry ON bowling_games (entry, server);
CREATE VIEW bowled AS
SELECT * FROM bowling_games WHERE entry NOT IN (SELECT id FROM imports);
CREATE INDEX games_by_channel ON games (server, channel, kind);
CREATE INDEX games_by_deadline ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX dice_results_by_score ON dice_results (server, game, score) WHERE score IS NOT NULL;
CREATE INDEX dice_results_by_time ON dice_results (server, game, finished_at);
CREATE INDEX events_by_time ON events (seen_at);
CREATE INDEX dice_results_by_end ON dice_results (server, finished_at);
CREATE INDEX daily_dice_by_end ON daily_dice (ends_at);
CREATE UNIQUE INDEX daily_rounds_by_player ON daily_rounds (server, player, day);
CREATE INDEX daily_rounds_by_day ON daily_rounds (server, day);
CREATE INDEX daily_rounds_by_score ON daily_rounds (server, score);
CREATE INDEX settings_of_recaps ON settings (server) WHERE name = 'recap';
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('dice_results',2);
INSERT INTO "sqlite_sequence" VALUES('daily_rounds',1);
INSERT INTO "sqlite_sequence" VALUES('bowling_games',2);
COMMIT;
