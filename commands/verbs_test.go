package commands

// PressVerbs lists what a control can do, so that a test can insist on trying each.
func PressVerbs() []string {
	verbs := []string{string(askVerb)}
	for v := range pressRules {
		verbs = append(verbs, string(v))
	}
	return verbs
}
