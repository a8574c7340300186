// A link from the book may end in `&at=WORDS`. Go to the first code cell that holds those words,
// and run the cells above it, so that the reader can write and run this one with no menu.
// overrides.json turns windowing off, since otherwise the cell would not exist for some seconds.
const query = new URLSearchParams(location.search), landmark = query.get("at");
const isReload = !query.has("path"); // JupyterLite takes the path out of the address
const pause = milliseconds => new Promise(resolve => setTimeout(resolve, milliseconds));

async function openNotebook() {
  while (!window.jupyterapp) await pause(50);
  await jupyterapp.restored;
  while (!jupyterapp.shell.currentWidget?.context?.isReady) await pause(50);
  const panel = jupyterapp.shell.currentWidget;
  await panel.revealed;
  return panel;
}

// The cells above change height as they run. Hold the reader's cell in view, until they either
// scroll for themselves or call the function that this returns.
function holdInView(notebook, cell) {
  const show = () => notebook.scrollToCell(cell, "start").catch(() => {});
  const timer = setInterval(show, 300), release = () => clearInterval(timer);
  for (const event of ["wheel", "touchmove", "keydown", "mousedown"]) {
    notebook.node.addEventListener(event, release, { capture: true, passive: true });
  }
  show();
  return release;
}

async function land() {
  const { content: notebook, context, sessionContext } = await openNotebook();
  if (isTooOldToRun(context)) return; // set_up.js says what to do
  const command = (name, options) => jupyterapp.commands.execute(name, options);
  const notify = (message, type, autoClose) => command("apputils:notify", { message, type, options: { autoClose } });
  const holdsLandmark = ({ model }) => model.type === "code" && model.sharedModel.source.includes(landmark);
  const cell = notebook.widgets.find(holdsLandmark);
  if (!cell && isReload) return; // the reader has gone on to another notebook
  if (!cell) {
    return notify("Your saved copy of this lesson has no such cell. To get our newest copy, rename yours in the file browser.", "warning", false);
  }
  const select = () => {
    notebook.deselectAll();
    notebook.activeCellIndex = notebook.widgets.indexOf(cell);
  };
  select();
  const release = holdInView(notebook, cell);
  const notice = await notify("Starting Python, and running the cells above this one. You can start writing now.", "in-progress", false);
  await sessionContext.ready;
  select();
  const hasRun = await command("notebook:run-all-above").then(result => result !== false, () => false);
  command("apputils:dismiss-notification", { id: notice });
  if (hasRun) notify("Ready. To run this cell, press ▶ at the top, or Shift+Enter.", "success", 8000);
  else notify("A cell above this one failed. Scroll up to mend it, then press ▶▶ at the top.", "error", false);
  setTimeout(release, 2000); // the last pictures are still being drawn
}

if (landmark) await land();
