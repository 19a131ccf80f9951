import type { JSX } from 'preact';

type Props = {
  children: string;
  accept?: string;
  multiple?: boolean;
  primary?: boolean;
  onFiles: (files: File[]) => void;
};

export function FileButton({ children, accept, multiple, primary, onFiles }: Props): JSX.Element {
  function take(input: HTMLInputElement): void {
    const files = [...(input.files ?? [])];
    // Otherwise the same file could not be chosen twice running.
    input.value = '';
    if (files.length > 0) onFiles(files);
  }
  return (
    <label class={primary ? 'button file primary' : 'button file'}>
      {children}
      <input
        type="file"
        class="sr-only"
        accept={accept}
        multiple={multiple}
        onChange={({ currentTarget }) => take(currentTarget)}
      />
    </label>
  );
}
