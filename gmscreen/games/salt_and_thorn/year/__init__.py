"""The Wheel of the Year, and the debts that fall due on it."""
