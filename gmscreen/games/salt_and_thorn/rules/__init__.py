"""Salt and Thorn: its state, and a module for each part of its rules."""
