"""What travellers and NPCs do in the Hedge: sins, duels, and the traces that they leave."""
