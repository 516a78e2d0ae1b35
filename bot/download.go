package bot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path"
	"strings"
	"time"

	"hexfleet/commands"
)

// A sentFile is an attachment as an interaction describes it.
type sentFile struct {
	Name string `json:"filename"`
	Size int64  `json:"size"`
	Link string `json:"url"` // signed, so whoever sees it can read the file
}

// A playerError is a whole sentence for the sender. It wraps nothing, since net/http's errors quote the link.
type playerError string

func (e playerError) Error() string { return string(e) }

const (
	errForeignLink playerError = "I can only read files uploaded to Discord. Attach the file itself and try again."
	errFileGone    playerError = "Discord no longer has that file. Attach it again."
	errSlowFile    playerError = "Discord took too long to send me that file. Please try again."
	errNoFile      playerError = "I could not get that file from Discord. Please try again."
)

var errLargeFile = playerError(fmt.Sprintf("That file is too large: the limit is %d KiB.", commands.LargestUpload>>10))

// A downloader fetches attachments. It stands apart from the REST client so that it never has the token.
type downloader struct {
	http    *http.Client
	standIn *url.URL // Config.URL, or nil
}

func newDownloader(via http.RoundTripper, standIn *url.URL) downloader {
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return downloader{&http.Client{Transport: via, CheckRedirect: stay}, standIn}
}

// offer fetches nothing yet: the service first decides whether the sender may upload.
func (d downloader) offer(files map[string]sentFile, patience time.Duration) map[string]commands.Upload {
	if len(files) == 0 {
		return nil
	}
	offered := map[string]commands.Upload{}
	for option, f := range files {
		offered[option] = commands.Upload{Name: f.Name, Read: func(ctx context.Context) ([]byte, error) {
			ctx, stop := context.WithTimeout(ctx, patience)
			defer stop()
			return d.read(ctx, f)
		}}
	}
	return offered
}

func (d downloader) read(ctx context.Context, f sentFile) ([]byte, error) {
	if f.Size > commands.LargestUpload {
		return nil, errLargeFile
	}
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, f.Link, nil)
	if err != nil || !isAttachmentLink(f.Link, d.standIn) {
		return nil, errForeignLink
	}
	resp, err := d.http.Do(req)
	if err != nil {
		return nil, brokenDownload(ctx)
	}
	defer resp.Body.Close()
	switch resp.StatusCode {
	case http.StatusOK:
	case http.StatusNotFound, http.StatusForbidden, http.StatusGone:
		return nil, errFileGone
	default:
		return nil, errNoFile
	}
	data, err := io.ReadAll(io.LimitReader(resp.Body, commands.LargestUpload+1))
	if err != nil {
		return nil, brokenDownload(ctx)
	}
	return data, nil
}

func brokenDownload(ctx context.Context) error {
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return errSlowFile
	}
	return errNoFile
}

// isAttachmentLink keeps the bot from being aimed at anything else that its network can reach.
func isAttachmentLink(link string, standIn *url.URL) bool {
	u, err := url.Parse(link)
	// Dot segments could climb out of the folder, and some servers read a backslash as a slash.
	if err != nil || u.User != nil || u.Path != path.Clean(u.Path) || strings.Contains(u.Path, `\`) {
		return false
	}
	onDiscord := u.Scheme == "https" && (u.Host == "cdn.discordapp.com" || u.Host == "media.discordapp.net")
	onStandIn := standIn != nil && u.Scheme == standIn.Scheme && u.Host == standIn.Host
	sent := u.EscapedPath()
	return (onDiscord || onStandIn) && (strings.HasPrefix(sent, "/attachments/") || strings.HasPrefix(sent, "/ephemeral-attachments/"))
}
