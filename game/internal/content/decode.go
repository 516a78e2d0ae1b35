package content

import (
	"cmp"
	"encoding"
	"errors"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/unicode/norm"

	"hexfleet/game"
	"hexfleet/game/hex"
)

const (
	longestText   = 400
	largestFigure = 100_000
)

// Decode fills a value by its fields' YAML names, in any case or spacing, and reports whether it found no fault.
// The YAML library's own decoder would stop at one spelling of a key, and word its errors for programmers.
func Decode[T any](n *Node, into *T) bool {
	before := n.Faults()
	n.decode(reflect.ValueOf(into).Elem())
	return n.Faults() == before
}

func (n *Node) decode(v reflect.Value) {
	reader, isReader := reflect.TypeAssert[encoding.TextUnmarshaler](v.Addr())
	switch {
	case v.Type() == reflect.TypeFor[*Node]():
		v.Set(reflect.ValueOf(n))
	case n.kind == 0:
	case v.Kind() == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		n.decode(v.Elem())
	case !isReader && v.Kind() == reflect.Struct:
		n.decodeFields(v)
	case !isReader && v.Kind() == reflect.Map:
		n.decodeMap(v)
	case !isReader && (v.Kind() == reflect.Slice || v.Kind() == reflect.Array):
		n.decodeList(v)
	case n.kind != yaml.ScalarNode:
		n.Fault("This must be a single value. If it has a colon or brackets, put it in quotes.")
	case utf8.RuneCountInString(n.text) > longestText:
		n.Fault("A value can be %d characters at most.", longestText)
	case isReader:
		n.decodeBy(reader)
	default:
		n.decodePlain(v)
	}
}

func (n *Node) isMapping() bool {
	if n.kind != yaml.MappingNode {
		n.Fault("This must be keys with values, each as `key: value`, with a space after the colon.")
	}
	return n.kind == yaml.MappingNode
}

func (n *Node) decodeFields(v reflect.Value) {
	if !n.isMapping() {
		return
	}
	var names []string
	fields, seen := map[string][]int{}, map[string]bool{}
	for _, f := range reflect.VisibleFields(v.Type()) {
		if name, _, _ := strings.Cut(f.Tag.Get("yaml"), ","); f.IsExported() && !f.Anonymous && name != "-" {
			name = cmp.Or(name, strings.ToLower(f.Name))
			names, fields[name] = append(names, name), f.Index
		}
	}
	for i, key := range n.keys {
		if name, known := OneOf(key, "key", key.text, names); known && seen[name] {
			key.Fault("`%s` is given twice.", name)
		} else if known {
			seen[name] = true
			n.items[i].decode(v.FieldByIndex(fields[name]))
		}
	}
}

func (n *Node) decodeMap(v reflect.Value) {
	if !n.isMapping() {
		return
	}
	v.Set(reflect.MakeMap(v.Type()))
	for i, written := range n.keys {
		key, value, before := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem(), n.Faults()
		if written.decode(key); n.Faults() == before && v.MapIndex(key).IsValid() {
			written.Fault("%s is given twice.", game.Quote(written.text))
		}
		n.items[i].decodeEntry(value)
		v.SetMapIndex(key, value)
	}
}

func (n *Node) decodeList(v reflect.Value) {
	switch {
	case n.kind != yaml.SequenceNode:
		n.Fault("This must be a list: `[first, second]`, or lines that each start with `- `.")
		return
	case v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), len(n.items), len(n.items)))
	case v.Len() != len(n.items):
		n.Fault("This must have %d entries, not %d.", v.Len(), len(n.items))
		return
	}
	for i, item := range n.items {
		item.decodeEntry(v.Index(i))
	}
}

// decodeEntry allows no blank, so that a list never holds a nil or a zero that nobody wrote.
func (n *Node) decodeEntry(v reflect.Value) {
	if n.kind == 0 {
		n.Fault("An entry here is blank.")
	}
	n.decode(v)
}

// figure evens out the digits, dashes and quotation marks that phones and word processors produce.
func (n *Node) figure() string {
	return strings.Trim(strings.NewReplacer("−", "-", "–", "-", "—", "-").Replace(norm.NFKC.String(n.text)), " “”‘’")
}

func (n *Node) decodeBy(reader encoding.TextUnmarshaler) {
	err := reader.UnmarshalText([]byte(n.figure()))
	refusal, worded := errors.AsType[game.Refusal](err)
	switch _, facing := reader.(*hex.Direction); {
	case worded:
		n.Fault("%s", refusal)
	case err != nil && facing: // package hex lies below refusals
		n.Fault("%s is not a facing. Use a letter from A to F.", game.Quote(n.text))
	case err != nil:
		n.Fault("I cannot read %s here.", game.Quote(n.text))
	}
}

// markup is whatever could ping, link or restyle a message that the words are put in.
var markup = regexp.MustCompile("[`*|\\\\@]|~~|__|<[#/:]|<a:|<t:|://|]\\(|^[#>]|^-#")

func (n *Node) decodePlain(v reflect.Value) {
	switch {
	case v.Kind() == reflect.Bool:
		word, _ := OneOf(n, "answer", n.text, []string{"true", "false", "yes", "no", "on", "off"})
		v.SetBool(word == "true" || word == "yes" || word == "on")
	case v.CanInt():
		figure, err := strconv.Atoi(strings.TrimSuffix(n.figure(), ".0"))
		if err != nil {
			n.Fault("This must be a whole number in plain digits, not %s.", game.Quote(n.text))
		} else if figure < -largestFigure || figure > largestFigure {
			n.Fault("%s is far too large.", game.Quote(n.text))
		}
		v.SetInt(int64(figure))
	default:
		text := strings.Join(strings.Fields(norm.NFC.String(n.text)), " ")
		if found := markup.FindString(text); found != "" {
			n.Fault("Leave out %s: Discord would take it for a mention, a link or formatting.", game.Quote(found))
		} else if strings.ContainsFunc(text, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }) {
			n.Fault("This has an invisible control character. Type it afresh.")
		}
		v.SetString(text)
	}
}
