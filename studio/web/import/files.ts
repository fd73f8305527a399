export interface NamedFile {
  /** With the folders that were dropped or chosen. */
  readonly name: string;
  readonly file: File;
}

export function hasFiles(event: React.DragEvent): boolean {
  return event.dataTransfer.types.includes("Files");
}

export function chooseFiles(what: "files" | "folder"): Promise<NamedFile[]> {
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    multiple: true,
    webkitdirectory: what === "folder",
  });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () =>
      resolve(
        [...(input.files ?? [])].map((file) => ({
          name: file.webkitRelativePath || file.name,
          file,
        })),
      );
    input.click();
  });
}

/** Call it during the drop: the browser empties `transfer` afterwards. */
export async function droppedFiles(transfer: DataTransfer): Promise<NamedFile[]> {
  const found = [...transfer.items].map((item) => {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    if (entry) return filesIn(entry);
    return file ? [{ name: file.name, file }] : [];
  });
  return (await Promise.all(found)).flat();
}

async function filesIn(entry: FileSystemEntry): Promise<NamedFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((...settle) =>
      (entry as FileSystemFileEntry).file(...settle),
    );
    return [{ name: entry.fullPath.slice(1), file }];
  }
  if (entry.name.startsWith(".")) return [];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: NamedFile[][] = [];
  // A folder comes in batches, the last of them empty.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...settle) =>
      reader.readEntries(...settle),
    );
    if (batch.length === 0) return files.flat();
    files.push(...(await Promise.all(batch.map(filesIn))));
  }
}
