"""A PC's cards, gear, items, gold and Beastform, and using them."""
