"""Phones with no sockets: each keeps every byte that the room sends it."""

import itertools
import json

from gmscreen.table.door import Door
from gmscreen.table.hosting import access_to
from gmscreen.web.room import Allowance, Guest, Room

_IDS = itertools.count()


def room_at(table, host="127.0.0.1"):
    access = access_to(table)
    access.save()
    return Room(Door(table), access, host)


def sent(do, **args):
    """A command as the page sends it."""
    given = {key.strip("_").replace("_", "-"): value for key, value in args.items()}
    return {"do": do} | {key: _text(value) for key, value in given.items() if value is not None and value is not False}


def _text(value):
    return "" if value is True else "/".join(map(str, value)) if isinstance(value, list) else str(value)


class Phone:
    def __init__(self, room, pc=None, device=None, key=None):
        self.room, self.pc, self.bytes, self.hung_up = room, pc, [], False
        device = f"{next(_IDS):032x}" if device is None else device
        self.guest = Guest(key or room.access.kept.key, device, self.bytes.append, self._hang_up)
        room.enter(self.guest)
        if pc:
            assert self.say("sit", pc=pc)["say"] == "done"

    def _hang_up(self):
        self.hung_up = True

    def say(self, what, receipt=None, **more):
        """The answer. It is never too quick."""
        self.room._allowances.clear()
        self.guest.allowance = Allowance()
        self.room.hear(self.guest, json.dumps({"say": what, "id": receipt or str(next(_IDS)), **more}))
        return json.loads(self.bytes[-1])

    def act(self, do, receipt=None, **args):
        """Why it was refused, or nothing."""
        return self.save(sent(do, **args), receipt=receipt)

    def save(self, *commands, receipt=None):
        return self.say("act", receipt, pc=self.pc, action=commands).get("why", "")

    def answer(self, do, **args):
        return self.act(do, ask=self.me["ask"], **args)

    def undo(self, receipt=None):
        return self.act("undo", receipt, tap=self.me["undo"]["tap"])

    @property
    def view(self):
        self.room.show(self.guest)
        return next(said for said in map(json.loads, reversed(self.bytes)) if "id" not in said)

    @property
    def me(self):
        return self.view["me"]
