-- The database of release 1.2.0, with games in progress. Never edit it.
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
INSERT INTO "bowling_games" VALUES(2,'discord:club','match:1:1:1','','guest:di','2026-02-24','week 1 league 1','TRADITIONAL',0,1,160,160,0,'');
INSERT INTO "bowling_games" VALUES(3,'discord:club','match:1:0:1','','id-1znlqxwwehtmp','2026-02-24','week 1 league 1','TRADITIONAL',0,1,170,170,0,'');
INSERT INTO "bowling_games" VALUES(4,'discord:club','2lmklkwpdivg0','','guest:uma','2026-01-20','','TRADITIONAL',0,1,210,210,0,'');
CREATE TABLE daily_dice (
    server  TEXT NOT NULL,
    day     TEXT NOT NULL,
    secret  TEXT NOT NULL,
    ends_at BIGINT NOT NULL, erased TEXT NOT NULL DEFAULT '', channel TEXT NOT NULL DEFAULT '', language TEXT NOT NULL DEFAULT '', morning_at BIGINT,
    PRIMARY KEY (server, day)
) WITHOUT ROWID;
INSERT INTO "daily_dice" VALUES('discord:club','2026-03-04','726dc065f6777fcdd6e1210997c22e20695066ca1bddde39e3c878a6490b73b5',1772668800000,'','daily','en',1772701200000);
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
, channel TEXT);
INSERT INTO "daily_rounds" VALUES(1,'discord:club','2026-03-04','id-1znlqxwwehtmp','R',0,139,0,1,'daily');
INSERT INTO "daily_rounds" VALUES(2,'discord:club','2026-03-04','id-2otdm47wh98si','R',0,139,0,1,'daily');
CREATE TABLE dice_figures (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    server      TEXT NOT NULL,
    player      TEXT NOT NULL,
    game        TEXT NOT NULL,
    measure     TEXT NOT NULL,
    finished_at BIGINT NOT NULL,
    figure      INTEGER NOT NULL
);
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
, score INTEGER, comeback INTEGER NOT NULL DEFAULT 0, bust INTEGER NOT NULL DEFAULT 0, standing INTEGER);
INSERT INTO "dice_results" VALUES(1,'discord:club','id-1znlqxwwehtmp','pig','2479h41cyq5ft',1772647200009,'PEOPLE',2,1,1,0,NULL,NULL,-8.3333333333333481363e-01,11,0,0,NULL);
INSERT INTO "dice_results" VALUES(2,'discord:club','id-2otdm47wh98si','pig','2479h41cyq5ft',1772647200009,'PEOPLE',2,1,0,0,NULL,NULL,-3.33333333333333481363e-01,3,0,0,NULL);
CREATE TABLE events (
    id      TEXT PRIMARY KEY,
    seen_at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "events" VALUES('2h552q6gqf2kp',1772647200001);
INSERT INTO "events" VALUES('1vsshdzvivf1v',1772647200002);
INSERT INTO "events" VALUES('n045hdudw7kt',1772647200003);
INSERT INTO "events" VALUES('2brwzyep0tymc',1772647200004);
INSERT INTO "events" VALUES('3dpccbq62jh6c',1772647200005);
INSERT INTO "events" VALUES('3u7k3vhwz85h1',1772647200006);
INSERT INTO "events" VALUES('2v0yj26cilb1o',1772647200007);
INSERT INTO "events" VALUES('2u1ksbnva5x7n',1772647200008);
INSERT INTO "events" VALUES('3bnj1596vn52s',1772647200009);
INSERT INTO "events" VALUES('2bni30rljjf91',1772647200010);
INSERT INTO "events" VALUES('3e9o9evqcjh42',1772647200011);
INSERT INTO "events" VALUES('3c8xu10p1msow',1772647200012);
INSERT INTO "events" VALUES('1djg2jp5tmee6',1772647200013);
INSERT INTO "events" VALUES('1a44ng5ok3y41',1772647200014);
INSERT INTO "events" VALUES('yjgbyo4tcqrx',1772647200015);
INSERT INTO "events" VALUES('ywbt3eqpfdye',1772647200016);
INSERT INTO "events" VALUES('1obnjovnim10w',1772647200017);
INSERT INTO "events" VALUES('7ht8582jrqps',1772647200018);
INSERT INTO "events" VALUES('3opwbkin4tkrf',1772647200019);
INSERT INTO "events" VALUES('1qm4rqqqhtyyb',1772647200020);
INSERT INTO "events" VALUES('2skudkxtkp1qw',1772647200021);
INSERT INTO "events" VALUES('2fmf1ezyyfvgu',1772647200022);
INSERT INTO "events" VALUES('mmn4sh9ufmwi',1772647200023);
INSERT INTO "events" VALUES('1fxji3m1xlrry',1772647200024);
INSERT INTO "events" VALUES('1asxa1hahlm6o',1772647200025);
INSERT INTO "events" VALUES('1olhte67uz89q',1772647200026);
INSERT INTO "events" VALUES('84l55xq5km1r',1772647200027);
INSERT INTO "events" VALUES('2xd7e4xxdf6g5',1772647200028);
INSERT INTO "events" VALUES('xcpwu6th3wg5',1772647200029);
INSERT INTO "events" VALUES('3vtlhabq3qsx9',1772647200030);
INSERT INTO "events" VALUES('gzgd8vm0jn5',1772647200031);
INSERT INTO "events" VALUES('2sv5jfkcpgolb',1772647200032);
INSERT INTO "events" VALUES('3jkp9ak8adf7x',1772647200033);
INSERT INTO "events" VALUES('ccfs2ekhhxb1',1772647200034);
INSERT INTO "events" VALUES('24u84oeuk68ye',1772647200035);
INSERT INTO "events" VALUES('3f57v3dj8rkc7',1772647200036);
INSERT INTO "events" VALUES('jd8hfpndabyy',1772647200037);
INSERT INTO "events" VALUES('27c3qhl2uw79h',1772647200038);
INSERT INTO "events" VALUES('7cstd2o4f3fg',1772647200039);
INSERT INTO "events" VALUES('2gz5dfxveta3u',1772647200040);
INSERT INTO "events" VALUES('2fxw5lss8cgnm',1772647200041);
INSERT INTO "events" VALUES('2aspzritcjben',1772647200042);
INSERT INTO "events" VALUES('3gylmlzefdrcj',1772647200043);
INSERT INTO "events" VALUES('103gx25zwclzh',1772647200044);
INSERT INTO "events" VALUES('3o70en8yttwkc',1772647200045);
INSERT INTO "events" VALUES('36i0fo1hoywha',1772647200046);
INSERT INTO "events" VALUES('38r9kkop03wea',1772647200047);
INSERT INTO "events" VALUES('1gl4tamuwr80m',1772647200048);
INSERT INTO "events" VALUES('2gk5hd1ur5qqx',1772647200049);
INSERT INTO "events" VALUES('24i0uwafe27hd',1772647200050);
INSERT INTO "events" VALUES('345w9918bhddz',1772647200051);
INSERT INTO "events" VALUES('3r4ilywueljoe',1772647200052);
INSERT INTO "events" VALUES('2tzygwceueh90',1772647200053);
INSERT INTO "events" VALUES('33bqf25yj1okq',1772647200054);
INSERT INTO "events" VALUES('3rdy62hckps5p',1772647200055);
INSERT INTO "events" VALUES('24i0l89bcj0vv',1772647200056);
INSERT INTO "events" VALUES('32lymftdmql3k',1772647200057);
INSERT INTO "events" VALUES('gxu48f2kidc9',1772647200058);
INSERT INTO "events" VALUES('133gt24e1i87z',1772647200059);
INSERT INTO "events" VALUES('fropdid8x2ga',1772647200060);
INSERT INTO "events" VALUES('1zy0m2uoz8qad',1772647200061);
INSERT INTO "events" VALUES('2awbqmecx3w6s',1772647200062);
INSERT INTO "events" VALUES('2e62382wcoibc',1772647200063);
INSERT INTO "events" VALUES('3v3j02430vgth',1772647200064);
INSERT INTO "events" VALUES('3nfl2xgnvjval',1772647200065);
INSERT INTO "events" VALUES('13yo41up0gbgn',1772647200066);
INSERT INTO "events" VALUES('1t4vrxk8mz93y',1772647200067);
INSERT INTO "events" VALUES('1so594ca5pv1o',1772647200068);
INSERT INTO "events" VALUES('2gslw04h2owkb',1772647200069);
INSERT INTO "events" VALUES('14nmit8hk1iym',1772647200070);
INSERT INTO "events" VALUES('290z35hja6abd',1772647200071);
INSERT INTO "events" VALUES('2nsxn2njh34hf',1772647200072);
INSERT INTO "events" VALUES('3vsjji10t1jdo',1772647200073);
INSERT INTO "events" VALUES('119gp66r5ck65',1772647200074);
INSERT INTO "events" VALUES('2kxht89az4kvf',1772647200075);
INSERT INTO "events" VALUES('2a5difm4gwq56',1772647200076);
INSERT INTO "events" VALUES('2pdoltjqqh94j',1772647200077);
INSERT INTO "events" VALUES('1wygzfb9mq5ud',1772647200078);
INSERT INTO "events" VALUES('1gk6gxn30x6uk',1772647200079);
INSERT INTO "events" VALUES('20m9vkhs2czb6',1772647200080);
INSERT INTO "events" VALUES('1pghw5h0yme3s',1772647200081);
INSERT INTO "events" VALUES('gs7dh8i3rzml',1772647200082);
INSERT INTO "events" VALUES('2z5po6jdcr8y7',1772647200683);
INSERT INTO "events" VALUES('2e8az1vwyinfe',1772647200684);
INSERT INTO "events" VALUES('1batoxa3bf6in',1772647201285);
INSERT INTO "events" VALUES('3c8aieanpbrs3',1772647201887);
INSERT INTO "events" VALUES('1tn96dbp7w6v4',1772647201888);
INSERT INTO "events" VALUES('2qsvz2vdwoo3p',1772647201889);
INSERT INTO "events" VALUES('2fwxs4sd5zo4e',1772647201890);
INSERT INTO "events" VALUES('3tdip80htzsjs',1772647201891);
INSERT INTO "events" VALUES('w1gupylm0ih7',1772647201892);
INSERT INTO "events" VALUES('3cdmryc5s8q54',1772647201893);
INSERT INTO "events" VALUES('3rk6iasmsbljg',1772647201894);
INSERT INTO "events" VALUES('br0g8akc1hgp',1772647202495);
INSERT INTO "events" VALUES('hssu7jkigu2',1772647202496);
INSERT INTO "events" VALUES('86qmybre6608',1772647203097);
INSERT INTO "events" VALUES('3naszth6ntaeh',1772647203098);
INSERT INTO "events" VALUES('24am2u34cfinr',1772647203699);
INSERT INTO "events" VALUES('30efrbw7iugjz',1772647203700);
INSERT INTO "events" VALUES('8352qa6m969o',1772647203701);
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
INSERT INTO "flyway_schema_history" VALUES(1,'1','first release','SQL','V1__first_release.sql',1324855908,'','2026-12-29 10:45:02.051',9,1);
INSERT INTO "flyway_schema_history" VALUES(2,'2','games by id','SQL','V2__games_by_id.sql',-162148986,'','2026-12-29 10:45:02.076',8,1);
INSERT INTO "flyway_schema_history" VALUES(3,'3','outsiders and pruning','SQL','V3__outsiders_and_pruning.sql',1358871321,'','2026-12-29 10:45:02.087',1,1);
INSERT INTO "flyway_schema_history" VALUES(4,'4','daily round and recap','SQL','V4__daily_round_and_recap.sql',-1275948467,'','2026-12-29 10:45:02.110',6,1);
INSERT INTO "flyway_schema_history" VALUES(5,'5','running totals','SQL','V5__running_totals.sql',695091115,'','2026-12-29 10:45:02.130',5,1);
INSERT INTO "flyway_schema_history" VALUES(6,'6','jobs and days','SQL','V6__jobs_and_days.sql',2015672253,'','2026-12-29 10:45:02.147',3,1);
INSERT INTO "flyway_schema_history" VALUES(7,'7','figures of games','SQL','V7__figures_of_games.sql',682655303,'','2026-12-29 10:45:02.154',2,1);
INSERT INTO "flyway_schema_history" VALUES(8,'8','kept out','SQL','V8__kept_out.sql',-1168676230,'','2026-12-29 10:45:02.164',2,1);
INSERT INTO "flyway_schema_history" VALUES(9,'9','private boards','SQL','V9__private_boards.sql',526189358,'','2026-12-29 10:45:02.176',2,1);
INSERT INTO "flyway_schema_history" VALUES(10,'10','ladder morning and coach','SQL','V10__ladder_morning_and_coach.sql',-1081686788,'','2026-12-29 10:45:02.213',7,1);
INSERT INTO "flyway_schema_history" VALUES(11,'11','settled history','SQL','V11__settled_history.sql',-350700746,'','2026-12-29 10:45:02.221',3,1);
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
INSERT INTO "games" VALUES('discord:club','won','table','2479h41cyq5ft',9,0,1772647200009,NULL,'{"version":4,"id":"2479h41cyq5ft","language":"en","touched":1772647200009,"waitingSince":1772647200009,"reminded":false,"party":{"host":0,"pace":"NORMAL","forReset":[],"pressed":[[1,1772647200006],[0,1772647200009]],"breaks":{"parked":false,"lastTimeOut":0,"paused":[]},"hints":{"allowed":true,"takenBy":[]}},"table":{"game":"pig","status":"FINISHED","secret":{"hex":"985cb7dadb00f040739fa7b386512f8a57e5bec300590a478fe60db23ef18cd2"},"tapped":[],"seats":[{"id":"id-1znlqxwwehtmp","name":"Ann","turns":2,"missed":0,"bestTurn":9,"luck":-0.8333333333333348,"part":"MOVED","card":{"earlier":2,"cost":0.43903933901787173,"hinted":"","slips":[["1 10 0 2 0",0.43903933901787173]],"latest":["1 10 2 6 3",0.0]}},{"id":"id-2otdm47wh98si","name":"Bo","turns":1,"missed":0,"bestTurn":3,"luck":-0.3333333333333335,"part":"MOVED","card":{"earlier":0,"cost":0.0,"hinted":"","slips":[],"latest":["1 10 0 3 2",0.4796688549175392]}}],"history":{"drawn":5,"turns":[{"seat":0,"points":2,"luck":-1.3333333333333335,"status":"BANKED","hands":[[2]]},{"seat":1,"points":3,"luck":-0.3333333333333335,"status":"BANKED","hands":[[3]]},{"seat":0,"points":9,"luck":0.49999999999999867,"status":"BANKED","hands":[[3],[3],[3]]}],"race":[[0,2],[1,3],[0,9]],"decisions":[[0,0,[0],2,true],[1,0,[2],3,true],[0,2,[3],3,false],[0,2,[3],6,false]]},"play":{"scores":{"turn":0,"round":3,"lap":2,"totals":[11,3],"out":[]},"latest":{"seat":0,"points":9,"luck":0.49999999999999867,"status":"BANKED","hands":[[3],[3],[3]]},"lastThrown":0,"rules":{"dice":1,"goal":10,"pick":false}}}}','');
INSERT INTO "games" VALUES('discord:club','long','table','3ijun9l5ag24y',61,1,1772647200070,NULL,'{"version":4,"id":"3ijun9l5ag24y","language":"en","touched":1772647200070,"waitingSince":1772647200070,"reminded":false,"party":{"host":0,"pace":"NORMAL","forReset":[],"pressed":[[0,1772647200070]],"breaks":{"parked":false,"lastTimeOut":0,"paused":[]},"hints":{"allowed":true,"takenBy":[]}},"table":{"game":"pig","status":"RUNNING","secret":{"hex":"3220738410498febd310b7e3455df0ba8a3f9bd3e28900efe139aa8063d94fe8"},"tapped":[],"seats":[{"id":"id-1znlqxwwehtmp","name":"Ann","turns":30,"missed":0,"bestTurn":2,"luck":-40.0,"part":"MOVED","card":{"earlier":29,"cost":24.755865301797954,"hinted":"","slips":[["1 70 56 2",0.9206417490834887],["1 70 38 2",0.9052824677860434],["1 70 54 2",0.902091373579549]],"latest":["1 70 58 2",0.9321513167852475]}}],"history":{"drawn":30,"turns":[{"seat":0,"points":2,"luck":-1.3333333333333335,"status":"BANKED","hands":[[2]]},{"seat":0,"points":2,"luck":-1.3333333333333335,"status":"BANKED","hands":[[2]]},{"seat":0,"points":2,"luck":-1.3333333333333335,"status":"BANKED","hands":[[2]]},{"seat":0,"points":2,"luck":-1.3333333333333335,"status":"BANKED","hands":[[2]]}],"race":[[0,2],[0,2],[0,2],[0,2],[0,2],[0,2],[0,2],[0,2],[0,2],[0,2],[0,2],[0,2],[0,2],[0,2]],"decisions":[[0,32,[],2,true],[0,34,[],2,true],[0,36,[],2,true],[0,38,[],2,true],[0,40,[],2,true],[0,42,[],2,true],[0,44,[],2,true],[0,46,[],2,true],[0,48,[],2,true],[0,50,[],2,true],[0,52,[],2,true],[0,54,[],2,true],[0,56,[],2,true],[0,58,[],2,true]]},"play":{"scores":{"turn":0,"round":31,"lap":31,"totals":[60],"out":[]},"latest":{"seat":0,"points":2,"luck":-1.3333333333333335,"status":"BANKED","hands":[[2]]},"lastThrown":0,"rules":{"dice":1,"goal":70,"pick":false}}}}','16 16 -274456575');
INSERT INTO "games" VALUES('discord:club','break','table','1gwpzhxwngje4',5,1,1772647200075,NULL,'{"version":4,"id":"1gwpzhxwngje4","language":"en","touched":1772647200075,"waitingSince":1772647200074,"reminded":false,"party":{"host":0,"pace":"NORMAL","forReset":[],"pressed":[[1,1772647200075],[0,1772647200074]],"breaks":{"parked":true,"lastTimeOut":0,"paused":[1]},"hints":{"allowed":true,"takenBy":[]}},"table":{"game":"yatzy","status":"RUNNING","secret":{"hex":"4160b6a1d4364909793687f871a1a4d7b15f4997556f13b33e054ceceb8f8684"},"tapped":[],"seats":[{"id":"id-1znlqxwwehtmp","name":"Ann","turns":1,"missed":0,"bestTurn":24,"luck":4.4527587890625,"part":"MOVED","card":{"earlier":0,"cost":0.0,"hinted":"","slips":[],"latest":["ones,twos,threes,fours,fives,sixes,pair,twopairs,threekind,fourkind,small,large,house,chance,yatzy 0 44466 2",11.267501831054688]}},{"id":"id-2otdm47wh98si","name":"Bo","turns":0,"missed":0,"bestTurn":0,"luck":0.0,"part":"NONE_YET"}],"history":{"drawn":5,"turns":[{"seat":0,"points":24,"luck":4.4527587890625,"status":"BANKED","hands":[[4,4,4,6,6]],"detail":"CHANCE"}],"race":[[0,24]],"decisions":[]},"play":{"scores":{"turn":1,"round":2,"lap":1,"totals":[24,0],"out":[]},"latest":{"seat":0,"points":24,"luck":4.4527587890625,"status":"BANKED","hands":[[4,4,4,6,6]],"detail":"CHANCE"},"kept":[],"sheets":[{"givenAway":11.267501831054688,"boxes":[-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,24,-1]},{"givenAway":0.0,"boxes":[-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1]}],"worst":{"seat":0,"cost":11.267501831054688,"hand":[4,4,4,6,6],"chosen":{"fill":"CHANCE"},"best":{"roll":[3,4]}}}}}','');
INSERT INTO "games" VALUES('discord:club','snyd','table','amh2ilgbjoum',4,1,1772647200079,1772647260079,'{"version":4,"id":"amh2ilgbjoum","language":"en","touched":1772647200079,"waitingSince":1772647200079,"reminded":false,"party":{"host":0,"pace":"NORMAL","forReset":[],"pressed":[[1,1772647200077],[0,1772647200079]],"breaks":{"parked":false,"lastTimeOut":0,"paused":[]},"hints":{"allowed":true,"takenBy":[]}},"table":{"game":"snyd","status":"RUNNING","secret":{"hex":"8219799dc94d5a47c584cd1f3d27563f0c2e7b6d986fb831bc6a939b08847045"},"tapped":[],"seats":[{"id":"id-1znlqxwwehtmp","name":"Ann","turns":1,"missed":0,"bestTurn":0,"luck":0.0,"part":"MOVED"},{"id":"id-2otdm47wh98si","name":"Bo","turns":0,"missed":0,"bestTurn":0,"luck":0.0,"part":"NONE_YET"}],"history":{"drawn":8,"turns":[{"seat":0,"points":0,"luck":0.0,"status":"BANKED","hands":[]}],"race":[[0,0]],"decisions":[]},"play":{"scores":{"turn":1,"round":2,"lap":1,"totals":[0,0],"out":[]},"latest":{"seat":0,"points":0,"luck":0.0,"status":"BANKED","hands":[]},"dice":4,"begun":true,"round":{"cups":[[1,3,5,5],[2,2,5,6]],"bids":[[0,3,5]]},"lifts":[]}}}','');
INSERT INTO "games" VALUES('discord:club','kick','table','1uee8n5fsamxx',3,1,1772647200082,NULL,'{"version":4,"id":"1uee8n5fsamxx","language":"en","touched":1772647200082,"waitingSince":1772647200081,"reminded":false,"party":{"host":0,"pace":"NORMAL","forReset":[],"pressed":[[1,1772647200081],[0,1772647200080]],"breaks":{"parked":false,"lastTimeOut":0,"paused":[]},"hints":{"allowed":true,"takenBy":[]}},"table":{"game":"pig","status":"RUNNING","secret":{"hex":"2a38d9816ce93a474532c67585de00b8b130128d09660a906e67671ae70dbc70"},"tapped":[],"seats":[{"id":"id-k0xlpl0ouar5","name":"Cy","turns":0,"missed":0,"bestTurn":0,"luck":0.0,"part":"NONE_YET"},{"id":"id-280pfspaeu4mc","name":"Troll","turns":0,"missed":0,"bestTurn":0,"luck":0.0,"part":"KICKED"}],"history":{"drawn":0,"turns":[],"race":[],"decisions":[]},"play":{"scores":{"turn":0,"round":1,"lap":1,"totals":[0,0],"out":[1]},"latest":{"seat":0,"points":0,"luck":0.0,"status":"OPEN","hands":[]},"lastThrown":0,"rules":{"dice":1,"goal":100,"pick":false}}}}','');
INSERT INTO "games" VALUES('discord:club','','season','1',6,1,9223372036854775807,NULL,'{"version":2,"number":1,"running":true,"size":1,"terms":{"name":"Autumn","weeks":10,"games":1,"gamePoints":1,"totalPoints":1,"percent":90,"basis":200,"cap":300,"blind":10,"vacancy":120,"established":6,"position":0,"lineup":0,"start":"2026-02-24","skip":["2026-03-03"]},"entering":[["guest:di",150],["id-1znlqxwwehtmp",150]],"pairings":[],"teams":[{"name":"A","rosters":[{"from":1,"bowlers":["id-1znlqxwwehtmp"]}]},{"name":"B","rosters":[{"from":1,"bowlers":["guest:di"]}]}],"sheets":[{"team":0,"week":1,"day":"2026-02-24","lines":["0 170:id-1znlqxwwehtmp"]},{"team":1,"week":1,"day":"2026-02-24","lines":["0 160:guest:di"]}],"edits":[{"id":"3kireaepjymiq","team":0,"week":1,"expected":{"team":0,"week":1,"day":"2026-02-24","lines":["0 150:id-1znlqxwwehtmp"]},"entering":[],"pairings":[],"games":[]},{"id":"w3bmdu0a9ymr","team":1,"week":1,"expected":{"team":1,"week":1,"day":"2026-02-24","lines":["0 160:guest:di"]},"entering":[],"pairings":[],"games":[]},{"id":"29fqhyng1gmzw","team":0,"week":1,"expected":{"team":0,"week":1,"day":"2026-02-24","lines":["0 170:id-1znlqxwwehtmp"]},"next":{"team":0,"week":1,"day":"2026-02-24","lines":["0 150:id-1znlqxwwehtmp"]},"entering":[],"pairings":[],"games":[["match:1:0:1","","id-1znlqxwwehtmp","2026-02-24","week 1 league 1","TRADITIONAL",false,1,150,150,0,"",1]]}]}','');
INSERT INTO "games" VALUES('discord:club','sheets','import','2myuxhnplnkq2',1,0,1772647202495,NULL,'{"version":1,"id":"2myuxhnplnkq2","touched":1772647202495,"number":1,"replaced":[]}','');
INSERT INTO "games" VALUES('discord:club','sheets','import','2lmklkwpdivg0',1,0,1772647203097,NULL,'{"version":1,"id":"2lmklkwpdivg0","touched":1772647203097,"number":2,"replaced":[["2myuxhnplnkq2","","guest:uma","2026-01-20","","TRADITIONAL",false,1,201,201,0,"",4]]}','');
INSERT INTO "games" VALUES('discord:club','together','table','z78gplrdw7a8',4,1,1772647203701,1772733603701,'{"version":4,"id":"z78gplrdw7a8","language":"en","touched":1772647203701,"waitingSince":1772647203701,"reminded":false,"party":{"host":0,"pace":"NORMAL","forReset":[],"pressed":[[0,1772647203701]],"breaks":{"parked":false,"lastTimeOut":0,"paused":[]},"hints":{"allowed":true,"takenBy":[]}},"table":{"game":"yatzy","status":"RUNNING","secret":{"hex":"13c67b37317262b310b3079592f126cc11312387ecf3470f457b8f652de74ca6"},"tapped":[],"seats":[{"id":"id-qqvuz8dflcy4","name":"Ed","turns":0,"missed":0,"bestTurn":0,"luck":0.0,"part":"MOVED"}],"history":{"drawn":5,"turns":[],"race":[],"decisions":[]},"play":{"scores":{"turn":0,"round":1,"lap":1,"totals":[0],"out":[]},"latest":{"seat":0,"points":0,"luck":0.0,"status":"OPEN","hands":[]},"together":{"closed":false,"cut":"NOT_CUT","erased":[],"solos":[{"drawn":5,"tapped":[],"turns":[],"play":{"scores":{"turn":0,"round":1,"lap":1,"totals":[0],"out":[]},"latest":{"seat":0,"points":0,"luck":-0.7986907958984375,"status":"OPEN","hands":[[4,3,4,5,5]]},"kept":[],"sheets":[{"givenAway":0.0,"boxes":[-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1]}]}}]}}}}','');
CREATE TABLE grades (
    server    TEXT NOT NULL,
    player    TEXT NOT NULL,
    graded_at BIGINT NOT NULL,
    grade     TEXT NOT NULL,
    PRIMARY KEY (server, player, graded_at)
) WITHOUT ROWID;
INSERT INTO "grades" VALUES('discord:club','id-1znlqxwwehtmp',1772647200009,'WILD');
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
INSERT INTO "kept_out" VALUES('discord:club','id-280pfspaeu4mc');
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
INSERT INTO "players" VALUES('discord:club','guest:di','Di','');
INSERT INTO "players" VALUES('discord:club','guest:uma','Uma','');
INSERT INTO "players" VALUES('discord:club','id-1znlqxwwehtmp','Ann','ann_handle');
INSERT INTO "players" VALUES('discord:club','id-280pfspaeu4mc','Troll','troll_handle');
INSERT INTO "players" VALUES('discord:club','id-2otdm47wh98si','Bo','bo_handle');
INSERT INTO "players" VALUES('discord:club','id-3gndvo8755pax','Admin','admin_handle');
INSERT INTO "players" VALUES('discord:club','id-k0xlpl0ouar5','Cy','cy_handle');
INSERT INTO "players" VALUES('discord:club','id-qqvuz8dflcy4','Ed','ed_handle');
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
INSERT INTO "private_boards" VALUES('discord:club','id-qqvuz8dflcy4','91de3e6dc9','together','z78gplrdw7a8','join:z78gplrdw7a8:1',1772647203699,1772647203700);
CREATE TABLE proofs (
    server  TEXT NOT NULL,
    channel TEXT NOT NULL,
    game    TEXT NOT NULL,
    secret  TEXT NOT NULL,
    drawn   INTEGER NOT NULL, together INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (server, channel)
) WITHOUT ROWID;
INSERT INTO "proofs" VALUES('discord:club','won','pig','985cb7dadb00f040739fa7b386512f8a57e5bec300590a478fe60db23ef18cd2',5,0);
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
INSERT INTO "puzzles" VALUES('discord:club','id-1znlqxwwehtmp','16fz421jeovjb','pig','1 10 0 2 0',8.78078678035743394065e+01,0);
INSERT INTO "puzzles" VALUES('discord:club','id-2otdm47wh98si','1knu0i60dsd7e','pig','1 10 0 3 2',9.59337709835078413823e+01,0);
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
INSERT INTO "servers" VALUES('discord:club',NULL,2,0);
CREATE TABLE settings (
    server TEXT NOT NULL,
    name   TEXT NOT NULL,
    value  TEXT NOT NULL,
    PRIMARY KEY (server, name)
) WITHOUT ROWID;
CREATE TABLE settled (
    server  TEXT NOT NULL,
    kind    TEXT NOT NULL,
    id      TEXT NOT NULL,
    content TEXT NOT NULL,
    PRIMARY KEY (server, kind, id),
    FOREIGN KEY (server, kind, id) REFERENCES games (server, kind, id) ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "settled" VALUES('discord:club','table','3ijun9l5ag24y','{"race":[[0,2],[0,2],[0,2],[0,2],[0,2],[0,2],[0,2],[0,2],[0,2],[0,2],[0,2],[0,2],[0,2],[0,2],[0,2],[0,2]],"decisions":[[0,0,[],2,true],[0,2,[],2,true],[0,4,[],2,true],[0,6,[],2,true],[0,8,[],2,true],[0,10,[],2,true],[0,12,[],2,true],[0,14,[],2,true],[0,16,[],2,true],[0,18,[],2,true],[0,20,[],2,true],[0,22,[],2,true],[0,24,[],2,true],[0,26,[],2,true],[0,28,[],2,true],[0,30,[],2,true]]}');
CREATE TABLE totals (
    server TEXT NOT NULL,
    kind   TEXT NOT NULL,
    player TEXT NOT NULL,
    state  TEXT NOT NULL,
    PRIMARY KEY (server, kind, player)
) WITHOUT ROWID;
INSERT INTO "totals" VALUES('discord:club','bowling','guest:di','{"lastDay":"2026-02-24","career":{"handicap":{"percent":90,"basis":200,"cap":300},"minimumGames":3,"ever":{"games":1,"pins":160},"counted":{"games":1,"pins":160},"high":160,"highSeries":0,"bestBeforeTonight":{"score":0,"handicap":0},"tonight":{"name":"2026-02-24 week 1 league 1","before":{"games":0,"pins":0},"high":160,"last":[160]}},"marks":{"games":0,"strikes":0,"fullRacks":0,"spares":0,"secondBalls":0,"cleanGames":0},"firstBalls":{"balls":0,"pins":0,"singles":{"left":0,"made":0},"splits":{"left":0,"made":0}},"otherFormats":0}');
INSERT INTO "totals" VALUES('discord:club','bowling','guest:uma','{"lastDay":"2026-01-20","career":{"handicap":{"percent":90,"basis":200,"cap":300},"minimumGames":3,"ever":{"games":1,"pins":210},"counted":{"games":1,"pins":210},"high":210,"highSeries":0,"bestBeforeTonight":{"score":0,"handicap":0},"tonight":{"name":"2026-01-20 ","before":{"games":0,"pins":0},"high":210,"last":[210]}},"marks":{"games":0,"strikes":0,"fullRacks":0,"spares":0,"secondBalls":0,"cleanGames":0},"firstBalls":{"balls":0,"pins":0,"singles":{"left":0,"made":0},"splits":{"left":0,"made":0}},"otherFormats":0}');
INSERT INTO "totals" VALUES('discord:club','bowling','id-1znlqxwwehtmp','{"lastDay":"2026-02-24","career":{"handicap":{"percent":90,"basis":200,"cap":300},"minimumGames":3,"ever":{"games":1,"pins":170},"counted":{"games":1,"pins":170},"high":170,"highSeries":0,"bestBeforeTonight":{"score":0,"handicap":0},"tonight":{"name":"2026-02-24 week 1 league 1","before":{"games":0,"pins":0},"high":170,"last":[170]}},"marks":{"games":0,"strikes":0,"fullRacks":0,"spares":0,"secondBalls":0,"cleanGames":0},"firstBalls":{"balls":0,"pins":0,"singles":{"left":0,"made":0},"splits":{"left":0,"made":0}},"otherFormats":0}');
INSERT INTO "totals" VALUES('discord:club','daily','id-1znlqxwwehtmp','outdated -3802083085969567231');
INSERT INTO "totals" VALUES('discord:club','daily','id-2otdm47wh98si','outdated -8054761430946679033');
INSERT INTO "totals" VALUES('discord:club','dice','id-1znlqxwwehtmp','outdated -7765882273974306367');
INSERT INTO "totals" VALUES('discord:club','dice','id-2otdm47wh98si','outdated 4543632222811512377');
CREATE INDEX "flyway_schema_history_s_idx" ON "flyway_schema_history" ("success");
CREATE INDEX players_by_id ON players (player);
CREATE INDEX dice_results_by_player ON dice_results (server, player, game);
CREATE INDEX dice_results_by_rounds ON dice_results (server, game, rounds) WHERE rounds IS NOT NULL;
CREATE INDEX dice_results_by_turn ON dice_results (server, game, best_turn) WHERE best_turn IS NOT NULL;
CREATE INDEX bowling_games_by_player ON bowling_games (server, player, day);
CREATE INDEX bowling_games_by_entry ON bowling_games (entry, server);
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
CREATE INDEX jobs_by_server ON jobs (server);
CREATE INDEX jobs_by_subject ON jobs (subject);
CREATE INDEX daily_dice_with_erased ON daily_dice (ends_at) WHERE erased <> '';
CREATE INDEX dice_figures_by_player ON dice_figures (server, player);
CREATE INDEX dice_figures_by_time ON dice_figures (server, game, measure, finished_at);
CREATE INDEX private_boards_by_player ON private_boards (player, chosen_at);
CREATE INDEX private_boards_by_age ON private_boards (opened_at);
CREATE INDEX dice_results_on_ladder ON dice_results (server, finished_at) WHERE standing IS NOT NULL;
CREATE INDEX daily_dice_by_morning ON daily_dice (morning_at) WHERE morning_at IS NOT NULL;
CREATE VIEW bowled AS
SELECT * FROM bowling_games WHERE entry NOT IN (SELECT id FROM imports);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('dice_results',2);
INSERT INTO "sqlite_sequence" VALUES('daily_rounds',2);
INSERT INTO "sqlite_sequence" VALUES('bowling_games',5);
COMMIT;
