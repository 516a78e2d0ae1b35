package render

import (
	"image"
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// A face is a font at a size in pixels.
type face struct {
	font *opentype.Font
	size int
}

var regularFont, boldFont = mustParse(goregular.TTF), mustParse(gobold.TTF)

func regular(size int) face { return face{regularFont, size} }
func bold(size int) face    { return face{boldFont, size} }

func mustParse(ttf []byte) *opentype.Font {
	f, err := opentype.Parse(ttf)
	if err != nil {
		panic(err) // the fonts are embedded
	}
	return f
}

type glyph struct {
	stamp
	advance float64
}

type glyphKey struct {
	face
	char rune
}

// glyphs holds only characters that the fonts have, so no input can make it grow without end.
var glyphs = struct {
	sync.RWMutex
	cut map[glyphKey]glyph
}{cut: map[glyphKey]glyph{}}

func (f face) glyph(char rune) glyph {
	key := glyphKey{f, char}
	glyphs.RLock()
	g, known := glyphs.cut[key]
	glyphs.RUnlock()
	if known {
		return g
	}
	if g, known = f.cut(char); !known {
		return f.glyph('?')
	}
	glyphs.Lock()
	defer glyphs.Unlock()
	glyphs.cut[key] = g
	return g
}

func (f face) cut(char rune) (glyph, bool) {
	sized, err := opentype.NewFace(f.font, &opentype.FaceOptions{Size: float64(f.size), DPI: 72, Hinting: font.HintingNone})
	if err != nil {
		return glyph{}, false
	}
	bounds, mask, corner, advance, ok := sized.Glyph(fixed.Point26_6{}, char)
	if !ok {
		return glyph{}, false
	}
	return glyph{newStamp(bounds, mask.(*image.Alpha), corner), float64(advance) / 64}, true
}

func (f face) width(s string) (w float64) {
	for _, char := range s {
		w += f.glyph(char).advance
	}
	return w
}

// legibleOr is s, or else a stand-in if the font lacks most of its characters.
func (f face) legibleOr(s, standIn string) string {
	had, lacked := 0, 0
	for _, char := range strings.Join(strings.Fields(s), "") {
		if index, err := f.font.GlyphIndex(nil, char); err == nil && index != 0 {
			had++
		} else {
			lacked++
		}
	}
	if had <= lacked {
		return standIn
	}
	return s
}

// drop is how far the baseline lies below the middle of a capital.
func (f face) drop() float64 { return 0.36 * float64(f.size) }

// fit puts s on one line, cut short with an ellipsis if it is wider than room.
func (f face) fit(s string, room float64) string {
	s = oneLine(s)
	if f.width(s) <= room {
		return s
	}
	room -= f.width("…")
	for i, char := range s {
		if room -= f.glyph(char).advance; room < 0 {
			return strings.TrimSpace(s[:i]) + "…"
		}
	}
	return s
}

// wrap breaks s between words into lines no wider than room.
func (f face) wrap(s string, room float64) (lines []string) {
	for word := range strings.FieldsSeq(s) {
		if last := len(lines) - 1; last >= 0 && f.width(lines[last]+" "+word) <= room {
			lines[last] += " " + word
		} else {
			lines = append(lines, f.fit(word, room))
		}
	}
	return lines
}

func oneLine(s string) string { return strings.Join(strings.Fields(s), " ") }

// text writes s from a point on its left, half-way up its capitals.
func (c canvas) text(s string, at point, f face, with ink) {
	at.y += f.drop()
	table := with.blend()
	for _, char := range s {
		g := f.glyph(char)
		c.print(g.stamp, at.pixel(), table)
		at.x += g.advance
	}
}

func (c canvas) centred(s string, at point, f face, with ink) {
	c.text(s, point{at.x - f.width(s)/2, at.y}, f, with)
}
