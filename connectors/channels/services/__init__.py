"""One file for each chat service, with only what is particular to it."""
