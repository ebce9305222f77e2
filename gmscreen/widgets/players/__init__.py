"""The players' screen. A game with a `public` projection has a module here, named for it, that holds a `picture`."""
