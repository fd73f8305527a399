"""The flags that hold the C API and its tests to plain C."""

C99 = [
    "-std=c99",
    "-pedantic-errors",
    "-Wstrict-prototypes",
]
