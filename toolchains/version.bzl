"""Sinew's version, for the tool and the packages."""

VERSION = "0.1.0"
