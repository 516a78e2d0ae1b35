package render

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"runtime/debug"
	"slices"
	"sync"
)

const (
	unchanged = 255 // a transparent entry, past the end of the palette
	crews     = 2   // goroutines that share a replay's frames

	gifHeader  = 13 + 3*256 // bytes: the signature, the screen and its palette
	gifLoop    = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	gifTrailer = "\x3b"
)

var filmPalette = func() color.Palette {
	colours := slices.Repeat(color.Palette{spaceColour}, 256)
	for i, colour := range palette {
		colours[i] = colour
	}
	colours[unchanged] = color.RGBA{}
	return colours
}()

// encodeFilm makes a GIF of each frame and splices them, since gif.EncodeAll would need
// every frame in memory at once, and would use one core.
func encodeFilm(s stage, cels []cel) ([]byte, error) {
	stills, errs := make([][]byte, len(cels)), make([]error, crews)
	var working sync.WaitGroup
	for crew := range crews {
		first, end := crew*len(cels)/crews, (crew+1)*len(cels)/crews
		working.Go(func() { errs[crew] = s.encodeRun(cels[:end], first, stills) })
	}
	working.Wait()
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	film := slices.Concat(stills[0][:gifHeader], []byte(gifLoop))
	for _, still := range stills {
		film = append(film, still[gifHeader:len(still)-len(gifTrailer)]...)
	}
	return append(film, gifTrailer...), nil
}

// encodeRun fills in the stills from the first given onward.
func (s stage) encodeRun(cels []cel, first int, stills [][]byte) (err error) {
	defer func() { // no caller can recover on this goroutine, so a panic would end the bot
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	var shown *image.Paletted
	if first > 0 {
		shown = s.shoot(cels[first-1])
	}
	for i := first; i < len(cels) && err == nil; i++ {
		next := s.shoot(cels[i])
		stills[i], err = encodeStill(changes(shown, next), next.Rect.Max, cels[i].delay)
		shown = next
	}
	return err
}

func encodeStill(frame *image.Paletted, size image.Point, delay int) ([]byte, error) {
	var still bytes.Buffer
	err := gif.EncodeAll(&still, &gif.GIF{
		Image: []*image.Paletted{frame}, Delay: []int{delay}, Disposal: []byte{gif.DisposalNone},
		Config: image.Config{ColorModel: filmPalette, Width: size.X, Height: size.Y},
	})
	return still.Bytes(), err
}

// changes overwrites the frame on show with what the next one must paint over it.
// Most of that is transparent, which costs next to nothing.
func changes(shown, next *image.Paletted) *image.Paletted {
	if shown == nil {
		return next
	}
	for i, pixel := range next.Pix {
		if shown.Pix[i] == pixel {
			pixel = unchanged
		}
		shown.Pix[i] = pixel
	}
	return shown
}
