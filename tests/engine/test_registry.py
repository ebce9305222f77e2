"""Which command a name belongs to."""

import pytest

from gmscreen.engine.registry import Topic, flag, registry
from gmscreen.table import Table

from helpers import new_table


def topic_of(heading, *names):
    topic = Topic(heading)
    for name in names:
        topic.command(name, f"Plain {name}", flag("first", ""), flag("last", ""))(lambda move: None)
    return topic


@pytest.mark.parametrize("topics", [[("Rests", "rest", "rest")], [("Rests", "rest"), ("Frame", "rest")]])
def test_a_name_is_refused_the_second_time(topics):
    with pytest.raises(ValueError, match="'rest' is registered twice"):
        registry(*(topic_of(*each) for each in topics))


def test_an_override_keeps_the_place_and_heading_and_adds_its_parameters():
    core, frame = topic_of("Rests", "rest", "wake"), topic_of("Frame", "mark")
    run = frame.override(core["rest"], {"first": [flag("added", "")]})(lambda move: None)
    commands = registry(core, frame)
    rest = commands["rest"]
    assert list(commands) == ["rest", "wake", "mark"]
    assert (rest.run, rest.topic, rest.help, rest.usage) == (run, "Rests", "Plain rest", "rest [first] [added] [last]")
    assert registry(commands.values()) == commands


def test_an_override_of_nothing_is_refused():
    frame = Topic("Frame")
    frame.override(topic_of("Rests", "rest")["rest"])(lambda move: None)
    with pytest.raises(ValueError, match="'rest' overrides nothing"):
        registry(frame)


def test_a_game_cannot_take_a_line_that_every_game_has(path, monkeypatch):
    table = new_table(path)
    monkeypatch.setattr(table.game, "commands", registry(topic_of("Mine", "undo"), topic_of("Time", "scene")))
    with pytest.raises(ValueError, match="'undo' is registered twice"):
        Table(table.store)
