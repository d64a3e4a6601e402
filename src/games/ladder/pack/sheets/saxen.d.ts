declare module 'saxen' {
  type Decode = (text: string) => string;

  export class Parser {
    on(
      hook: 'openTag',
      listener: (
        name: string,
        readAttributes: () => Record<string, string>,
        decode: Decode,
      ) => void,
    ): void;
    on(hook: 'text', listener: (text: string, decode: Decode) => void): void;
    on(hook: 'closeTag', listener: (name: string) => void): void;
    parse(xml: string): void;
  }
}
