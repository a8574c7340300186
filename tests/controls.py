"""Working an explorer's controls from Python."""

import ipywidgets as widgets


def parts(widget):
    return [
        widget,
        *(part for child in getattr(widget, "children", ()) for part in parts(child)),
    ]


def press(explorer, label):
    """Call a button's handlers directly, because Button.click() swallows their errors."""
    (button,) = [
        widget for widget in parts(explorer) if getattr(widget, "description", "") == label
    ]
    for handler in button._click_handlers.callbacks:
        handler(button)


def sweep(explorer):
    """Take every control to both ends and back; yields after each change."""
    for control in explorer.controls.values():
        if isinstance(control, widgets.IntSlider):
            ends = [control.min, control.max]
        elif hasattr(control, "options"):
            ends = list(control.options.values())
        elif isinstance(control, widgets.Checkbox):
            ends = [False, True]
        elif isinstance(control.value, str):
            ends = ["nonsense"]
        else:
            continue
        for value in [*ends, control.value]:
            control.value = value
            yield {name: each.value for name, each in explorer.controls.items()}


def set_controls(explorer, **values):
    for name, value in values.items():
        explorer.controls[name].value = value
