package store

import (
	"errors"
	"time"
)

// A ContentFile is a file of a server's own ships, scenarios or charts.
type ContentFile struct {
	Name string
	User UserID
	At   time.Time
	Text []byte
}

// Content lists a server's files, the oldest first.
func (tx *Tx) Content(server ServerID) ([]ContentFile, error) {
	return collect(tx, func(f *ContentFile) []any { return []any{&f.Name, &f.User, unixTime{&f.At}, &f.Text} },
		`SELECT name, user, at, text FROM content WHERE server = ? ORDER BY id`, server)
}

// ContentVersion changes whenever a server's files do. It is empty if there are none.
func (tx *Tx) ContentVersion(server ServerID) (version string, err error) {
	err = tx.sql.QueryRow(`SELECT coalesce(group_concat(id ORDER BY id), '') FROM content WHERE server = ?`, server).Scan(&version)
	return version, err
}

// SaveContent adds a file as the newest, in place of any with its name.
func (tx *Tx) SaveContent(server ServerID, f ContentFile) error {
	return tx.exec(`REPLACE INTO content (server, name, user, at, text) VALUES (?, ?, ?, ?, ?)`, server, f.Name, f.User, f.At.Unix(), f.Text)
}

// RemoveContent deletes a file.
func (tx *Tx) RemoveContent(server ServerID, name string) error {
	return tx.exec(`DELETE FROM content WHERE server = ? AND name = ?`, server, name)
}

// CopyContent gives a campaign its server's files as they now are, in place of any earlier copy.
func (tx *Tx) CopyContent(c Campaign) error {
	return errors.Join(tx.exec(`DELETE FROM campaign_content WHERE campaign = ?`, c.ID),
		tx.exec(`INSERT INTO campaign_content (campaign, name, text) SELECT ?, name, text FROM content WHERE server = ? ORDER BY id`, c.ID, c.Server))
}

// CampaignContent lists the names and texts of a campaign's files, the oldest first.
func (tx *Tx) CampaignContent(id CampaignID) ([]ContentFile, error) {
	return collect(tx, func(f *ContentFile) []any { return []any{&f.Name, &f.Text} }, `SELECT name, text FROM campaign_content WHERE campaign = ? ORDER BY id`, id)
}

// CampaignContentVersion changes whenever a campaign's files do. It is empty if there are none.
func (tx *Tx) CampaignContentVersion(id CampaignID) (version string, err error) {
	err = tx.sql.QueryRow(`SELECT coalesce(group_concat(id ORDER BY id), '') FROM campaign_content WHERE campaign = ?`, id).Scan(&version)
	return version, err
}
