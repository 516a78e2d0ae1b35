package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hexfleet/game"
	"hexfleet/game/campaign"
	"hexfleet/game/hex"
)

// A fleetPlate stands for one marker or, in a crowded hex, for several of one side.
type fleetPlate struct {
	label
	markers []campaign.Marker
	piled   bool // under the plates in its hex, and joined to them
}

const (
	focusHalo   = 6
	mostPlates  = 3 // in a hex, beyond which each side's fleets share
	longestList = 7 // of ids on a shared plate, in multiples of the type's size
)

func (t *theatre) plateFace() face { return bold(t.typeSize() - 2) }

func inFocus(f campaign.Marker, focus campaign.FleetID) bool { return f.ID != "" && f.ID == focus }

// focusFirst is a copy of the markers that starts with the one in focus.
func focusFirst(markers []campaign.Marker, focus campaign.FleetID) []campaign.Marker {
	at := slices.IndexFunc(markers, func(f campaign.Marker) bool { return inFocus(f, focus) })
	if at < 0 {
		return slices.Clone(markers)
	}
	return slices.Concat(markers[at:at+1], markers[:at], markers[at+1:])
}

// planPlates gives each occupied hex's plates, with the focus first.
func (t *theatre) planPlates() (stacks [][]fleetPlate) {
	for _, here := range groupBy(focusFirst(t.Fleets, t.focus), func(f campaign.Marker) hex.Hex { return f.Hex }) {
		var stack []fleetPlate
		for _, markers := range t.sharePlates(here) {
			f := t.plateFace()
			l := label{text: plateText(markers, f), face: f, livery: liveryOf(markers[0].Side)}
			if inFocus(markers[0], t.focus) {
				l.halo = focusHalo
			}
			stack = append(stack, fleetPlate{label: l, markers: markers})
		}
		stacks = append(stacks, stack)
	}
	return stacks
}

// sharePlates sorts one hex's markers by the plate that each goes on.
func (t *theatre) sharePlates(here []campaign.Marker) (shares [][]campaign.Marker) {
	if len(here) <= mostPlates {
		return slices.Collect(slices.Chunk(here, 1))
	}
	type kind struct {
		side           game.Side
		named, focused bool
	}
	f := t.plateFace()
	for _, alike := range groupBy(here, func(m campaign.Marker) kind { return kind{m.Side, m.ID != "", inFocus(m, t.focus)} }) {
		slices.SortStableFunc(alike, func(a, b campaign.Marker) int {
			return cmp.Compare(serialOf(string(a.ID)).number, serialOf(string(b.ID)).number)
		})
		for len(alike) > 0 {
			n := 1
			for n < len(alike) && f.width(fleetIDs(alike[:n+1])) <= float64(longestList*f.size) {
				n++
			}
			shares, alike = append(shares, alike[:n]), alike[n:]
		}
	}
	return shares
}

func fleetIDs(markers []campaign.Marker) string {
	ids := make([]string, len(markers))
	for i, f := range markers {
		ids[i] = string(f.ID)
	}
	return abridge(ids)
}

func shipsIn(markers []campaign.Marker) (ships int) {
	for _, f := range markers {
		ships += f.Ships
	}
	return ships
}

func plateText(markers []campaign.Marker, f face) string {
	ids := f.fit(fleetIDs(markers), float64(longestList*f.size))
	if len(markers) > 1 {
		ids += " " // or the count would seem to be the last fleet's
	}
	return strings.TrimSpace(fmt.Sprintf("%s×%d", ids, shipsIn(markers)))
}

func (p fleetPlate) hex() hex.Hex { return p.markers[0].Hex }

func (p fleetPlate) draw(c canvas) {
	if p.halo > 0 {
		c.fill(p.livery.shape(p.box.grown(3)), white)
	}
	c.fill(p.livery.shape(p.plateBox().grown(3)), space)
	p.label.draw(c)
}
