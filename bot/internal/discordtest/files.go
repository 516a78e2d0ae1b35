package discordtest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"image/gif"
	"image/png"
	"mime"
	"mime/multipart"
	"path"
	"strings"
)

var contentTypes = map[string]string{
	".png": "image/png", ".gif": "image/gif", ".json": "application/json", ".yaml": "application/yaml", ".txt": "text/plain",
}

// checkType holds an upload's content type to its name. With an ending that is not modelled, it need only have one.
func checkType(part *multipart.Part) error {
	name := part.FileName()
	got, _, _ := mime.ParseMediaType(part.Header.Get("Content-Type"))
	if name != "" && (got == "" || got != cmp.Or(contentTypes[path.Ext(name)], got)) {
		return fmt.Errorf("%s has the content type %q", name, got)
	}
	return nil
}

func (a *audit) file(f File) {
	a.length("file name", f.Name, 1, 1024)
	a.count("file size", len(f.Data), 1, 10<<20)
	switch path.Ext(f.Name) {
	case ".png":
		_, err := png.DecodeConfig(bytes.NewReader(f.Data))
		a.require(err == nil, f.Name+" is not a PNG")
	case ".gif":
		_, err := gif.DecodeConfig(bytes.NewReader(f.Data))
		a.require(err == nil, f.Name+" is not a GIF")
	case ".json":
		a.require(json.Valid(f.Data), f.Name+" is not JSON")
	}
	a.length("alt text", f.Alt, 0, 1024)
	a.require(f.Alt != "" || !strings.HasPrefix(contentTypes[path.Ext(f.Name)], "image/"), f.Name+" has no alt text")
}
