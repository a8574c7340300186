// When a cell fails, JupyterLite drops all the cells that are waiting to run. It does so even if
// the cell is tagged `raises-exception`, as every turn is. We send those cells again, so that Run
// All goes on past a wrong turn, as it does in JupyterLab.
const waitingFor = new WeakMap(); // each kernel's requests that have had no reply, oldest first

function onMessage(kernel, { msg }) {
  const waiting = waitingFor.get(kernel) ?? [];
  if (msg.header.msg_type === "execute_request") waitingFor.set(kernel, [...waiting, msg]);
  if (msg.header.msg_type !== "execute_reply") return;
  const place = waiting.findIndex(request => request.header.msg_id === msg.parent_header.msg_id);
  const later = waiting.slice(place + 1);
  const hasFailed = msg.content.status === "error";
  const mayFail = waiting[place]?.content.stop_on_error === false;
  waitingFor.set(kernel, hasFailed && !mayFail ? [] : later);
  // The public methods would start a new request, which the cell would not be listening to.
  if (hasFailed && mayFail) later.forEach(request => kernel._sendMessage(request));
}

// Connecting the same function to a signal again does nothing, so these may be called repeatedly.
function watchKernel(context) {
  context.session?.kernel?.anyMessage.connect(onMessage);
}

function watchNotebook(shell) {
  const context = shell.currentWidget?.sessionContext;
  if (!context) return;
  context.kernelChanged.connect(watchKernel);
  watchKernel(context);
}

while (!window.jupyterapp) await new Promise(resolve => setTimeout(resolve, 50));
jupyterapp.shell.currentChanged.connect(watchNotebook);
watchNotebook(jupyterapp.shell);
