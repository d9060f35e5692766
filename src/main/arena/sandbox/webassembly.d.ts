/** The part of WebAssembly that the sandbox uses. TypeScript declares it only together with the DOM. */
declare namespace WebAssembly {
  type Module = object
  function compile(bytes: Uint8Array): Promise<Module>
  interface Memory {
    readonly buffer: ArrayBuffer
  }
}
