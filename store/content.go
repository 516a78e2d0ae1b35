package store

import "time"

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
