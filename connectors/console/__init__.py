"""The support team's pages in `qabot serve`, and `qabot gaps`."""
