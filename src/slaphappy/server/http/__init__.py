"""The routes, and the pages that they serve."""
