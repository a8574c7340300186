// Save each change within a few seconds. JupyterLab's own autosave cannot be hurried to do that.
// When a save is slow it starts a second, which takes the first one's file for someone else's
// edit. And after a slow save, it waits ten times as long before the next.
const MILLISECONDS_BETWEEN_SAVES = 2000;
const MILLISECONDS_AFTER_A_FAILURE = 10000; // each failure opens a dialog, so leave time to act
const pause = milliseconds => new Promise(resolve => setTimeout(resolve, milliseconds));
const watched = new WeakSet(); // the contexts of open files; two views of a file share one

// Every save goes through `context.save`, whether it is ours, JupyterLab's or the reader's.
function saveOneAtATime(context) {
  const save = context.save.bind(context);
  let lastSave = Promise.resolve();
  async function saveNow() {
    if (context.isDisposed) return;
    const saved = context.model.toString();
    await save();
    // JupyterLab has now marked the file as saved, even if it changed in the meantime.
    if (!context.isDisposed && context.model.toString() !== saved) context.model.dirty = true;
  }
  context.save = () => (lastSave = lastSave.then(saveNow, saveNow));
}

async function saveIfChanged(context) {
  const isAutosaveOn = jupyterapp.commands.isToggled("docmanager:toggle-autosave");
  if (isAutosaveOn && context.model.dirty && context.contentsModel?.writable) await context.save();
}

async function keepSaved(context) {
  watched.add(context);
  saveOneAtATime(context);
  // A browser slows down the timers of a hidden tab, and a phone may close it with no warning.
  const saveIfHidden = () => document.hidden && saveIfChanged(context);
  document.addEventListener("visibilitychange", saveIfHidden);
  await context.ready;
  while (!context.isDisposed) {
    await saveIfChanged(context).catch(() => pause(MILLISECONDS_AFTER_A_FAILURE));
    await pause(MILLISECONDS_BETWEEN_SAVES);
  }
  document.removeEventListener("visibilitychange", saveIfHidden);
}

function watchNewFiles(shell) {
  for (const { context } of shell.widgets("main")) {
    if (context && !watched.has(context)) keepSaved(context);
  }
}

// Unless it grants this, a browser may clear our storage. Safari does after a week with no visit.
navigator.storage?.persist?.();

while (!window.jupyterapp) await pause(50);
jupyterapp.shell.layoutModified.connect(watchNewFiles);
watchNewFiles(jupyterapp.shell);
