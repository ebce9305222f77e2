"""A real `gmscreen serve` on loopback, and what any browser can check of its pages."""

import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

from gmscreen.table import Table

EXAMPLES = Path(__file__).parent.parent / "saves" / "examples"
PHONE, TV = (375, 667), (1280, 720)

STICKING_OUT = """() => [...document.querySelectorAll("#page, #page *")].filter(node => {
    if (node.closest("svg, input") || !node.checkVisibility({visibilityProperty: true})) return false;
    const box = node.getBoundingClientRect(), style = getComputedStyle(node);
    const spills = node.clientWidth && node.scrollWidth > node.clientWidth + 1 && style.textOverflow != "ellipsis";
    return spills || box.left < -1 || box.right > innerWidth + 1;
}).map(node => `${node.tagName}.${node.className}: ${node.textContent.slice(0, 40)}`)"""
# The names on the TV whose whole card is on the screen, with nothing over it, in letters that carry across a room.
PARTY_IN_VIEW = """() => [...document.querySelectorAll(".party .card")].filter(card =>
    [card, ...card.querySelectorAll("h3, b, .condition")].every(node => {
        const box = node.getBoundingClientRect(), x = box.left + box.width / 2, y = box.top + box.height / 2;
        const edges = [[x, box.top + 2], [x, box.bottom - 2], [box.left + 2, y], [box.right - 2, y]];
        return parseFloat(getComputedStyle(node).fontSize) >= innerWidth / 100
            && edges.every(edge => card.contains(document.elementFromPoint(...edge)));
    })
).map(card => card.querySelector("h3").textContent)"""


UNHURRIED = """Object.defineProperty(MouseEvent.prototype, "timeStamp", {
    configurable: true,
    get: () => (window.tappedAt = (window.tappedAt ?? 0) + (window.betweenTaps ?? 1000))
});"""
"""A test taps faster than any thumb, and the page would take two of its taps for a double one."""


class Server:
    """The GM plays in this process, on the file that the server watches."""

    program = ("-m", "gmscreen")

    def __init__(self, folder, game):
        self.path = Path(shutil.copy(EXAMPLES / f"{game}.toml", folder))
        self.table = Table.open(self.path)
        self.start(0)

    def start(self, port):
        words = ["serve", str(self.path), "--host", "127.0.0.1", "--port", str(port)]
        self.process = subprocess.Popen([sys.executable, *self.program, *words], stdout=subprocess.PIPE, text=True)
        self.link, self.tv_link = (self.process.stdout.readline().split()[-1] for _ in range(2))
        self.port = urlsplit(self.link).port

    def stop(self):
        self.process.terminate()
        self.process.communicate()

    def close(self):
        self.stop()
        self.table.close()

    def crowd(self):
        """The most and the longest of everything."""
        names = (f"Sir {letter}artholomew Fitzwilliam-Montmorency the Unwise" for letter in "BCDFGHJKLMNP")
        self.gm(*(f'pc add "{name}" class=guardian' for name in names), f"pc add {'W' * 60}")
        self.gm(*(f"countdown add standard 12 The slow tolling of the drowned bell of {name}" for name in "BCDFGH"))
        self.gm("pc edit wren hp=12 stress=12 armor=12", "stress wren 12", "hp wren 10", "armor wren 10")
        self.gm("condition wren hidden", "condition wren restrained", f"experience wren {'M' * 60}", "foe reveal wisp")
        self.gm(*(f"mark {type_} 6" for type_ in ("fend", "blight", "boon", "bind", "ken", "guise")))
        self.gm("learn wren evil-eye", "learn wren evil-eye face=fair", "learn wren hag-stone", f"set name {'W' * 60}")

    def gm(self, *lines):
        for line in lines:
            self.table.run(line)

    @property
    def campaign(self):
        self.table.catch_up()
        return self.table.campaign
