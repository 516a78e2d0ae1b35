-- +goose Up

ALTER TABLE reports ADD COLUMN about TEXT NOT NULL DEFAULT '';
