"""Spreadsheets and delimited files as columns of text, for banks and for labelled questions."""
