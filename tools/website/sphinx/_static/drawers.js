// Furo's two drawers are opened by hidden checkboxes, whose labels are the icons.
const DRAWERS = { __navigation: ".sidebar-drawer", __toc: ".toc-drawer" };
const isShown = element => element.getClientRects().length > 0;

for (const [id, selector] of Object.entries(DRAWERS)) {
  const checkbox = document.getElementById(id), drawer = document.querySelector(selector);
  const icons = [...checkbox.labels].filter(label => !label.matches(".overlay"));
  const links = [...drawer.querySelectorAll("a")];
  const announce = () => icons.forEach(icon => (icon.ariaExpanded = checkbox.checked));
  const close = () => checkbox.checked && checkbox.click();
  checkbox.addEventListener("change", announce);
  announce();

  // A label cannot take the keyboard's focus, so make each icon behave as a button.
  for (const icon of icons) {
    Object.assign(icon, { tabIndex: 0, role: "button", ariaLabel: checkbox.ariaLabel });
    icon.addEventListener("keydown", event => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      checkbox.click();
      if (checkbox.checked) links.find(isShown)?.focus({ preventScroll: true });
    });
  }
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !checkbox.checked) return;
    close();
    icons.find(isShown)?.focus({ preventScroll: true });
  });

  // Furo leaves a drawer open over the page when a link in it leads to that same page.
  for (const link of links) link.addEventListener("click", close);
}
