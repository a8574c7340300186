// Furo leaves a drawer open over the page when a link in it leads to that same page.
for (const link of document.querySelectorAll(".sidebar-drawer a, .toc-drawer a")) {
  link.addEventListener("click", () => {
    for (const toggle of document.querySelectorAll(".sidebar-toggle")) toggle.checked = false;
  });
}
