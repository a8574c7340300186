// A link such as `02_timing_is_everything.ipynb#Parsing` opens a lesson at a heading. Before
// version 4.7, JupyterLab looks for the heading before the cells are drawn, and gives up. So we
// look again afterwards. This file can go once JupyterLite is built on JupyterLab 4.7.
const pause = milliseconds => new Promise(resolve => setTimeout(resolve, milliseconds));

async function goToHeading(_, { id: command, args: { path, id: heading }, result }) {
  if (command !== "rendermime:handle-local-link" || !heading) return;
  await result;
  const panel = [...jupyterapp.shell.widgets("main")].find(tab => tab.context?.path === path);
  if (!panel?.node.matches(".jp-NotebookPanel")) return;
  await panel.revealed;
  // Nothing signals that Markdown has been drawn. An older copy may also lack the heading.
  const isDrawn = () => panel.node.querySelector(`[data-jupyter-id="${CSS.escape(heading.slice(1))}"]`);
  for (let attempt = 0; attempt < 100 && !isDrawn(); attempt++) await pause(100);
  if (!panel.isDisposed) panel.setFragment(heading);
}

while (!window.jupyterapp) await pause(50);
jupyterapp.commands.commandExecuted.connect(goToHeading);
