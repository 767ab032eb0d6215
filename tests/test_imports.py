"""import-linter holds the packages' borders. Within the app, this holds the modules'."""

from graphlib import TopologicalSorter

import grimp


def test_no_modules_of_the_app_import_each_other_in_a_circle():
    graph = grimp.build_graph("blof", cache_dir=None)
    modules = graph.find_descendants("blof.app")
    imports = {name: graph.find_modules_directly_imported_by(name) & modules for name in modules}
    assert set(TopologicalSorter(imports).static_order()) == modules
