"""The tables that both games set in the Hedge improvise with."""
