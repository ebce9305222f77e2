"""The panes that both Hedge games have."""
