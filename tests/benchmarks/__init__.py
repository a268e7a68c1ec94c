"""`make bench`: every figure in docs/performance.md. Needs Linux and a C compiler."""
