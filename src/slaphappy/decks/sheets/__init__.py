"""Decks as rows and columns: CSV, TSV, xlsx and ods."""
