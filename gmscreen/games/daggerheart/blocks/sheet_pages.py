"""Stat blocks and PCs as text, for the panes and for the pages that show them whole."""

from gmscreen.engine.cards import MORE
from gmscreen.engine.text import Span, StyledLine, dim, joined, labelled, plain
from gmscreen.games.daggerheart.content import Adversary, Feature
from gmscreen.games.daggerheart.creatures import locked_hp, name_of, standing_on
from gmscreen.games.daggerheart.effects import features, standing
from gmscreen.games.daggerheart.fights import attacks
from gmscreen.games.daggerheart.fights.damage import type_names
from gmscreen.games.daggerheart.frame import Content
from gmscreen.games.daggerheart.picks import kind_words
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.scene import Foe, Standing

LABEL = 8


def cost_words(campaign: Campaign, content: Content, feature: Feature) -> str:
    """What it costs now."""
    cost = features.cost_of(campaign, content, feature)
    words = features.spell(cost) or ("free" if feature.fear else feature.kind)
    words += " on a hit" * (feature.paid == "hit" and bool(features.spell(cost)))
    if feature.uses:
        words += f", {'once' if feature.uses == 1 else f'{feature.uses} times'} a {feature.per}"
    if feature.fear and content.frame.fear_discount(campaign, feature):
        return f"{words}: {content.frame.fear_discount(campaign, feature)}"
    return ", ".join(filter(None, [words, content.frame.pages.feature_tag(feature)]))


def number(value: int | None) -> str:
    return "?" if value is None else str(value)


def stat_parts(block: Adversary) -> list[StyledLine]:
    thresholds = f"{block.major or '–'}/{block.severe or '–'}" if block.major or block.severe else ""
    nature = "environment" if block.environment and "environment" not in kind_words(block).lower() else block.nature
    parts: list[StyledLine] = [
        [
            Span(
                f"{kind_words(block)} ({nature})".title()
                if nature and kind_words(block)
                else (kind_words(block) or nature).title(),
                "dim",
            )
        ],
        ["Difficulty ", Span(number(block.difficulty), "bold")],
        ["Thresholds " * bool(thresholds), Span(thresholds, "bold")],
        *(
            [Span(f"{word} {type_names(types)}", "accent")]
            for word, types in (("resists", block.resists), ("immune to", block.immune))
            if types
        ),
    ]
    return [part for part in parts if plain(part)]


def attack_line(block: Adversary, foe: Foe, click: str = "") -> StyledLine:
    if not (block.atk or block.damage):
        return []
    weak = attacks.weakened(block, foe)
    damage = Span(
        f"{attacks.standard_damage(block, foe)} {type_names(block.damage_types)}", "bold accent" if weak else "bold"
    )
    return [
        Span(f"{block.weapon or 'Attack'} {block.atk}", "", click),
        dim(f" {block.range} "),
        damage,
        *[Span(" weakened", "accent")] * weak,
    ]


def slots(
    marked: int, count: int | None, style: str, line: str = "", most: int = 12, none: str = "", unit: str = ""
) -> list[Span]:
    """Boxes to click: an empty one marks up to it, and the last marked one clears.

    More than `most` are a number, or the word `none` while none is marked.
    """
    if count is None or count > most:
        words = none if none and not marked else f"{marked}/{number(count)}{unit}"
        return [Span(words, f"bold {style}" if marked else "dim", line and f"{line} {MORE}")]
    return [
        Span("■" if n <= marked else "□", style if n <= marked else "faint", line and f"{line} {n - (n == marked)}")
        for n in range(1, count + 1)
    ]


def track(label: str, marked: int, count: int | None, style: str, line: str = "") -> StyledLine:
    unhurt = f"{number(count)}, unhurt" if label == "HP" else ""
    return [dim(f"{label} "), *slots(marked, count, style, line, none=unhurt, unit=" marked" * (label != "Hope"))]


def keeps_counts(campaign: Campaign) -> bool:
    """Whether the PCs' Hope, Stress, HP and Armor are true here, and not only on the players' paper."""
    return campaign.settings.sheets == "screen"


def pc_tracks(campaign: Campaign, pc: str, armor: bool = True) -> list[StyledLine]:
    hero, locked = campaign.party[pc], locked_hp(campaign, pc)
    if not keeps_counts(campaign):
        return [[Span(f"†{locked} HP locked", "ill")]] * bool(locked)
    return [
        track("Hope", hero.hope, hero.most_hope, "hope", f"hope {pc}"),
        track("Stress", hero.stress_marked, hero.stress, "stress", f"stress {pc}"),
        [*track("HP", hero.hp_marked, hero.hp, "ill", f"hp {pc}"), Span(f" †{locked} locked" * bool(locked), "ill")],
        *[track("Armor", hero.armor_marked, hero.armor, "fend", f"armor {pc}")] * (armor and hero.armor > 0),
    ]


def feature_head(campaign: Campaign, content: Content, id_: str, feature: Feature, foe: str = "") -> StyledLine:
    costly = feature.fear or feature.stress
    style = f"bold {content.frame.pages.tint(feature) or 'fear'}" if costly else "dim"
    return [
        Span(feature.name, "bold", foe and f"use {foe} {id_} {MORE}"),
        " ",
        Span(cost_words(campaign, content, feature), style),
    ]


def feature_line(campaign: Campaign, content: Content, id_: str, feature: Feature, foe: str = "") -> StyledLine:
    return [Span("• ", "faint hang"), *feature_head(campaign, content, id_, feature, foe), f"  {feature.text}"]


def story_lines(block: Adversary) -> list[StyledLine]:
    rows = {"Tell": block.tell, "Impulse" if block.environment else "Motives": block.motives}
    return [labelled(label, text, width=LABEL) for label, text in rows.items() if text]


def experience_words(block: Adversary) -> str:
    return ", ".join(f"{name} {bonus:+}" for name, bonus in block.experiences.items())


def about_lines(block: Adversary) -> list[StyledLine]:
    rows = {
        "Skills": experience_words(block),
        "Horde": block.horde_size and f"{block.horde_size} to each HP",
        "Foes": block.potential,
        "Ask": " ".join(block.questions),
    }
    return [labelled(label, text, width=LABEL) for label, text in rows.items() if text]


def _effect_line(id_: str, effect: Standing, who: str = "") -> StyledLine:
    return [
        Span("• ", "faint hang"),
        Span(f"{who}: " if who else "", "bold"),
        Span(f"{effect.locked_hp} HP, " * bool(effect.locked_hp) + effect.text, "accent", f"end {id_} {MORE}"),
        dim(f"  {standing.source_and_terms(effect)}"),
    ]


def effect_lines(campaign: Campaign, who: str) -> list[StyledLine]:
    return [_effect_line(id_, effect) for id_, effect in standing_on(campaign, who).items()]


def block_page(campaign: Campaign, content: Content, block: Adversary, foe: str = "") -> list[StyledLine]:
    present = campaign.foes.get(foe) or Foe(block.name, "")
    tracks = [
        track("HP", present.hp_marked, block.hp, "ill"),
        track("Stress", present.stress_marked, block.stress, "stress"),
    ]
    lines: list[StyledLine] = [
        joined(stat_parts(block), dim(" · ")),
        *([] if block.environment else [joined([*tracks, attack_line(block, present)], "  ")]),
        *([[Span(block.description, "italic")]] if block.description else []),
        [],
        *content.frame.pages.block_lines(campaign, content, block, foe),
        *story_lines(block),
        *about_lines(block),
        *[labelled("Source", block.credit, width=LABEL)] * bool(block.credit),
        [],
        *(feature_line(campaign, content, id_, feature, foe) for id_, feature in block.features.items()),
    ]
    return lines + ([[], *effect_lines(campaign, foe)] if foe else [])


def standing_lines(campaign: Campaign, content: Content) -> list[StyledLine]:
    lines = [_effect_line(id_, effect, name_of(campaign, effect.on)) for id_, effect in campaign.standing.items()]
    return lines + content.frame.pages.standing_lines(campaign, content)
