"""How much faster is `slaphappy simulate` on two cores than on one? `make bench-simulate`."""
