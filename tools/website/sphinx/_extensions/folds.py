"""A Sphinx extension for folds: each is named by its own words, and none is searched.

Sphinx leaves whatever has the class `no-search` out of its index, and search.js does not
quote it. So a search cannot give away a hint, a solution or the answer to a prediction.
"""

from typing import Any

from docutils import nodes
from myst_nb.sphinx_ import HideCodeCellNode
from sphinx.application import Sphinx

UNSEARCHED = "no-search"


def setup(app: Sphinx) -> None:
    app.connect("doctree-resolved", _keep_out_of_the_search)
    app.connect("html-page-context", _drop_the_stock_label)


def _keep_out_of_the_search(app: Sphinx, page: nodes.document, name: str) -> None:
    for folded_cell in page.findall(HideCodeCellNode):
        folded_cell["classes"].append(UNSEARCHED)
    for html in list(page.findall(nodes.raw)):
        if "aoc-film" in html.astext() or UNSEARCHED in html.astext():
            # Sphinx does not see the classes inside raw HTML, such as an explorer's.
            html["classes"].append(UNSEARCHED)
        elif _folds_opened(html) > 0 and UNSEARCHED not in html.parent["classes"]:
            _enclose_fold(html)


def _enclose_fold(opening: nodes.raw) -> None:
    """In Markdown, a fold is only a run of paragraphs between two pieces of raw HTML."""
    parent, depth = opening.parent, 0
    place = parent.index(opening)
    fold = nodes.container(classes=[UNSEARCHED])
    while depth or not fold.children:
        fold.append(piece := parent.pop(place))
        depth += _folds_opened(piece)
    parent.insert(place, fold)


def _folds_opened(node: nodes.Node) -> int:
    html = node.astext() if isinstance(node, nodes.raw) else ""
    return html.count("<details") - html.count("</details>")


def _drop_the_stock_label(
    app: Sphinx, name: str, template: str, context: dict[str, Any], page: object
) -> None:
    """A screen reader would say this label in place of words such as "Show our version"."""
    if "body" in context:
        context["body"] = context["body"].replace(' aria-label="Toggle hidden content"', "")
