"""One pane or prompt a file. They draw state and send lines, and hold no rules."""
