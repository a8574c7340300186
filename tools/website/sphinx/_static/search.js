// A search result quotes the passage that matches best, and its link scrolls to that passage.
// Nothing inside `.no-search` is quoted or scrolled to; see _extensions/folds.py.

const PASSAGES = "[role=main] :is(h1, h2, h3, h4, p, dt, .aoc-line):not(.no-search *)";
const textOf = passage => passage.textContent.toLowerCase();
const wordsIn = text => text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];

// Sphinx finds "merges" for "merging", so a word loses letters until the page has it.
function shortenedToFit(word, text) {
  for (let length = word.length; length >= 3; length--) {
    if (text.includes(word.slice(0, length))) return word.slice(0, length);
  }
  return word;
}

// A whole word counts for more than a part of one, and the words in a row count for most.
function score(passage, words) {
  const text = textOf(passage), whole = wordsIn(text);
  const found = words.filter(word => text.includes(word));
  const foundWhole = words.filter(word => whole.includes(word));
  return 2 * found.length + foundWhole.length + (text.includes(words.join(" ")) ? 1 : 0);
}

function bestMatch(page, query) {
  const passages = [...page.querySelectorAll(PASSAGES)];
  const text = passages.map(textOf).join(" ");
  const words = wordsIn(query).map(word => shortenedToFit(word, text));
  const scores = passages.map(passage => score(passage, words));
  return { words, passage: passages[scores.indexOf(Math.max(1, ...scores))] };
}

function improveResults(results) {
  const typed = new URLSearchParams(location.search).get("q") ?? "";
  const ignored = new Set(stopwords); // These are Sphinx's common words, such as "the".
  const query = wordsIn(typed).filter(word => !ignored.has(word)).join(" ");

  // Sphinx cuts each result's quotation out of the text that this returns.
  Search.htmlToText = (html, anchor) => {
    const page = new DOMParser().parseFromString(html, "text/html");
    page.querySelectorAll(".no-search, .headerlink, script, style").forEach(part => part.remove());
    const quoted = anchor ? page.getElementById(anchor.slice(1)) : bestMatch(page, query).passage;
    return quoted?.textContent ?? page.querySelector("h1").textContent;
  };
  new MutationObserver(() => {
    for (const link of results.querySelectorAll("li > a:not([href*='?'])")) {
      link.search = new URLSearchParams({ highlight: query });
    }
  }).observe(results, { childList: true, subtree: true });
}

function showMatch(query) {
  const { words, passage } = bestMatch(document, query);
  localStorage.setItem("sphinx_highlight_terms", words.join(" ")); // Sphinx highlights these.
  const target = document.getElementById(location.hash.slice(1)) ?? passage;
  const block = target === passage ? "center" : "start";
  // Until the pictures have loaded, they may still push the passage down the page.
  addEventListener("load", () => target?.scrollIntoView({ block, behavior: "instant" }));
}

// Sphinx's highlight would paint black bars over a picture's text, and can break a style sheet.
addEventListener("DOMContentLoaded", () => {
  for (const part of document.querySelectorAll("svg *, style, script")) {
    part.classList.add("nohighlight");
  }
});

const searchResults = document.getElementById("search-results");
const searchedFor = new URLSearchParams(location.search).get("highlight");
if (searchResults) improveResults(searchResults);
else if (searchedFor) showMatch(searchedFor);
