"""Example banks, which `qabot init` copies."""
