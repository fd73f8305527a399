// Shows an example's source over the page.

import { find, setText } from "../game/dom.js";
import { element } from "./elements.js";
import { showError } from "./message.js";

const KEYWORDS =
  "auto await bool char class const constexpr double else export float for function if import int let namespace new return struct using void while";

/** A group's name is its class. Whatever else there is comes as a word or a character. */
const TOKENS = new RegExp(
  [
    /(?<comment>\/\/.*)/.source,
    /(?<text>"(?:\\.|[^"\\\n])*")/.source,
    /(?<number>\d[\d.]*(?:e-?\d+)?f?)/.source,
    `(?<word>(?:#include|${KEYWORDS.replaceAll(" ", "|")})\\b)`,
    /\w+|\W/.source,
  ].join("|"),
  "g",
);

function highlight(code: string): (HTMLElement | string)[] {
  return Array.from(code.matchAll(TOKENS), ({ 0: token, groups = {} }) => {
    const className = Object.keys(groups).find((kind) => groups[kind] !== undefined);
    return className ? element("span", { className }, token) : token;
  });
}

async function showSource(path: string, url: string): Promise<void> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`The server answered ${response.status} for ${url}.`);
    find("#listing pre").replaceChildren(...highlight(await response.text()));
    setText(find("#listing h2"), path);
    find<HTMLDialogElement>("#listing").showModal();
  } catch (error) {
    showError(`Could not fetch ${path}`, error, () => showSource(path, url));
  }
}

/** The link leads to the plain text, for a new tab or to save. A plain click shows it in colour. */
export function linkToSource(link: HTMLAnchorElement, path: string): void {
  link.href = `source/${path}.txt`;
  setText(find("code", link), path);
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    showSource(path, link.href);
  });
}
