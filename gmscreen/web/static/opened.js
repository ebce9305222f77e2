// The drawer that the player has opened, if any. There is one at a time.

/** @typedef {(view: Seated) => Drawn | null} Drawer It gives nothing once what it was for has gone. */

/** @type {Drawer | null} */
let opened = null;

/** @param {Drawer} drawer */
export function open(drawer) {
  opened = drawer;
}

export function close() {
  opened = null;
}

/** A way to close the drawer that is open now, and not one that has been opened since. */
export function closer() {
  const meant = opened;
  return () => {
    if (opened === meant) close();
  };
}

/** @param {Seated} view */
export function draw(view) {
  const drawn = opened && opened(view);
  if (!drawn) close();
  return drawn;
}
