"""What both Hedge games share: the d10 pool, travellers and extended actions."""
