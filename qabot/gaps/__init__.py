"""What customers ask that the bank lacks."""
