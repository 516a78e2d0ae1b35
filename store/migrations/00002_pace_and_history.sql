-- +goose Up

ALTER TABLE battles ADD COLUMN pace        TEXT    NOT NULL DEFAULT '{}';   -- JSON
ALTER TABLE battles ADD COLUMN alarm       INTEGER NOT NULL DEFAULT 0;      -- the uptime at which it next needs a look, or 0
ALTER TABLE battles ADD COLUMN head        INTEGER NOT NULL DEFAULT 0;      -- its present position
ALTER TABLE battles ADD COLUMN stop        INTEGER NOT NULL DEFAULT 0;      -- the open question, as buttons name it
ALTER TABLE battles ADD COLUMN stop_offset INTEGER NOT NULL DEFAULT 0;
ALTER TABLE battles ADD COLUMN proposal    TEXT    NOT NULL DEFAULT 'null'; -- JSON
ALTER TABLE battles ADD COLUMN insiders    TEXT    NOT NULL DEFAULT 'null'; -- JSON
ALTER TABLE battles ADD COLUMN result      TEXT    NOT NULL DEFAULT 'null'; -- JSON
CREATE INDEX battles_by_alarm ON battles (alarm) WHERE alarm > 0;

ALTER TABLE seats ADD COLUMN attendance TEXT NOT NULL DEFAULT '{}'; -- JSON
-- Once a battle has begun, a seat is kept only for a substitute.
UPDATE seats SET kept_for = '' WHERE battle IN (SELECT id FROM battles WHERE state = 'playing');

ALTER TABLE outbox ADD COLUMN diverted INTEGER NOT NULL DEFAULT 0;

-- Every state that a game has been in. They form a tree, since a rewind deletes nothing.
CREATE TABLE positions (
    battle   INTEGER NOT NULL REFERENCES battles,
    revision INTEGER NOT NULL,
    parent   INTEGER NOT NULL,
    clock    TEXT    NOT NULL, -- JSON
    opens    INTEGER NOT NULL, -- a new question was put here
    undone   INTEGER NOT NULL, -- it is not on the way to the present position
    undo     TEXT    NOT NULL, -- JSON
    snapshot BLOB    NOT NULL, -- gzip
    PRIMARY KEY (battle, revision)
) STRICT;

CREATE TABLE dice (
    battle INTEGER NOT NULL REFERENCES battles,
    n      INTEGER NOT NULL,
    sides  INTEGER NOT NULL,
    face   INTEGER NOT NULL,
    PRIMARY KEY (battle, n)
) STRICT, WITHOUT ROWID;

CREATE TABLE attempts (
    id       INTEGER PRIMARY KEY,
    battle   INTEGER NOT NULL REFERENCES battles,
    audience INTEGER NOT NULL,
    side     INTEGER NOT NULL,
    purpose  TEXT    NOT NULL,
    ways     INTEGER NOT NULL,
    sides    INTEGER NOT NULL,
    won      INTEGER NOT NULL
) STRICT;
CREATE INDEX attempts_by_battle ON attempts (battle);

CREATE TABLE settings (
    user TEXT PRIMARY KEY,
    body TEXT NOT NULL -- JSON
) STRICT;

CREATE TABLE servers (
    server  TEXT PRIMARY KEY,
    gm_role TEXT NOT NULL
) STRICT;

CREATE TABLE pulse (
    at   INTEGER NOT NULL, -- Unix seconds, when the bot was last known to be up
    down INTEGER NOT NULL  -- seconds that it has been down, in all
) STRICT;
INSERT INTO pulse VALUES (0, 0);
