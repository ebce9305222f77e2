"""Loading Textual without the parts that no screen of ours uses, which would be a tenth of the launch."""

import sys
from importlib import import_module
from types import ModuleType

_COMMAND_PALETTE = ("CommandListItem", "CommandPalette", "DiscoveryHit", "Hit", "Hits", "Provider", "SimpleProvider")


def load_textual() -> None:
    """Only for a process that is ours. Whatever is left out here can still be imported afterwards."""
    # Textual's command palette is switched off, yet importing it loads its inputs, buttons, lists and trees.
    palette = ModuleType("textual.command")
    vars(palette).update({name: type(name, (), {}) for name in _COMMAND_PALETTE})
    # Finding no ssl, asyncio goes without TLS.
    stand_ins = {
        name: module for name, module in (("textual.command", palette), ("ssl", None)) if name not in sys.modules
    }
    sys.modules.update(stand_ins)  # type: ignore[arg-type]
    try:
        import_module("textual.app")
    finally:
        for name in stand_ins:
            del sys.modules[name]
