declare module 'virtual:kernel' {
  /** A script that declares `kernel`, with the exports of src/features/notebook/kernel/serve.ts. */
  const code: string;
  export default code;
}

declare module 'virtual:library-names' {
  const names: import('./libraryNames.ts').LibraryName[];
  export default names;
}
