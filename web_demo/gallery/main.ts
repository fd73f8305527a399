// Shows the index, or the page that the address names.

import { find, setText } from "../game/dom.js";
import { element } from "./elements.js";
import { showError } from "./message.js";
import type { Listing } from "./page.js";
import { PAGES } from "./pages.js";

const reload = () => location.reload();

function showIndex(): void {
  const cards = PAGES.map(({ id, title, text }) =>
    element("a", { href: `?page=${id}` }, element("h3", {}, title), element("p", {}, text)),
  );
  find("#index").append(element("div", { className: "cards" }, ...cards));
  find("#index").hidden = false;
}

async function showPage(listing: Listing): Promise<void> {
  document.title = `${listing.title} · Sinew`;
  setText(find("#title"), listing.title);
  setText(find("#text"), listing.text);
  setText(find("#source code"), listing.source);
  find<HTMLAnchorElement>("#source").href = `source/${listing.source}.txt`;
  find("#page").hidden = false;
  try {
    const [shell] = await Promise.all([import("./shell.js"), listing.load()]);
    await shell.run(listing, listing.load());
  } catch (error) {
    showError(`Could not open ${listing.title}`, error, reload);
  }
}

window.addEventListener("error", ({ error, message }) => showError("This page has stopped", error ?? message, reload));
window.addEventListener("unhandledrejection", ({ reason }) => showError("Something went wrong", reason, reload));

const id = new URLSearchParams(location.search).get("page");
const listing = PAGES.find((page) => page.id === id);
if (listing) await showPage(listing);
else showIndex();
if (id && !listing) showError("There is no such page", `The gallery has no page '${id}'.`);
document.body.ariaBusy = "false";
