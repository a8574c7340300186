// The form on the page "Why is my program slow?". watching.py writes the replies.
import { LoadError, StoppedError, call, endPython, explain, say } from "./python.js";

const form = document.querySelector(".aoc-ask");
const [program, input] = form.querySelectorAll("textarea");
const examples = [...form.querySelectorAll(".aoc-examples button")];
const start = form.querySelector("[type=submit]"), stop = form.querySelector(".aoc-stop");
const status = form.querySelector(".aoc-status"), counter = form.querySelector(".aoc-progress");
const reply = document.querySelector(".aoc-reply");
const SILENCE = 3000; // milliseconds with no progress, after which Python seems to be stuck
const REPORT_TIME = 10_000; // how long a Python that has heard Stop may take over its report
const MOST_FILE_BYTES = 5e6;
let run = null; // the one that is under way
let earlier = null; // the last run's input and headway, to compare the next with
let isEditing = false; // if the reader has typed during a run, its report must not take the focus

class Run {
  stopping = new AbortController();
  progress = null; // the last that Python sent
  hasHeardStop = false;

  // Gives the reply to show, or nothing if the status line has said what went wrong.
  async watch(script, text) {
    try {
      const packages = await call("watching", "packages_for", [script], { status });
      const headway = earlier?.text === text ? earlier.headway : "";
      const found = await call("watching", "watch", [script, text, headway], {
        status,
        packages,
        doing: packages.length ? "Loading NumPy." : "Starting your program.",
        onProgress: (progress, isStopping) => this.onProgress(progress, isStopping),
        signal: this.stopping.signal,
      });
      if (found.headway) earlier = { text, headway: found.headway };
      return found;
    } catch (error) {
      return this.replyTo(error);
    } finally {
      clearTimeout(this.timer);
    }
  }

  onProgress(progress, isStopping) {
    this.progress = progress;
    counter.textContent = progress.words; // not in the status, or a screen reader would chatter
    if (!this.stopping.signal.aborted) {
      say(status, "Watching your program.", progress.share);
      const words = "It seems to be inside one long built-in call. You can wait, or press Stop.";
      this.after(SILENCE, () => say(status, words));
    } else if (isStopping && !this.hasHeardStop) {
      this.hasHeardStop = true;
      this.after(REPORT_TIME, endPython);
    }
  }

  // Python cannot hear us from inside a built-in call, so if it stays silent we end it.
  stop() {
    if (this.stopping.signal.aborted) return;
    this.stopping.abort();
    if (!this.progress) return endPython();
    say(status, "Stopping.");
    this.after(SILENCE, endPython);
  }

  after(milliseconds, action) {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, milliseconds);
  }

  replyTo(error) {
    if (error instanceof LoadError) return sayItCannotLoad(error);
    const isStopped = error instanceof StoppedError;
    if (isStopped && !this.progress) return say(status, "You stopped it before it began.");
    const cause = isStopped
      ? "You stopped it. It did not respond, as happens inside one long built-in call such as"
        + " sum or sorted, so we had to end Python, and there is no report."
      : `${explain(error)} Very deep recursion, or running out of memory, can do that in a browser.`;
    const words = this.progress ? `${cause} Its last progress was: ${this.progress.words}.` : cause;
    return { words, printed: this.progress?.printed, suggestsHome: !isStopped, needsRestart: true };
  }
}

function sayItCannotLoad(error) {
  say(status, `${explain(error)} Check your connection, and try again. What you have typed is still here.`);
}

// This starts Python and imports the kit, while the reader is busy with something else.
function prepare() {
  call("watching", "packages_for", [""], { status }).then(
    () => run || say(status, ""),
    error => error instanceof StoppedError || sayItCannotLoad(error),
  );
}

async function watch() {
  if (run) return;
  setRun(new Run());
  reply.hidden = true;
  isEditing = false;
  status.scrollIntoView({ block: "nearest" });
  const found = await run.watch(program.value, input.value);
  setRun(null);
  if (!found) return;
  say(status, "");
  show(found);
  if (found.needsRestart) {
    endPython();
    prepare();
  }
}

// The buttons are never really disabled, since that would take the keyboard's focus from them.
function setRun(next) {
  run = next;
  counter.textContent = "";
  for (const button of [start, ...examples]) button.setAttribute("aria-disabled", Boolean(run));
  stop.setAttribute("aria-disabled", !run);
}

function show({ html = "", words, printed = "", suggestsHome = false }) {
  const findings = reply.querySelector(".aoc-findings"), output = reply.querySelector(".aoc-printed");
  findings.innerHTML = html; // Python has escaped the reader's text
  if (words) findings.appendChild(document.createElement("p")).textContent = words;
  for (const link of findings.querySelectorAll("a")) link.target = "_blank"; // to keep the script
  findings.querySelectorAll("img").forEach(addZoom); // phone.js defines it
  reply.querySelector(".aoc-home").hidden = !suggestsHome;
  output.hidden = !printed;
  output.lastChild.textContent = printed;
  reply.hidden = false;
  output.lastChild.scrollTop = output.lastChild.scrollHeight;
  if (isEditing) return;
  reply.focus({ preventScroll: true });
  reply.scrollIntoView();
}

async function load(file, field) {
  if (file.size > MOST_FILE_BYTES) return say(status, `${file.name} is over 5 MB, which is too large.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const isUtf16 = bytes[0] === 0xff && bytes[1] === 0xfe; // as PowerShell's ">" writes it
  const text = new TextDecoder(isUtf16 ? "utf-16le" : "utf-8").decode(bytes);
  if (text.includes("\0")) return say(status, `${file.name} is not a text file.`);
  field.value = text;
  say(status, `We have read ${file.name}.`);
}

function tryExample({ dataset }) {
  const isOurs = (field, key) => examples.some(each => each.dataset[key] === field.value);
  const isFree = (field, key) => !field.value.trim() || isOurs(field, key);
  if (run) return;
  if (!(isFree(program, "program") && isFree(input, "input"))) {
    if (!confirm("Replace your program and your input with this example?")) return;
  }
  [program.value, input.value, earlier] = [dataset.program, dataset.input, null];
  watch();
}

for (const field of [program, input]) {
  const chooser = field.nextElementSibling;
  chooser.onclick = () => (chooser.value = ""); // so that an edited file can be chosen again
  chooser.onchange = () => chooser.files.length && load(chooser.files[0], field);
  field.ondrop = event => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    load(event.dataTransfer.files[0], field);
  };
  field.oninput = () => (isEditing = true);
  field.onkeydown = event => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
  };
}
for (const example of examples) example.onclick = () => tryExample(example);
form.onsubmit = event => {
  event.preventDefault();
  watch();
};
stop.onclick = () => run?.stop();
prepare();
