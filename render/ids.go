package render

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// A serial is an id split into its stem and any number that ends it.
type serial struct {
	stem   string
	number int // -1 if there is none
}

func serialOf(id string) serial {
	stem := strings.TrimRight(id, "0123456789")
	number, err := strconv.Atoi(id[len(stem):])
	if err != nil || strconv.Itoa(number) != id[len(stem):] || strings.HasSuffix(stem, "-") {
		return serial{id, -1} // D6-2 and D6-3 would read badly as a run
	}
	return serial{stem, number}
}

// abridge lists ids briefly: M1, M2, M3 and M7 become "M1-3,7".
func abridge(ids []string) string {
	serials := make([]serial, len(ids))
	for i, id := range ids {
		serials[i] = serialOf(id)
	}
	slices.SortFunc(serials, func(a, b serial) int { return cmp.Or(cmp.Compare(a.stem, b.stem), cmp.Compare(a.number, b.number)) })
	serials = slices.Compact(serials)
	follows := func(i int) bool {
		return i > 0 && i < len(serials) && serials[i-1].stem == serials[i].stem && serials[i-1].number >= 0
	}
	runs := func(i int) bool { return follows(i) && serials[i].number == serials[i-1].number+1 }

	var out strings.Builder
	for i, s := range serials {
		switch {
		case runs(i) && runs(i+1):
			continue
		case runs(i):
			out.WriteString("-")
		case follows(i):
			out.WriteString(",")
		default:
			out.WriteString(" " + s.stem)
		}
		if s.number >= 0 {
			out.WriteString(strconv.Itoa(s.number))
		}
	}
	return strings.TrimSpace(out.String())
}
