"""What several matchers share: ways of turning text into terms, tokens and vectors."""
