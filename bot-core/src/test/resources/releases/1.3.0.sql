-- The database of release 1.3.0, with games in progress. Never edit it.
BEGIN TRANSACTION;
CREATE TABLE "bowling_reports" (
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
, game BIGINT NOT NULL DEFAULT 0, turn BIGINT NOT NULL DEFAULT 0, source TEXT NOT NULL DEFAULT '', told_at BIGINT NOT NULL DEFAULT 0, told_on TEXT NOT NULL DEFAULT '', bot_dated INTEGER NOT NULL DEFAULT 0, own_day TEXT NOT NULL DEFAULT '', part_of BIGINT NOT NULL DEFAULT 0, joined_by TEXT NOT NULL DEFAULT '', league INTEGER NOT NULL DEFAULT 0);
INSERT INTO "bowling_reports" VALUES(1,'discord:club','1b6lfv7wbrhlb:0:1','id-3gndvo8755pax','guest:uma','2026-03-03','week 1 league 1 team 1','TRADITIONAL',0,1,170,170,0,'',1778677809440116640,1858755310392442881,'SHEET',1772647200005,'2026-03-04',0,'',0,'',1);
INSERT INTO "bowling_reports" VALUES(2,'discord:club','1b6lfv7wbrhlb:0:1','id-3gndvo8755pax','guest:uma','2026-03-03','week 1 league 1 team 1','TRADITIONAL',0,1,179,179,0,'',1778677809440116641,1858755310392442882,'SHEET',1772647200005,'2026-03-04',0,'',0,'',1);
INSERT INTO "bowling_reports" VALUES(3,'discord:club','1b6lfv7wbrhlb:0:1','id-3gndvo8755pax','guest:uma','2026-03-03','week 1 league 1 team 1','TRADITIONAL',0,1,188,188,0,'',1778677809440116642,1858755310392442883,'SHEET',1772647200005,'2026-03-04',0,'',0,'',1);
INSERT INTO "bowling_reports" VALUES(4,'discord:club','2xtcywx889tj9','id-3gndvo8755pax','guest:uma','2026-02-01','','TRADITIONAL',0,1,151,151,0,'9{10}/ 9{10}- 9{10}- 9{10}/ 9{10}- 8{7-10}1 9{7}/ X X 9{7}-',-2274165318531855053,1858755310393491457,'TYPED',1772647200006,'2026-03-04',0,'',0,'',0);
INSERT INTO "bowling_reports" VALUES(5,'discord:club','o6s8cfuwvhsh','','guest:wes','2026-01-20','','TRADITIONAL',0,1,201,201,0,'',850946490825935891,1858755311024734209,'FILE',1772647200608,'2026-03-04',0,'',0,'',1);
CREATE TABLE daily_dice (
    server  TEXT NOT NULL,
    day     TEXT NOT NULL,
    secret  TEXT NOT NULL,
    ends_at BIGINT NOT NULL, erased TEXT NOT NULL DEFAULT '', channel TEXT NOT NULL DEFAULT '', language TEXT NOT NULL DEFAULT '', morning_at BIGINT, game TEXT NOT NULL DEFAULT 'dice100', shown INTEGER NOT NULL DEFAULT 0, reposts INTEGER NOT NULL DEFAULT 0, reposted_at BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (server, day)
) WITHOUT ROWID;
INSERT INTO "daily_dice" VALUES('discord:club','2026-03-04','69d22368c6275046755fbc0ff776aeaece3585a0445595beca825361f8b0d6ba',1772668800000,'','daily','en',1772701200000,'yatzy',0,0,0);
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
, channel TEXT, game TEXT NOT NULL DEFAULT 'dice100');
INSERT INTO "daily_rounds" VALUES(1,'discord:club','2026-03-04','id-qqvuz8dflcy4','roll',0,78,0,1,'daily','yatzy');
INSERT INTO "daily_rounds" VALUES(2,'discord:club','2026-03-04','id-qawxg0b6d6jm','roll',0,78,0,1,'daily','yatzy');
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
, score INTEGER, comeback INTEGER NOT NULL DEFAULT 0, bust INTEGER NOT NULL DEFAULT 0, standing INTEGER, hinted INTEGER NOT NULL DEFAULT 0);
CREATE TABLE erasures (
    entry TEXT PRIMARY KEY
) WITHOUT ROWID;
CREATE TABLE evenings (
    server   TEXT PRIMARY KEY,
    channel  TEXT NOT NULL,
    language TEXT NOT NULL,
    due_at   BIGINT NOT NULL
) WITHOUT ROWID;
CREATE TABLE events (
    id      TEXT PRIMARY KEY,
    seen_at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "events" VALUES('2wy1cfdb22gcy',1772647200001);
INSERT INTO "events" VALUES('7m5w612z5b76',1772647200002);
INSERT INTO "events" VALUES('1fn5q0zdey4u3',1772647200003);
INSERT INTO "events" VALUES('2j8xaeegzq52q',1772647200004);
INSERT INTO "events" VALUES('36l0p31shxu0s',1772647200005);
INSERT INTO "events" VALUES('vw5stwen5ew2',1772647200006);
INSERT INTO "events" VALUES('typ6fq50mza4',1772647200007);
INSERT INTO "events" VALUES('20drc9mrian0r',1772647200608);
INSERT INTO "events" VALUES('12gubpdk95qrz',1772647200609);
INSERT INTO "events" VALUES('1ow52dbbwofiq',1772647200610);
INSERT INTO "events" VALUES('35t2jndfwhmdi',1772647200611);
INSERT INTO "events" VALUES('2ys8xv79x67j4',1772647201212);
INSERT INTO "events" VALUES('1gz0o8s3zli56',1772647201213);
INSERT INTO "events" VALUES('3cahs9h6yh2cv',1772647201214);
INSERT INTO "events" VALUES('27ce2338j4un4',1772647201215);
INSERT INTO "events" VALUES('23ii6z7ttw61x',1772647201216);
INSERT INTO "events" VALUES('to5fmye731av',1772647201218);
INSERT INTO "events" VALUES('1j324vnahnal7',1772647201220);
INSERT INTO "events" VALUES('1n0zpb57dlyla',1772647201221);
INSERT INTO "events" VALUES('mem7x6nt3rg7',1772647201822);
INSERT INTO "events" VALUES('26d30b9e752kb',1772647201823);
INSERT INTO "events" VALUES('1sq9a6rq2orwc',1772647201824);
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
INSERT INTO "flyway_schema_history" VALUES(1,'1','first release','SQL','V1__first_release.sql',1324855908,'','2026-12-30 08:02:24.649',3,1);
INSERT INTO "flyway_schema_history" VALUES(2,'2','games by id','SQL','V2__games_by_id.sql',-162148986,'','2026-12-30 08:02:24.658',2,1);
INSERT INTO "flyway_schema_history" VALUES(3,'3','outsiders and pruning','SQL','V3__outsiders_and_pruning.sql',1358871321,'','2026-12-30 08:02:24.662',0,1);
INSERT INTO "flyway_schema_history" VALUES(4,'4','daily round and recap','SQL','V4__daily_round_and_recap.sql',-1275948467,'','2026-12-30 08:02:24.671',3,1);
INSERT INTO "flyway_schema_history" VALUES(5,'5','running totals','SQL','V5__running_totals.sql',695091115,'','2026-12-30 08:02:24.678',1,1);
INSERT INTO "flyway_schema_history" VALUES(6,'6','jobs and days','SQL','V6__jobs_and_days.sql',2015672253,'','2026-12-30 08:02:24.683',1,1);
INSERT INTO "flyway_schema_history" VALUES(7,'7','figures of games','SQL','V7__figures_of_games.sql',682655303,'','2026-12-30 08:02:24.687',0,1);
INSERT INTO "flyway_schema_history" VALUES(8,'8','kept out','SQL','V8__kept_out.sql',-1168676230,'','2026-12-30 08:02:24.690',0,1);
INSERT INTO "flyway_schema_history" VALUES(9,'9','private boards','SQL','V9__private_boards.sql',526189358,'','2026-12-30 08:02:24.694',1,1);
INSERT INTO "flyway_schema_history" VALUES(10,'10','ladder morning and coach','SQL','V10__ladder_morning_and_coach.sql',-1081686788,'','2026-12-30 08:02:24.705',4,1);
INSERT INTO "flyway_schema_history" VALUES(11,'11','settled history','SQL','V11__settled_history.sql',-350700746,'','2026-12-30 08:02:24.709',1,1);
INSERT INTO "flyway_schema_history" VALUES(12,'12','no figures of games','SQL','V12__no_figures_of_games.sql',-1071798095,'','2026-12-30 08:02:24.712',0,1);
INSERT INTO "flyway_schema_history" VALUES(13,'13','Games in one form','JDBC','pipsandpins.store.migrations.V13__Games_in_one_form',NULL,'','2026-12-30 08:02:24.851',136,1);
INSERT INTO "flyway_schema_history" VALUES(14,'14','Straight apostrophes','JDBC','pipsandpins.store.migrations.V14__Straight_apostrophes',NULL,'','2026-12-30 08:02:24.859',5,1);
INSERT INTO "flyway_schema_history" VALUES(15,'15','erasures','SQL','V15__erasures.sql',-2108838975,'','2026-12-30 08:02:24.862',0,1);
INSERT INTO "flyway_schema_history" VALUES(16,'16','kept out erased','SQL','V16__kept_out_erased.sql',1899664306,'','2026-12-30 08:02:24.865',0,1);
INSERT INTO "flyway_schema_history" VALUES(17,'17','reports and seasons','SQL','V17__reports_and_seasons.sql',-786225369,'','2026-12-30 08:02:24.879',7,1);
INSERT INTO "flyway_schema_history" VALUES(18,'18','Seasons as rows','JDBC','pipsandpins.store.migrations.V18__Seasons_as_rows',NULL,'','2026-12-30 08:02:24.888',6,1);
INSERT INTO "flyway_schema_history" VALUES(19,'19','fair ladder','SQL','V19__fair_ladder.sql',1907139318,'','2026-12-30 08:02:24.892',1,1);
INSERT INTO "flyway_schema_history" VALUES(20,'20','six boxes and bells','SQL','V20__six_boxes_and_bells.sql',32798688,'','2026-12-30 08:02:24.899',4,1);
CREATE TABLE "games" (
  server     TEXT NOT NULL,
  channel    TEXT NOT NULL,
  kind       TEXT NOT NULL,
  id         TEXT NOT NULL,
  version    INTEGER NOT NULL,
  running    INTEGER NOT NULL,
  touched_at BIGINT NOT NULL,
  due_at     BIGINT,
  state      TEXT NOT NULL, settled_extent TEXT NOT NULL DEFAULT '',
  PRIMARY KEY (server, kind, id)
);
INSERT INTO "games" VALUES('discord:club','sheets','import','ei0kl5x8eco',1,0,1772647200608,NULL,'{"id":"ei0kl5x8eco","touched":1772647200608,"shown":["o6s8cfuwvhsh"],"hidden":[],"league":null}','');
INSERT INTO "games" VALUES('discord:club','lane','lane','23e74u9vz3yc7',2,1,1772647200610,NULL,'{"id":"23e74u9vz3yc7","lane":{"format":"TRADITIONAL","bowlers":[{"id":"id-1znlqxwwehtmp","name":"Ann","card":{"format":"TRADITIONAL","frames":[{"balls":[[8,"SPLIT",[[7,10]]]]}]},"earlier":0,"seat":0},{"id":"guest:bo","name":"Bo","card":{"format":"TRADITIONAL","frames":[]},"earlier":0,"seat":1}],"game":1,"steps":[[0,false]]},"day":"2026-03-04","language":"en","closed":false,"touched":1772647200610,"enteredBy":"id-1znlqxwwehtmp","entered":[8],"aloneSince":1,"asides":0,"booking":{"number":1,"opener":"id-1znlqxwwehtmp","match":"","games":0,"formerSeats":{}}}','');
INSERT INTO "games" VALUES('discord:club','american','table','6tgchi8jwd1a',2,1,1772647201213,NULL,'{"id":"6tgchi8jwd1a","table":{"game":"american","secret":{"hex":"ca00590d2622caac0b10669439cc040b795e977423e5fc79350bfbcc631c4667"},"seats":[{"id":"id-k0xlpl0ouar5","name":"Cy","level":null,"turns":0,"missed":0,"bestTurn":0,"luck":0.0,"part":"MOVED","card":{"earlier":0,"earlierCost":0.0,"earlierSlips":[],"latest":null,"hinted":""}}],"play":{"type":"Yatzy","scores":{"totals":[0],"out":[],"turn":0,"round":1,"lap":1},"latest":{"seat":0,"hands":[[2,3,4,5,5]],"points":0,"luck":0.287689208984375,"status":"OPEN","detail":""},"sheets":[{"rules":"AMERICAN","leftOut":[],"filled":{},"extra":0,"givenAway":0.0}],"kept":[],"worst":null,"nextWorst":null},"history":{"drawn":5,"turns":[],"decisions":[],"race":[]},"status":"RUNNING","tapped":[]},"language":"en","touched":1772647201213,"waitingSince":1772647201213,"reminded":false,"controls":{"host":0,"pace":"NORMAL","forReset":[],"pressed":{"0":1772647201213},"breaks":{"parked":false,"paused":[],"lastTimeOut":0},"hints":{"allowed":true,"takenBy":[]},"ownBoards":[]}}','');
INSERT INTO "games" VALUES('telegram:Office','','table','2igee3byxyoel',4,1,1772647201824,1772647261824,'{"id":"2igee3byxyoel","table":{"game":"pig","secret":{"hex":"3cce8c3f8a04a536559ef82d4ff7dc7a842e22cb9711021ea308d107f5dee5dd"},"seats":[{"id":"id-1dflrwc18ulyy","name":"Gus","level":null,"turns":0,"missed":0,"bestTurn":0,"luck":0.0,"part":"MOVED","card":{"earlier":0,"earlierCost":0.0,"earlierSlips":[],"latest":null,"hinted":""}},{"id":"id-2kw0ezj696pli","name":"Hal","level":null,"turns":0,"missed":0,"bestTurn":0,"luck":0.0,"part":"NONE_YET","card":{"earlier":0,"earlierCost":0.0,"earlierSlips":[],"latest":null,"hinted":""}}],"play":{"type":"Game","rules":{"dice":1,"goal":100,"pick":false},"scores":{"totals":[0,0],"out":[],"turn":0,"round":1,"lap":1},"latest":{"seat":0,"hands":[[6]],"points":6,"luck":2.6666666666666665,"status":"OPEN","detail":""},"lastThrown":1},"history":{"drawn":1,"turns":[],"decisions":[],"race":[]},"status":"RUNNING","tapped":[]},"language":"en","touched":1772647201824,"waitingSince":1772647201824,"reminded":false,"controls":{"host":0,"pace":"NORMAL","forReset":[],"pressed":{"0":1772647201824,"1":1772647201221},"breaks":{"parked":false,"paused":[],"lastTimeOut":0},"hints":{"allowed":true,"takenBy":[]},"ownBoards":[0]}}','');
CREATE TABLE grades (
    server    TEXT NOT NULL,
    player    TEXT NOT NULL,
    graded_at BIGINT NOT NULL,
    grade     TEXT NOT NULL,
    PRIMARY KEY (server, player, graded_at)
) WITHOUT ROWID;
CREATE TABLE hidden_entries (
    server     TEXT NOT NULL,
    entry      TEXT NOT NULL,
    kept_until BIGINT NOT NULL,
    PRIMARY KEY (server, entry)
) WITHOUT ROWID;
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
CREATE TABLE jobs (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    server  TEXT NOT NULL,
    kind    TEXT NOT NULL,
    subject TEXT NOT NULL,
    heir    TEXT NOT NULL,
    event   TEXT NOT NULL,
    pieces  INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE kept_out (
    server TEXT NOT NULL,
    player TEXT NOT NULL,
    PRIMARY KEY (server, player)
) WITHOUT ROWID;
CREATE TABLE kept_out_erased (
    server TEXT NOT NULL,
    mark TEXT NOT NULL,
    PRIMARY KEY (server, mark)
) WITHOUT ROWID;
CREATE TABLE ladder_months (
    server TEXT NOT NULL,
    month  TEXT NOT NULL,
    player TEXT NOT NULL,
    halves INTEGER NOT NULL,
    PRIMARY KEY (server, month, player)
) WITHOUT ROWID;
CREATE TABLE league_averages (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    server  TEXT NOT NULL,
    entry   TEXT NOT NULL,
    bowler  TEXT NOT NULL,
    average INTEGER NOT NULL
);
INSERT INTO "league_averages" VALUES(2,'discord:club','u5uukvez0kqx','guest:uma',150);
INSERT INTO "league_averages" VALUES(3,'discord:club','u5uukvez0kqx','guest:vic',160);
CREATE TABLE league_edits (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    server TEXT NOT NULL,
    season INTEGER NOT NULL,
    button TEXT NOT NULL,
    edit   TEXT NOT NULL
);
INSERT INTO "league_edits" VALUES(1,'discord:club',1,'1qa57ea2pf4ey','{"type":"OfSheet","team":0,"week":1,"expected":{"team":0,"week":1,"day":"2026-03-03","lines":[["guest:uma",0,[170,179,188]]],"lineup":[],"awaited":[]},"next":null,"entering":{},"pairings":[],"lineup":null,"undo":true}');
CREATE TABLE league_lines (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    server TEXT NOT NULL,
    entry  TEXT NOT NULL,
    bowler TEXT NOT NULL,
    place  INTEGER NOT NULL,
    scores TEXT NOT NULL,
    games  INTEGER NOT NULL,
    pins   INTEGER NOT NULL
);
INSERT INTO "league_lines" VALUES(1,'discord:club','1b6lfv7wbrhlb:0:1','guest:uma',0,'170 179 188',3,537);
CREATE TABLE league_pairings (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    server TEXT NOT NULL,
    entry  TEXT NOT NULL,
    week   INTEGER NOT NULL,
    teams  TEXT NOT NULL,
    given  INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE league_rosters (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    server TEXT NOT NULL,
    entry  TEXT NOT NULL,
    team   INTEGER NOT NULL,
    week   INTEGER NOT NULL,
    bowler TEXT NOT NULL
);
INSERT INTO "league_rosters" VALUES(2,'discord:club','u5uukvez0kqx',0,1,'guest:uma');
INSERT INTO "league_rosters" VALUES(3,'discord:club','u5uukvez0kqx',1,1,'guest:vic');
CREATE TABLE league_seasons (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    server         TEXT NOT NULL,
    entry          TEXT NOT NULL,
    season         INTEGER NOT NULL,
    name           TEXT NOT NULL,
    weeks          INTEGER NOT NULL,
    games          INTEGER NOT NULL,
    game_points    INTEGER NOT NULL,
    total_points   INTEGER NOT NULL,
    percent        INTEGER NOT NULL,
    basis          INTEGER NOT NULL,
    cap            INTEGER NOT NULL,
    blind          INTEGER NOT NULL,
    vacancy        INTEGER NOT NULL,
    established    INTEGER NOT NULL,
    position_round INTEGER NOT NULL,
    start          TEXT NOT NULL,
    skip           TEXT NOT NULL,
    lineup         INTEGER NOT NULL,
    size           INTEGER NOT NULL,
    duel_points    INTEGER NOT NULL DEFAULT 0,
    series_points  INTEGER NOT NULL DEFAULT 0,
    swedish        INTEGER NOT NULL DEFAULT 0,
    lanes          INTEGER NOT NULL DEFAULT 0,
    half           INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "league_seasons" VALUES(3,'discord:club','u5uukvez0kqx',1,'Winter',6,3,1,1,90,200,300,10,120,6,0,'2026-03-03','',0,1,0,0,0,11,0);
CREATE TABLE league_sheets (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    server TEXT NOT NULL,
    entry  TEXT NOT NULL,
    season INTEGER NOT NULL,
    team   INTEGER NOT NULL,
    week   INTEGER NOT NULL,
    day    TEXT NOT NULL
);
INSERT INTO "league_sheets" VALUES(1,'discord:club','1b6lfv7wbrhlb:0:1',1,0,1,'2026-03-03');
CREATE TABLE league_teams (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    server    TEXT NOT NULL,
    entry     TEXT NOT NULL,
    name      TEXT NOT NULL,
    place     INTEGER NOT NULL,
    missed    TEXT NOT NULL,
    last_week INTEGER NOT NULL
);
INSERT INTO "league_teams" VALUES(2,'discord:club','u5uukvez0kqx','Accounts',-1,'',-1);
INSERT INTO "league_teams" VALUES(3,'discord:club','u5uukvez0kqx','Stores',-1,'',-1);
CREATE TABLE leagues (
    server TEXT PRIMARY KEY,
    stamp  TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO "leagues" VALUES('discord:club','1b6lfv7wbrhlb');
CREATE TABLE links (
    server TEXT NOT NULL,
    guest  TEXT NOT NULL,
    player TEXT NOT NULL, entry TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (server, guest)
) WITHOUT ROWID;
CREATE TABLE opt_ins (
    server  TEXT NOT NULL,
    kind    TEXT NOT NULL,
    channel TEXT NOT NULL,
    player  TEXT NOT NULL,
    rung_at BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (server, kind, channel, player)
) WITHOUT ROWID;
INSERT INTO "opt_ins" VALUES('discord:club','table','american','id-1cxj7tmukxei4',0);
INSERT INTO "opt_ins" VALUES('telegram:Office','own-board','','id-1dflrwc18ulyy',0);
CREATE TABLE players (
    server TEXT NOT NULL,
    player TEXT NOT NULL,
    name   TEXT NOT NULL,
    handle TEXT NOT NULL, entry TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (server, player)
) WITHOUT ROWID;
INSERT INTO "players" VALUES('discord:club','guest:bo','Bo','','');
INSERT INTO "players" VALUES('discord:club','guest:uma','Uma','','');
INSERT INTO "players" VALUES('discord:club','guest:vic','Vic','','');
INSERT INTO "players" VALUES('discord:club','guest:wes','Wes','','o6s8cfuwvhsh');
INSERT INTO "players" VALUES('discord:club','id-1cxj7tmukxei4','Di','di_handle','');
INSERT INTO "players" VALUES('discord:club','id-1znlqxwwehtmp','Ann','ann_handle','');
INSERT INTO "players" VALUES('discord:club','id-3gndvo8755pax','Admin','admin_handle','');
INSERT INTO "players" VALUES('discord:club','id-k0xlpl0ouar5','Cy','cy_handle','');
INSERT INTO "players" VALUES('discord:club','id-qawxg0b6d6jm','Flo','flo_handle','');
INSERT INTO "players" VALUES('discord:club','id-qqvuz8dflcy4','Ed','ed_handle','');
INSERT INTO "players" VALUES('telegram:Office','id-1dflrwc18ulyy','Gus','gus_handle','');
INSERT INTO "players" VALUES('telegram:Office','id-2kw0ezj696pli','Hal','hal_handle','');
CREATE TABLE private_boards (
    server    TEXT NOT NULL,
    player    TEXT NOT NULL,
    id        TEXT NOT NULL,
    channel   TEXT NOT NULL,
    game      TEXT NOT NULL,
    opening   TEXT NOT NULL,
    opened_at BIGINT NOT NULL,
    -- When the player last turned to it. Their typed moves go to the latest, and to none that has 0.
    chosen_at BIGINT NOT NULL,
    PRIMARY KEY (server, player, id)
) WITHOUT ROWID;
INSERT INTO "private_boards" VALUES('telegram:Office','id-1dflrwc18ulyy','bbe05feeab','','2igee3byxyoel','ownboard:2igee3byxyoel:2',1772647201823,1772647201823);
CREATE TABLE proofs (
    server  TEXT NOT NULL,
    channel TEXT NOT NULL,
    game    TEXT NOT NULL,
    secret  TEXT NOT NULL,
    drawn   INTEGER NOT NULL, together INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (server, channel)
) WITHOUT ROWID;
CREATE TABLE puzzles (
    server   TEXT NOT NULL,
    player   TEXT NOT NULL,
    id       TEXT NOT NULL,
    game     TEXT NOT NULL,
    position TEXT NOT NULL,
    weight   DOUBLE PRECISION NOT NULL,
    -- When it was last missed; 0 until then.
    tried_at BIGINT NOT NULL,
    PRIMARY KEY (server, player, id)
) WITHOUT ROWID;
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
CREATE TABLE servers (
    server     TEXT PRIMARY KEY,
    removed_at BIGINT,
    imports    INTEGER NOT NULL DEFAULT 0
, outsider INTEGER NOT NULL DEFAULT 0, title TEXT NOT NULL DEFAULT '') WITHOUT ROWID;
INSERT INTO "servers" VALUES('discord:club',NULL,1,0,'');
INSERT INTO "servers" VALUES('telegram:Office',NULL,0,0,'Office');
CREATE TABLE settings (
    server TEXT NOT NULL,
    name   TEXT NOT NULL,
    value  TEXT NOT NULL,
    PRIMARY KEY (server, name)
) WITHOUT ROWID;
INSERT INTO "settings" VALUES('discord:club','timezone','UTC');
CREATE TABLE settled (
    server  TEXT NOT NULL,
    kind    TEXT NOT NULL,
    id      TEXT NOT NULL,
    content TEXT NOT NULL,
    PRIMARY KEY (server, kind, id),
    FOREIGN KEY (server, kind, id) REFERENCES games (server, kind, id) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE totals (
    server TEXT NOT NULL,
    kind   TEXT NOT NULL,
    player TEXT NOT NULL,
    state  TEXT NOT NULL,
    PRIMARY KEY (server, kind, player)
) WITHOUT ROWID;
INSERT INTO "totals" VALUES('discord:club','bowling','guest:uma','{"lastDay":"2026-03-03","all":{"career":{"handicap":{"percent":90,"basis":200,"cap":300},"minimumGames":3,"ever":{"games":4,"pins":688},"counted":{"games":4,"pins":688},"high":188,"highSeries":537,"bestBeforeTonight":{"score":195,"handicap":44},"tonight":{"name":"2026-03-03 week 1 league 1 team 1","before":{"games":1,"pins":151},"high":188,"last":[170,179,188]}},"marks":{"games":1,"strikes":2,"fullRacks":10,"spares":3,"secondBalls":8,"cleanGames":0},"firstBalls":{"balls":10,"pins":91,"singles":{"left":7,"made":3},"splits":{"left":1,"made":0}},"leaves":{"games":1,"counts":{"10":{"leave":{"pins":[10]},"made":2,"tried":5,"standing":3,"bonuses":3},"7":{"leave":{"pins":[7]},"made":1,"tried":2,"standing":1,"bonuses":1},"7-10":{"leave":{"pins":[7,10]},"made":0,"tried":1,"standing":1,"bonuses":1}}},"otherFormats":0},"league":{"career":{"handicap":{"percent":90,"basis":200,"cap":300},"minimumGames":3,"ever":{"games":3,"pins":537},"counted":{"games":3,"pins":537},"high":188,"highSeries":537,"bestBeforeTonight":{"score":0,"handicap":0},"tonight":{"name":"2026-03-03 week 1 league 1 team 1","before":{"games":0,"pins":0},"high":188,"last":[170,179,188]}},"marks":{"games":0,"strikes":0,"fullRacks":0,"spares":0,"secondBalls":0,"cleanGames":0},"firstBalls":{"balls":0,"pins":0,"singles":{"left":0,"made":0},"splits":{"left":0,"made":0}},"leaves":{"games":0,"counts":{}},"otherFormats":0},"other":{"career":{"handicap":{"percent":90,"basis":200,"cap":300},"minimumGames":3,"ever":{"games":1,"pins":151},"counted":{"games":1,"pins":151},"high":151,"highSeries":0,"bestBeforeTonight":{"score":0,"handicap":0},"tonight":{"name":"2026-02-01 ","before":{"games":0,"pins":0},"high":151,"last":[151]}},"marks":{"games":1,"strikes":2,"fullRacks":10,"spares":3,"secondBalls":8,"cleanGames":0},"firstBalls":{"balls":10,"pins":91,"singles":{"left":7,"made":3},"splits":{"left":1,"made":0}},"leaves":{"games":1,"counts":{"10":{"leave":{"pins":[10]},"made":2,"tried":5,"standing":3,"bonuses":3},"7":{"leave":{"pins":[7]},"made":1,"tried":2,"standing":1,"bonuses":1},"7-10":{"leave":{"pins":[7,10]},"made":0,"tried":1,"standing":1,"bonuses":1}}},"otherFormats":0}}');
INSERT INTO "totals" VALUES('discord:club','bowling','guest:wes','{"lastDay":"2026-01-20","all":{"career":{"handicap":{"percent":90,"basis":200,"cap":300},"minimumGames":3,"ever":{"games":1,"pins":201},"counted":{"games":1,"pins":201},"high":201,"highSeries":0,"bestBeforeTonight":{"score":0,"handicap":0},"tonight":{"name":"2026-01-20 ","before":{"games":0,"pins":0},"high":201,"last":[201]}},"marks":{"games":0,"strikes":0,"fullRacks":0,"spares":0,"secondBalls":0,"cleanGames":0},"firstBalls":{"balls":0,"pins":0,"singles":{"left":0,"made":0},"splits":{"left":0,"made":0}},"leaves":{"games":0,"counts":{}},"otherFormats":0},"league":{"career":{"handicap":{"percent":90,"basis":200,"cap":300},"minimumGames":3,"ever":{"games":1,"pins":201},"counted":{"games":1,"pins":201},"high":201,"highSeries":0,"bestBeforeTonight":{"score":0,"handicap":0},"tonight":{"name":"2026-01-20 ","before":{"games":0,"pins":0},"high":201,"last":[201]}},"marks":{"games":0,"strikes":0,"fullRacks":0,"spares":0,"secondBalls":0,"cleanGames":0},"firstBalls":{"balls":0,"pins":0,"singles":{"left":0,"made":0},"splits":{"left":0,"made":0}},"leaves":{"games":0,"counts":{}},"otherFormats":0},"other":{"career":{"handicap":{"percent":90,"basis":200,"cap":300},"minimumGames":3,"ever":{"games":0,"pins":0},"counted":{"games":0,"pins":0},"high":0,"highSeries":0,"bestBeforeTonight":{"score":0,"handicap":0},"tonight":{"name":"","before":{"games":0,"pins":0},"high":0,"last":[]}},"marks":{"games":0,"strikes":0,"fullRacks":0,"spares":0,"secondBalls":0,"cleanGames":0},"firstBalls":{"balls":0,"pins":0,"singles":{"left":0,"made":0},"splits":{"left":0,"made":0}},"leaves":{"games":0,"counts":{}},"otherFormats":0}}');
INSERT INTO "totals" VALUES('discord:club','daily','id-qawxg0b6d6jm','outdated -2088866014279063095');
INSERT INTO "totals" VALUES('discord:club','daily','id-qqvuz8dflcy4','outdated 5055987221959748686');
INSERT INTO "totals" VALUES('discord:club','ladder','','outdated -4490564615549052833');
CREATE INDEX "flyway_schema_history_s_idx" ON "flyway_schema_history" ("success");
CREATE INDEX players_by_id ON players (player);
CREATE INDEX dice_results_by_player ON dice_results (server, player, game);
CREATE INDEX dice_results_by_rounds ON dice_results (server, game, rounds) WHERE rounds IS NOT NULL;
CREATE INDEX dice_results_by_turn ON dice_results (server, game, best_turn) WHERE best_turn IS NOT NULL;
CREATE INDEX bowling_games_by_player ON "bowling_reports" (server, player, day);
CREATE INDEX bowling_games_by_entry ON "bowling_reports" (entry, server);
CREATE INDEX games_by_channel ON games (server, channel, kind);
CREATE INDEX games_by_deadline ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX dice_results_by_score ON dice_results (server, game, score) WHERE score IS NOT NULL;
CREATE INDEX dice_results_by_time ON dice_results (server, game, finished_at);
CREATE INDEX events_by_time ON events (seen_at);
CREATE INDEX dice_results_by_end ON dice_results (server, finished_at);
CREATE INDEX daily_dice_by_end ON daily_dice (ends_at);
CREATE UNIQUE INDEX daily_rounds_by_player ON daily_rounds (server, player, day);
CREATE INDEX daily_rounds_by_day ON daily_rounds (server, day);
CREATE INDEX settings_of_recaps ON settings (server) WHERE name = 'recap';
CREATE INDEX jobs_by_server ON jobs (server);
CREATE INDEX jobs_by_subject ON jobs (subject);
CREATE INDEX daily_dice_with_erased ON daily_dice (ends_at) WHERE erased <> '';
CREATE INDEX private_boards_by_player ON private_boards (player, chosen_at);
CREATE INDEX private_boards_by_age ON private_boards (opened_at);
CREATE INDEX dice_results_on_ladder ON dice_results (server, finished_at) WHERE standing IS NOT NULL;
CREATE INDEX daily_dice_by_morning ON daily_dice (morning_at) WHERE morning_at IS NOT NULL;
CREATE INDEX bowling_reports_by_game ON bowling_reports (game);
CREATE INDEX bowling_reports_by_hand ON bowling_reports (server, player, told_on) WHERE author <> '';
CREATE INDEX bowling_reports_in_totals ON bowling_reports (part_of) WHERE part_of <> 0;
CREATE INDEX league_seasons_by_number ON league_seasons (server, season);
CREATE INDEX league_teams_by_entry ON league_teams (server, entry);
CREATE INDEX league_rosters_by_entry ON league_rosters (server, entry);
CREATE INDEX league_averages_by_entry ON league_averages (server, entry);
CREATE INDEX league_pairings_by_entry ON league_pairings (server, entry);
CREATE INDEX league_sheets_by_entry ON league_sheets (server, entry);
CREATE INDEX league_lines_by_entry ON league_lines (entry, server);
CREATE INDEX league_lines_by_bowler ON league_lines (server, bowler, entry, games, pins);
CREATE INDEX league_edits_by_server ON league_edits (server);
CREATE INDEX daily_rounds_by_score ON daily_rounds (server, game, score);
CREATE INDEX evenings_by_time ON evenings (due_at);
CREATE VIEW shown_reports AS
SELECT * FROM bowling_reports r
WHERE NOT EXISTS (SELECT 1 FROM hidden_entries h WHERE h.server = r.server AND h.entry = r.entry);
CREATE VIEW best_reports AS
SELECT * FROM shown_reports r
WHERE NOT EXISTS (
    SELECT 1 FROM shown_reports o
    WHERE o.game = r.game AND o.server || o.player = r.server || r.player AND o.id <> r.id
      AND (o.source = 'SHEET', o.id) > (r.source = 'SHEET', r.id));
CREATE VIEW bowling_games AS
SELECT * FROM (
    SELECT id, server, player, game, turn, source, day, night, format, summary, high, series,
        CASE WHEN summary = 0 THEN games ELSE games - (
            SELECT COUNT(DISTINCT o.game) FROM shown_reports o
            WHERE o.server || o.player = r.server || r.player AND o.part_of = r.game AND o.part_of <> 0) END AS games,
        CASE WHEN summary = 0 THEN pins ELSE pins - (
            SELECT COALESCE(SUM(b.pins), 0) FROM best_reports b
            WHERE b.server || b.player = r.server || r.player AND b.game IN (
                SELECT o.game FROM shown_reports o
                WHERE o.server || o.player = r.server || r.player AND o.part_of = r.game AND o.part_of <> 0)) END AS pins,
        COALESCE((
            SELECT o.balls FROM shown_reports o
            WHERE o.game = r.game AND o.server || o.player = r.server || r.player AND o.pins = r.pins AND o.balls <> ''
            ORDER BY o.balls LIKE '%{%' DESC, o.id DESC LIMIT 1), '') AS balls,
        CASE WHEN league = 1 THEN 1 ELSE (
            SELECT MAX(o.league) FROM shown_reports o
            WHERE o.game = r.game AND o.server || o.player = r.server || r.player) END AS league
    FROM best_reports r) AS counted
WHERE summary = 0 OR (games > 0 AND pins > 0);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('bowling_reports',5);
INSERT INTO "sqlite_sequence" VALUES('league_seasons',3);
INSERT INTO "sqlite_sequence" VALUES('league_teams',3);
INSERT INTO "sqlite_sequence" VALUES('league_rosters',3);
INSERT INTO "sqlite_sequence" VALUES('league_averages',3);
INSERT INTO "sqlite_sequence" VALUES('league_sheets',1);
INSERT INTO "sqlite_sequence" VALUES('league_lines',1);
INSERT INTO "sqlite_sequence" VALUES('league_edits',1);
INSERT INTO "sqlite_sequence" VALUES('daily_rounds',2);
COMMIT;
