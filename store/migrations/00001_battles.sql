-- +goose Up

CREATE TABLE battles (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    server   TEXT    NOT NULL,
    channel  TEXT    NOT NULL,
    thread   TEXT    NOT NULL,
    host     TEXT    NOT NULL,
    gm       TEXT    NOT NULL,
    ruleset  TEXT    NOT NULL,
    title    TEXT    NOT NULL,
    state    TEXT    NOT NULL,
    setup    TEXT    NOT NULL, -- JSON
    seed     BLOB    NOT NULL,
    rolls    INTEGER NOT NULL, -- dice drawn so far
    revision INTEGER NOT NULL,
    clock    TEXT    NOT NULL, -- so that lists need not load snapshots
    snapshot BLOB              -- the truth; loading never re-runs orders
) STRICT;
CREATE INDEX battles_by_channel ON battles (channel);
CREATE INDEX battles_by_thread ON battles (thread);

CREATE TABLE seats (
    battle      INTEGER NOT NULL REFERENCES battles,
    seat        INTEGER NOT NULL,
    side        INTEGER NOT NULL,
    user        TEXT    NOT NULL,
    kept_for    TEXT    NOT NULL,
    computer    INTEGER NOT NULL,
    awaited     INTEGER NOT NULL,
    offers_draw INTEGER NOT NULL,
    PRIMARY KEY (battle, seat)
) STRICT;
CREATE INDEX seats_by_user ON seats (user);

CREATE TABLE drafts (
    battle   INTEGER NOT NULL REFERENCES battles,
    seat     INTEGER NOT NULL,
    stop     INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    body     BLOB, -- null once committed
    PRIMARY KEY (battle, seat)
) STRICT;

CREATE TABLE journal (
    id       INTEGER PRIMARY KEY,
    battle   INTEGER NOT NULL REFERENCES battles,
    revision INTEGER NOT NULL,
    at       INTEGER NOT NULL, -- Unix seconds
    user     TEXT    NOT NULL, -- empty for the computer
    seat     INTEGER NOT NULL,
    action   TEXT    NOT NULL,
    body     BLOB,
    rolls    INTEGER NOT NULL  -- dice drawn once it was done
) STRICT;
CREATE INDEX journal_by_battle ON journal (battle);

CREATE TABLE reports (
    id       INTEGER PRIMARY KEY,
    battle   INTEGER NOT NULL REFERENCES battles,
    revision INTEGER NOT NULL,
    audience INTEGER NOT NULL,
    turn     INTEGER NOT NULL,
    phase    TEXT    NOT NULL,
    text     TEXT    NOT NULL
) STRICT;
CREATE INDEX reports_by_turn ON reports (battle, turn);

CREATE TABLE frames (
    battle   INTEGER NOT NULL REFERENCES battles,
    revision INTEGER NOT NULL,
    viewer   INTEGER NOT NULL,
    board    TEXT    NOT NULL, -- JSON
    PRIMARY KEY (battle, revision, viewer)
) STRICT;

CREATE TABLE outbox (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    battle   INTEGER NOT NULL REFERENCES battles,
    nonce    TEXT    NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    body     BLOB    NOT NULL -- JSON
) STRICT;
CREATE INDEX outbox_by_battle ON outbox (battle, id);

CREATE TABLE interactions (
    id TEXT PRIMARY KEY,
    at INTEGER NOT NULL -- Unix seconds
) STRICT;
CREATE INDEX interactions_by_age ON interactions (at);
