from gmscreen.commands.registry import Topic

IMPORTING = Topic("Importing")
