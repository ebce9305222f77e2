"""The d10 pool: its odds, its rolls and extended actions."""
