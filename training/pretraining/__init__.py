"""Teaching an encoder a team's language from text that nobody has labelled."""
