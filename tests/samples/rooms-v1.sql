PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE records (
        room TEXT NOT NULL,
        kind TEXT NOT NULL,  -- the name of a class in records.py
        id TEXT NOT NULL,
        body TEXT NOT NULL,  -- its fields, as JSON
        saved REAL NOT NULL,
        UNIQUE (room, kind, id)
    );
INSERT INTO "records" VALUES('91010','Controls','91010','{"id": "91010", "secret": "sample", "title": "\u0141\u00f3d\u017a #1", "opened": "2026-12-25", "step": 0, "playing": true, "paused": false, "hints": false, "answers": false, "locked": false, "ended": false, "screen": "charts", "featured": null, "challenge": null}',1.79818346607609796526e+09);
INSERT INTO "records" VALUES('91010','Step','0','{"id": 0, "place": 0, "activity": "three-by-three", "game": "in-a-row", "settings": {"size": "3x3", "k": 3}, "revealed": true, "winner": "draw", "grounds": "The computer searched every way to play."}',1.79818346608413386347e+09);
INSERT INTO "records" VALUES('91010','Step','1','{"id": 1, "place": 1, "activity": "avoid-three", "game": "avoid-three", "settings": {"size": "5x5", "players": 3, "referee": "players", "losing_pebble": "stays"}, "revealed": false, "winner": null, "grounds": ""}',1.79818346606907367712e+09);
INSERT INTO "records" VALUES('91010','Device','shared','{"id": "shared", "names": ["fox", "owl"], "table": 188534272181573, "away": false}',1.79818346607609796526e+09);
INSERT INTO "records" VALUES('91010','Device','odd','{"id": "odd", "names": ["frog"], "table": 155672606049029, "away": false}',1.79818346607609796526e+09);
INSERT INTO "records" VALUES('91010','Table','188534272181573','{"id": 188534272181573, "number": 1, "sitters": [["fox", "shared"], ["owl", "shared"]], "match": {"game": "in-a-row", "settings": {"size": "3x3", "k": 3}, "moves": ["a1", "b1", "a2", "b2", "a3"]}, "source": "children"}',1.79818346607918715476e+09);
INSERT INTO "records" VALUES('91010','Table','155672606049029','{"id": 155672606049029, "number": 2, "sitters": [["frog", "odd"], ["computer", null]], "match": {"game": "in-a-row", "settings": {"size": "3x3", "k": 3}, "moves": ["b2"]}, "source": "children"}',1.79818346608389830593e+09);
INSERT INTO "records" VALUES('91010','Vote','0/fox','{"id": "0/fox", "step": 0, "choice": "O", "name": "fox"}',1.79818346607652592653e+09);
INSERT INTO "records" VALUES('91010','Vote','hand/k','{"id": "hand/k", "step": 0, "choice": "X", "name": null}',1.79818346607664895052e+09);
INSERT INTO "records" VALUES('91010','Result','paper/k','{"id": "paper/k", "step": 0, "winner": "X", "source": "paper", "names": [], "moves": ""}',1.79818346607676935195e+09);
INSERT INTO "records" VALUES('91010','Result','188534272181573','{"id": "188534272181573", "step": 0, "winner": "X", "source": "children", "names": ["fox", "owl"], "moves": "a1 b1 a2 b2 a3"}',1.79818346607918715476e+09);
COMMIT;
