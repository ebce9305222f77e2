"""The materials that the GM chooses to count. Whatever is not counted never runs out."""

from gmscreen.engine.move import Count, put, without
from gmscreen.games.salt_and_thorn.content import Content
from gmscreen.games.salt_and_thorn.state import Move

MOST_STOCK = 99


def materials(content: Content) -> list[str]:
    return list(dict.fromkeys(material for charm in content.charms.values() for material in charm.materials))


def material_name(material: str) -> str:
    return material.replace("-", " ").capitalize()


def count_stock(move: Move, material: str, count: Count) -> None:
    name = material_name(material)
    wanted = count.applied(move.campaign.pantry.get(material, 0), MOST_STOCK, name)
    stock = min(wanted, MOST_STOCK)
    move.update(pantry=put(move.campaign.pantry, material, stock))
    lost = f"; {wanted - stock} is lost past the most it holds" if wanted > stock else ""
    move.announce(f"{name} in the pantry: {stock}{lost}.", "plain" if stock else "ill")


def stop_counting(move: Move, material: str) -> None:
    move.update(pantry=without(move.campaign.pantry, material))
    move.announce(f"{material_name(material)} is no longer counted.")
