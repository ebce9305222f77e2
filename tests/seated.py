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

    def act(self, do, receipt=None, **action):
        """Why it was refused, or nothing."""
        return self.say("act", receipt, pc=self.pc, action={"do": do, **action}).get("why", "")

    def answer(self, do, **action):
        return self.act(do, id=self.me["waiting"]["id"], **action)

    @property
    def view(self):
        self.room.show(self.guest)
        return next(said for said in map(json.loads, reversed(self.bytes)) if "id" not in said)

    @property
    def me(self):
        return self.view["me"]
