// Makes the explorers on a lesson's page live. It knows nothing of any one explorer: it passes
// each touch of a control to bridge.py, and shows the state that comes back.
import { call, explain, say } from "./python.js";

class LiveExplorer {
  touches = []; // those that Python has not been given yet, oldest first
  isBusy = false;
  isAwake = false;

  constructor(root) {
    this.root = root;
    this.status = root.querySelector(".aoc-status");
    this.chart = root.querySelector(".aoc-chart");
    this.controls = [...root.querySelectorAll("[data-kind]")];
    this.controls.forEach((control, number) => this.listenTo(control, number));
    root.querySelector(".aoc-controls").addEventListener("click", () => this.isAwake || this.send());
  }

  listenTo(control, number) {
    const { kind } = control.dataset;
    if (kind === "button") control.onclick = () => this.touch(number, "click");
    else if (kind === "play") control.onclick = () => this.togglePlay(control, number);
    else control.oninput = ({ target }) => this.onInput(control, number, target);
  }

  onInput(control, number, input) {
    const value = input.type === "checkbox" ? input.checked : Number(input.value);
    if (input.type === "range") showReadout(control);
    // Only the latest position of a drag is worth drawing.
    if (this.touches.at(-1)?.[0] === number) this.touches.pop();
    this.touch(number, "set", value);
  }

  togglePlay(button, number) {
    const isPlaying = button.textContent === "Play";
    button.textContent = isPlaying ? "Pause" : "Play";
    this.touch(number, "set", isPlaying);
  }

  touch(number, action, value = false) {
    this.touches.push([number, action, value]);
    this.send();
  }

  // One request is under way at a time, so a quick drag can never build up a queue.
  async send() {
    if (this.isBusy) return;
    this.isBusy = true;
    clearTimeout(this.nextTick);
    const touches = this.touches.splice(0), { puzzle, code } = this.root.dataset;
    try {
      this.show(await call("bridge", "touch", [puzzle, code, touches], this.whileWaiting()));
      this.isAwake = true;
      say(this.status, "");
    } catch (error) {
      if (!this.isAwake) this.touches.unshift(...touches);
      return say(this.status, `${explain(error)} Move a control to try again.`);
    } finally {
      this.isBusy = false;
    }
    if (this.touches.length) this.send();
  }

  whileWaiting() {
    const { status } = this;
    if (this.isAwake) return { status };
    if (!this.chart) return { status, doing: "Starting Python." };
    return { status, doing: "Loading matplotlib, which draws the chart.", packages: ["matplotlib"] };
  }

  show({ diagram, caption, chart, controls }) {
    this.root.querySelector(".aoc-diagram").innerHTML = diagram;
    this.root.querySelector(".aoc-words").textContent = caption;
    if (chart) this.chart.src = chart;
    if (this.touches.length) return; // the reader's hand is ahead of this state
    controls.forEach((state, number) => {
      showControl(this.controls[number], state);
      if (state.kind === "play" && state.value) {
        this.nextTick = setTimeout(() => this.touch(number, "tick"), state.interval);
      }
    });
  }
}

// Python may have changed any control: one slider can set another's range, for example.
function showControl(control, { kind, label, value, min, max }) {
  const input = control.querySelector("input");
  if (kind === "slider") {
    Object.assign(input, { min, max }).value = value;
    showReadout(control);
  }
  else if (kind === "checkbox") input.checked = value;
  else if (kind === "choice") control.querySelectorAll("input")[value].checked = true;
  else if (control.textContent !== label) control.textContent = label;
}

function showReadout(slider) {
  const input = slider.querySelector("input"), readout = slider.querySelector(".aoc-readout");
  const names = JSON.parse(slider.dataset.names);
  if (!readout) return;
  readout.textContent = names[input.value] ?? Number(input.value).toLocaleString("en");
  if (!names.length) readout.style.width = `${Number(input.max).toLocaleString("en").length}ch`;
  input.setAttribute("aria-valuetext", readout.textContent);
}

for (const root of document.querySelectorAll(".aoc-explorer")) new LiveExplorer(root);
