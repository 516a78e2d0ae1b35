package content

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// The limits on a file, far above what the built-in ones need.
const (
	LargestFile = 256 << 10
	deepest     = 20
	mostValues  = 100_000 // once its aliases are expanded
)

// Parse reads a file that a person wrote, and adds to faults. It gives nil if the file cannot be read at all.
func Parse(name string, text []byte, faults *[]Fault) *Node {
	p := parser{top: &Node{file: name, faults: faults, line: 1}}
	if len(text) > LargestFile {
		p.top.Fault("A file can be %d KiB at most.", LargestFile>>10)
		return nil
	}
	var documents []yaml.Node
	if err := yaml.Load(text, &documents, yaml.WithAllDocuments()); err != nil {
		p.faultSyntax(text, err)
		return nil
	}
	documents = slices.DeleteFunc(documents, func(d yaml.Node) bool { return len(d.Content) == 0 || d.Content[0].ShortTag() == "!!null" })
	switch {
	case len(documents) == 0:
		p.top.Fault("The file is empty.")
	case len(documents) > 1:
		p.at(documents[1].Line).Fault("A second document starts here. Take out the `---`, or make it a file of its own.")
	default:
		if root := p.expand(documents[0].Content[0], 0); !p.stopped {
			return root
		}
	}
	return nil
}

type parser struct {
	top     *Node
	values  int
	stopped bool
}

func (p *parser) at(line int) *Node {
	return &Node{file: p.top.file, faults: p.top.faults, line: max(line, 1)}
}

// syntaxAdvice turns the YAML library's words into an author's.
var syntaxAdvice = []struct{ cause, advice string }{
	{"UTF", "This is not UTF-8 text. Save the file as UTF-8."},
	{"control characters", "This is not plain text. Save the file as UTF-8 text."},
	{"tab", "Indent with spaces, not tabs."},
	{"cannot start any token", "This line starts with a tab, or has a value that starts with a symbol. Indent with spaces, put such a value in quotes, and leave out any code fence."},
	{"mapping values", "This line is indented wrongly, or has a colon inside a value that needs quotes; or the line above lacks a plain space after its colon."},
	{"',' or", "A bracket is not closed, or a comma is missing."},
	{"end of stream", "A quotation mark is not closed."},
	{"anchor", "A `*name` needs an earlier `&name`. If the star is part of the value, put the value in quotes."},
	{"depth", fmt.Sprintf("This is nested more than %d deep.", deepest)},
	{"", "This is not laid out as YAML. Check the indenting here and on the line above, and that each key has a colon and a space after it."},
}

func (p *parser) faultSyntax(text []byte, err error) {
	line, cause := 1, err.Error()
	if e, ok := errors.AsType[*yaml.LoadError](err); ok {
		cause, line = e.Message, cmp.Or(e.Mark.Line, 1+bytes.Count(text[:min(e.Mark.Index, len(text))], []byte("\n")))
		if strings.Contains(cause, "',' or") || strings.Contains(cause, "end of stream") { // where it opened, not where we gave up
			line = cmp.Or(e.ContextMark.Line, line)
		}
	}
	for _, each := range syntaxAdvice {
		if strings.Contains(cause, each.cause) {
			p.at(line).Fault("%s", each.advice)
			return
		}
	}
}

func (p *parser) expand(y *yaml.Node, depth int) *Node {
	n := p.at(y.Line)
	switch p.values++; {
	case p.stopped:
	case depth > deepest:
		p.stopped = true
		n.Fault("This is nested more than %d deep.", deepest)
	case p.values > mostValues:
		p.stopped = true
		n.Fault("With its aliases written out, the file has more than %d values.", mostValues)
	case y.Kind == yaml.AliasNode:
		n = p.expand(y.Alias, depth+1)
	case y.Kind == yaml.MappingNode:
		p.expandMapping(n, y, depth)
	case y.ShortTag() != "!!null":
		n.kind, n.text = y.Kind, y.Value
		for _, item := range y.Content {
			n.items = append(n.items, p.expand(item, depth+1))
		}
	}
	return n
}

// expandMapping takes in the keys of a `<<` merge that the mapping does not have itself.
func (p *parser) expandMapping(n *Node, y *yaml.Node, depth int) {
	n.kind = yaml.MappingNode
	var merged []*Node
	for pair := range slices.Chunk(y.Content, 2) {
		key, value := p.expand(pair[0], depth+1), p.expand(pair[1], depth+1)
		switch {
		case key.text == "<<" && value.kind == yaml.MappingNode:
			merged = append(merged, value)
		case key.text == "<<" && value.kind == yaml.SequenceNode:
			merged = append(merged, value.items...)
		default:
			n.keys, n.items = append(n.keys, key), append(n.items, value)
		}
	}
	own := map[string]bool{}
	for _, from := range append([]*Node{n}, merged...) {
		for i, key := range from.keys {
			if name := strings.ToLower(key.text); !own[name] {
				if own[name] = true; from != n {
					n.keys, n.items = append(n.keys, key), append(n.items, from.items[i])
				}
			}
		}
	}
}

// Originals is a built-in file as Nodes, so that its entries can be handed out as starting points.
func Originals(files fs.FS, name string) *Node {
	var faults []Fault
	text, err := fs.ReadFile(files, "content/"+name+".yaml")
	root := Parse(name, text, &faults)
	if err != nil || root == nil {
		panic(fmt.Sprint("the embedded ", name, ": ", err, faults))
	}
	return root
}

// Items are the entries of a list.
func (n *Node) Items() []*Node { return n.items }

// MarshalYAML writes a value as the built-in files do: an entry's keys a line each, and lists of plain values on one line.
func (n *Node) MarshalYAML() (any, error) { return n.yaml(), nil }

func (n *Node) yaml() *yaml.Node {
	y := &yaml.Node{Kind: cmp.Or(n.kind, yaml.ScalarNode), Value: n.text}
	if !n.Has("id") && !slices.ContainsFunc(n.items, func(item *Node) bool { return item.items != nil || len(item.text) > 30 }) {
		y.Style = yaml.FlowStyle
	}
	for i, item := range n.items {
		if n.keys != nil {
			y.Content = append(y.Content, n.keys[i].yaml())
		}
		y.Content = append(y.Content, item.yaml())
	}
	return y
}
