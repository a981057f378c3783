"""What the tests and the benchmarks share: servers, links and tables to try things on."""
