import { element } from "../elements.js";

/** Adds the style sheet that only these pages need. They work without it. */
export function loadStyle(): Promise<unknown> {
  return new Promise((onload) => {
    document.head.append(
      element("link", { rel: "stylesheet", href: "files.css", onload, onerror: onload }),
    );
  });
}
