"""The Ward stays in view, and the panes in place, whatever is open."""
