"""Searching for the smallest change that makes an island play better, and measuring the gain."""
