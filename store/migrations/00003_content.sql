-- +goose Up

-- A server's own ships, scenarios and charts, as they were uploaded. A later id overrides an earlier one.
CREATE TABLE content (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    server TEXT    NOT NULL,
    name   TEXT    NOT NULL,
    user   TEXT    NOT NULL,
    at     INTEGER NOT NULL, -- Unix seconds
    text   BLOB    NOT NULL,
    UNIQUE (server, name)
) STRICT;
