"""One module for each of the console's pages. Each function takes a `Visit`."""
