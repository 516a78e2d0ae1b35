-- +goose Up

CREATE TABLE campaigns (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    server   TEXT    NOT NULL,
    channel  TEXT    NOT NULL,
    gm       TEXT    NOT NULL,
    ruleset  TEXT    NOT NULL,
    title    TEXT    NOT NULL,
    state    TEXT    NOT NULL,
    revision INTEGER NOT NULL DEFAULT 0,
    clock    TEXT    NOT NULL DEFAULT '{}',   -- JSON, so that lists need not load snapshots
    pace     TEXT    NOT NULL DEFAULT '{}',   -- JSON
    alarm    INTEGER NOT NULL DEFAULT 0,      -- the uptime at which it next needs a look, or 0
    active   INTEGER NOT NULL DEFAULT 0,      -- Unix seconds, when its GM or a player last changed it
    fronts   TEXT    NOT NULL DEFAULT 'null', -- JSON
    proposal TEXT    NOT NULL DEFAULT 'null', -- JSON
    insiders TEXT    NOT NULL DEFAULT 'null', -- JSON
    snapshot BLOB
) STRICT;
CREATE INDEX campaigns_by_server ON campaigns (server, state);
CREATE INDEX campaigns_by_alarm ON campaigns (alarm) WHERE alarm > 0;

CREATE TABLE campaign_seats (
    campaign   INTEGER NOT NULL REFERENCES campaigns,
    seat       INTEGER NOT NULL,
    side       INTEGER NOT NULL,
    user       TEXT    NOT NULL,
    computer   INTEGER NOT NULL,
    awaited    INTEGER NOT NULL,
    attendance TEXT    NOT NULL, -- JSON
    PRIMARY KEY (campaign, seat)
) STRICT;
CREATE INDEX campaign_seats_by_user ON campaign_seats (user);

-- A campaign's own copy of its server's content files.
CREATE TABLE campaign_content (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign INTEGER NOT NULL REFERENCES campaigns,
    name     TEXT    NOT NULL,
    text     BLOB    NOT NULL
) STRICT;
CREATE INDEX campaign_content_by_campaign ON campaign_content (campaign);

CREATE TABLE diary (
    id       INTEGER PRIMARY KEY,
    campaign INTEGER NOT NULL REFERENCES campaigns,
    audience INTEGER NOT NULL,
    turn     INTEGER NOT NULL,
    phase    TEXT    NOT NULL,
    text     TEXT    NOT NULL
) STRICT;
CREATE INDEX diary_by_turn ON diary (campaign, turn);

ALTER TABLE battles ADD COLUMN campaign INTEGER REFERENCES campaigns;

-- A letter is now a battle's or a campaign's.
CREATE TABLE letters (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    battle   INTEGER REFERENCES battles,
    campaign INTEGER REFERENCES campaigns,
    nonce    TEXT    NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    body     BLOB    NOT NULL, -- JSON
    diverted INTEGER NOT NULL DEFAULT 0,
    CHECK ((battle IS NULL) != (campaign IS NULL))
) STRICT;
INSERT INTO letters (id, battle, nonce, attempts, body, diverted) SELECT id, battle, nonce, attempts, body, diverted FROM outbox;
DROP TABLE outbox;
ALTER TABLE letters RENAME TO outbox;
CREATE INDEX outbox_by_battle ON outbox (battle, id);
CREATE INDEX outbox_by_campaign ON outbox (campaign, id);
