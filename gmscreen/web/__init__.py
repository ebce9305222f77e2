"""The players' phones and the TV: a server on the local network. It is handed projections, never the campaign."""
