package bot

import (
	"cmp"
	"mime"
	"path"

	"hexfleet/commands"
)

// An upload is an image or a file on its way to Discord.
type upload struct {
	name, alt, contentType string
	data                   []byte
}

// textTypes are spelt out because mime's answers vary with the host's tables.
var textTypes = map[string]string{".yaml": "application/yaml", ".txt": "text/plain; charset=utf-8"}

// uploads lists m's attachments. The payload refers to each by its place in this list.
func uploads(m commands.Message) (all []upload) {
	for _, image := range m.Images {
		all = append(all, upload{image.Name, image.Alt, "image/png", image.PNG})
	}
	for _, file := range m.Files {
		ending := path.Ext(file.Name)
		contentType := cmp.Or(textTypes[ending], mime.TypeByExtension(ending), "application/octet-stream")
		all = append(all, upload{file.Name, file.Alt, contentType, file.Data})
	}
	return all
}

// maxPromptUpload is how many bytes can be trusted to arrive in what is left of an interaction's 3 s.
const maxPromptUpload = 1 << 20

// heavy reports whether m is too large to risk as a first response.
func heavy(m commands.Message) bool {
	size := 0
	for _, u := range uploads(m) {
		size += len(u.data)
	}
	return size > maxPromptUpload
}
