package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"hexfleet/commands"
)

// A screen prints messages, and saves their pictures as files.
type screen struct {
	out    io.Writer
	folder string // made when the first picture needs it
	json   bool
	styled bool
	saved  int
}

// A jsonMessage is one line of `play --json`.
type jsonMessage struct {
	To      commands.UserID `json:"to"`
	Error   bool            `json:"error"`
	Text    string          `json:"text"`
	Files   []string        `json:"files"`
	Choices []string        `json:"choices"`
	Data    commands.Data   `json:"data"`
}

var (
	link = regexp.MustCompile(`<([@#][^<>\s]+)>`)
	bold = regexp.MustCompile(`\*\*(.+?)\*\*`)
)

func (s *screen) show(to commands.UserID, reply commands.Reply, choices []choice) error {
	m := jsonMessage{To: to, Error: reply.Refused, Text: link.ReplaceAllString(reply.Text, "$1"), Files: []string{}, Choices: []string{}, Data: reply.Data}
	for _, image := range reply.Images {
		path, err := s.save(image)
		if err != nil {
			return fmt.Errorf("cannot save a picture: %w", err)
		}
		m.Files = append(m.Files, path)
	}
	if !s.json {
		_, err := io.WriteString(s.out, s.format(m, choices))
		return err
	}
	m.Text = bold.ReplaceAllString(m.Text, "$1")
	for _, c := range choices {
		m.Choices = append(m.Choices, c.label)
	}
	encoder := json.NewEncoder(s.out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(m)
}

func (s *screen) format(m jsonMessage, choices []choice) string {
	heading, emphasis := "to "+string(m.To), "$1"
	if m.Error {
		heading += ", refused"
	}
	if s.styled {
		emphasis = "\x1b[1m$1\x1b[0m"
	}
	var text strings.Builder
	fmt.Fprintf(&text, "\n── %s ──\n%s\n", heading, bold.ReplaceAllString(m.Text, emphasis))
	for _, path := range m.Files {
		fmt.Fprintf(&text, "Picture: %s\n", path)
	}
	for i, c := range choices {
		fmt.Fprintf(&text, "%3d. %s", i+1, c.label)
		if c.hint != "" {
			fmt.Fprintf(&text, " (%s)", c.hint)
		}
		text.WriteString("\n")
	}
	return text.String()
}

// save numbers the pictures, passing over any numbers that an earlier run has used.
func (s *screen) save(image commands.Image) (path string, err error) {
	if s.folder == "" {
		s.folder, err = os.MkdirTemp("", "hexfleet-")
	} else {
		err = os.MkdirAll(s.folder, 0o755)
	}
	for taken := err == nil; taken; {
		s.saved++
		path = filepath.Join(s.folder, fmt.Sprintf("%04d-%s", s.saved, image.Name))
		_, missing := os.Stat(path)
		taken = missing == nil
	}
	if err != nil {
		return "", err
	}
	return path, os.WriteFile(path, image.PNG, 0o644)
}
