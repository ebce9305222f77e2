"""Reading our content, and the GM's homebrew and imports."""
