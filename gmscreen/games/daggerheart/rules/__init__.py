"""The core rules, as arithmetic that knows no campaign."""
