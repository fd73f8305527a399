import { describeError } from "../page/message.js";

/** A file of the site. If it does not come, the error has its address and the cause. */
export async function download(path: string): Promise<ArrayBuffer> {
  try {
    const response = await fetch(path, { cache: "no-cache" });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return await response.arrayBuffer();
  } catch (cause) {
    const why = describeError(cause);
    throw new Error(`Could not read ${new URL(path, location.href)}: ${why}.`, { cause });
  }
}

export async function downloadText(path: string): Promise<string> {
  return new TextDecoder().decode(await download(path));
}
