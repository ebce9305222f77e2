"""Two import contracts that go by files, where import-linter's own go by folders."""

import re
from graphlib import CycleError, TopologicalSorter

from importlinter import Contract, ContractCheck, fields, output


class _Listing(Contract):
    def check(self, graph, verbose):
        faults = list(self.faults(graph))
        return ContractCheck(kept=not faults, metadata={"faults": faults})

    def render_broken_contract(self, check):
        for fault in check.metadata["faults"]:
            output.print_error(fault)


class NoCircles(_Listing):
    """An import inside a function, or for types alone, counts too."""

    def faults(self, graph):
        imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
        while True:
            try:
                return TopologicalSorter(imports).prepare()
            except CycleError as error:
                circle = error.args[1][::-1]
                imports[circle[0]].discard(circle[1])
                yield " -> ".join(circle)


class PureRules(_Listing):
    """Every file of a game is a rule, unless `not_rules` matches its name or its folder's."""

    not_rules = fields.StringField()
    forbidden_modules = fields.ListField(subfield=fields.StringField())

    def faults(self, graph):
        games = graph.find_descendants("gmscreen.games")
        rules = {module for module in games if not re.search(rf"\.(?:{self.not_rules})(?:\.|$)", module)}
        for rule in sorted(rules):
            for imported in sorted(graph.find_modules_directly_imported_by(rule)):
                if imported in games - rules or imported in self.forbidden_modules:
                    yield f"{rule} -> {imported}"
