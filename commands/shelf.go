package commands

import (
	"hexfleet/game/custom"
	"hexfleet/store"
)

// A stocked shelf is a server's content, as of one version of its files.
type stocked struct {
	version string
	*custom.Shelf
}

// shelf is what can be played and looked up where the request was made.
func (r *request) shelf() *custom.Shelf { return r.shelfOf(r.Server) }

// shelfOf falls back on the built-ins, so that a fault in a server's files stops no battle: each has its own copy.
func (r *request) shelfOf(server ServerID) *custom.Shelf {
	version, err := r.tx.ContentVersion(server)
	if kept, ok := r.shelves[server]; ok && err == nil && kept.version == version {
		return kept.Shelf
	}
	shelf := r.builtin
	if err == nil && version != "" {
		var files []store.ContentFile
		if files, err = r.tx.Content(server); err == nil {
			shelf, err = custom.Shelve(r.config.Rulesets, filesBut("", files))
		}
	}
	if err != nil {
		r.config.Log.Error("a server's content will not load", "server", server, "error", err)
		shelf = r.builtin
	}
	if version != "" {
		r.shelves[server] = stocked{version, shelf}
	}
	return shelf
}

func filesBut(name string, stored []store.ContentFile) (files []custom.File) {
	for _, f := range stored {
		if f.Name != name {
			files = append(files, custom.File{Name: f.Name, Text: f.Text})
		}
	}
	return files
}
