"""The version of tobago-tools."""

VERSION = "0.1.0"
