"""Salt and Thorn: the frame that it lays over the Daggerheart core."""
