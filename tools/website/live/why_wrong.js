// The form on the page "Why is my answer wrong?". asking.py writes the replies.
import { call, explain, say } from "./python.js";

const form = document.querySelector(".aoc-ask");
const [input, answer] = form.querySelectorAll("textarea");
const status = form.querySelector(".aoc-status");
const recognised = form.querySelector(".aoc-recognised");
const reply = document.querySelector(".aoc-reply");
const ADVICE = "Check your connection, and ask again. What you have typed is still here.";
let edition = 0; // counts edits and questions, so that a reply to an earlier one is dropped
let latestCall = 0, pause;

// Gives undefined if the call failed.
async function ask(name, values, doing) {
  const thisCall = ++latestCall;
  try {
    const result = await call("asking", name, values, { status, doing });
    if (thisCall === latestCall) say(status, "");
    return result;
  } catch (error) {
    say(status, `${explain(error)} ${ADVICE}`);
  }
}

// A reply is about what the fields held when it was asked for, so it goes when they change.
function dropReply() {
  edition++;
  reply.replaceChildren();
}

async function showReply(name, values, doing) {
  dropReply();
  clearTimeout(pause);
  const askedAt = edition, found = await ask(name, values, doing);
  if (!found || askedAt !== edition) return;
  recognised.textContent = found.puzzle;
  reply.innerHTML = found.html; // asking.py has escaped the reader's text
  reply.scrollIntoView({ block: "nearest" });
}

// This also starts Python, and has it import the puzzle's mistakes before they are needed.
async function recognise() {
  const text = input.value, found = await ask("identify", [text]);
  if (found && text === input.value) recognised.textContent = found.puzzle;
}

form.onsubmit = event => {
  event.preventDefault();
  showReply("ask", [input.value, answer.value], "Trying common bugs on your input.");
};
form.querySelector(".aoc-reveal").onclick = () => showReply("reveal", [input.value], "Solving it.");
answer.onkeydown = event => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  form.requestSubmit();
};
answer.oninput = dropReply;
input.oninput = () => {
  dropReply();
  recognised.textContent = "";
  clearTimeout(pause);
  pause = setTimeout(recognise, 300);
};
recognise();
