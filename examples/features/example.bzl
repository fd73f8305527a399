"""Declares an example, and a test that runs it."""

load("//toolchains:sinew.bzl", "sinew_binary")

_FIGURE = "//examples/figure:packed"

def sinew_example(name, plays_figure = True, **kwargs):
    """The program NAME, and NAME_test.

    Args:
      name: The program.
      plays_figure: Whether it takes the figure's packed folder as its argument.
      **kwargs: As for cc_binary.
    """
    inputs = {"args": ["$(rootpath %s)" % _FIGURE], "data": [_FIGURE]} if plays_figure else {}
    sinew_binary(name = name, host_only = True, visibility = ["//tests/docs:__pkg__"], **(inputs | kwargs))
    native.sh_test(name = name + "_test", size = "small", srcs = [name], **inputs)
