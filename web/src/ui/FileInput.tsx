import "./FileInput.css";

/** It forgets its file when it is opened, so that the same one can be chosen again once it is mended. */
export function FileInput({ accept, onFile }: { accept: string; onFile: (file: File | undefined) => void }) {
  return (
    <input
      required
      type="file"
      className="file-input"
      aria-label="File"
      accept={accept}
      onClick={(event) => (event.currentTarget.value = "")}
      onChange={(event) => onFile(event.currentTarget.files?.[0])}
    />
  );
}
