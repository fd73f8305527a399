/** A file of the site. If it does not come, the error has its address and the cause. */
export async function download(path: string): Promise<ArrayBuffer> {
  try {
    const response = await fetch(path);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return await response.arrayBuffer();
  } catch (cause) {
    const why = cause instanceof Error ? cause.message : cause;
    throw new Error(`Could not read ${new URL(path, location.href)}: ${why}.`, { cause });
  }
}
