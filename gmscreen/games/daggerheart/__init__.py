"""The Daggerheart core, which plays by itself or under a frame."""
