import { find, setText } from "./dom.js";

/** Says what went wrong, with a button to try again. */
export function showMessage(title: string, error: unknown, retry: () => void): void {
  setText(find("#message h2"), title);
  setText(find("#message p"), error instanceof Error ? error.message : String(error));
  find("#retry").onclick = retry;
  find("#dismiss").onclick = hideMessage;
  find("#message").hidden = false;
}

export function hideMessage(): void {
  find("#message").hidden = true;
}
