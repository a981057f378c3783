"""Two thousand rooms at the pace of real play, beside an idle server."""
