"""Judging races against the clock."""
