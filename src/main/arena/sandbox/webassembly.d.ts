/** The part of WebAssembly that the sandbox uses. TypeScript declares it only together with the DOM. */
declare namespace WebAssembly {
  type Module = object
  function compile(bytes: Uint8Array): Promise<Module>
  class Memory {
    constructor(pages: { initial: number; maximum: number })
    grow(pages: number): number
  }
}
