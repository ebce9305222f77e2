"""The lines of Salt and Thorn, a module for each topic."""
