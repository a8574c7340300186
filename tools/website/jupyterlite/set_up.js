// Run a lesson's set-up cell as soon as the lesson opens. That cell puts a time limit on all the
// others, and nothing else can stop an endless loop here: the Stop button has no effect.
const opened = new WeakSet();
const TOO_OLD = "This copy keeps your edits, but is too old to run. Rename it in the file browser, and the current lesson appears beside it.";
const notify = (message, type) => jupyterapp.commands.execute("apputils:notify", { message, type, options: { autoClose: false } });

// Every lesson of ours has a fingerprint, and since version 0.3.0 every one makes a Lesson.
window.isTooOldToRun = ({ model }) =>
  model.getMetadata("aoc_notebooks_edition") &&
  ![...model.cells].some(cell => cell.sharedModel.source.includes("Lesson("));

// We send the cell's code straight to the kernel. Running the cell itself would clear its
// output, which is the lesson's opening film, for as long as Python takes to load.
async function runSetUp({ context, sessionContext }) {
  await context.ready;
  if (isTooOldToRun(context)) return notify(TOO_OLD, "warning");
  await sessionContext.ready;
  const isSetUp = cell => cell.type === "code" && cell.getMetadata("tags")?.includes("setup");
  const cell = [...context.model.cells].find(isSetUp), kernel = sessionContext.session?.kernel;
  if (!cell || !kernel) return;
  const request = { code: cell.sharedModel.source, store_history: false, allow_stdin: false };
  const reply = await kernel.requestExecute(request).done;
  if (reply.content.status !== "error") return;
  notify("This lesson's first cell failed, so an endless loop may have no time limit. Run that cell to see why.", "error");
}

function setUpNewNotebooks(shell) {
  for (const panel of shell.widgets("main")) {
    if (!panel.node.matches(".jp-NotebookPanel") || opened.has(panel.context)) continue;
    opened.add(panel.context);
    runSetUp(panel);
  }
}

while (!window.jupyterapp) await new Promise(resolve => setTimeout(resolve, 50));
jupyterapp.shell.layoutModified.connect(setUpNewNotebooks);
setUpNewNotebooks(jupyterapp.shell);
