"""Sphinx's settings. `book.py` copies this folder, and adds the pages."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parent / "_extensions"))

project = html_title = "From slow to fast"
extensions = ["myst_nb", "sphinx.ext.autodoc", "sphinx_copybutton", "code_lines", "folds"]
exclude_patterns = ["_cache"]
default_role = "literal"  # the docstrings quote code as Markdown does

nb_execution_mode = "off"
myst_heading_anchors = 3

autodoc_member_order = "bysource"
autodoc_preserve_defaults = True
add_module_names = False
toc_object_entries = False

html_theme = "furo"
html_favicon = "_static/icon.svg"
html_static_path = ["_static"]
html_css_files = ["book.css", "code.css"]
html_js_files = [
    ("phone.js", {"defer": "defer"}),
    ("drawers.js", {"defer": "defer"}),
    ("search.js", {"defer": "defer"}),
]
html_copy_source = html_show_copyright = False
copybutton_exclude = ".gp, .go"  # prompts, and what they printed
copybutton_selector = "div:not(.output) > div.highlight pre"
