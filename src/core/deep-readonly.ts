/** A value that may be read at any depth, and written at none. */
export type DeepReadonly<Value> = unknown extends Value
  ? Value
  : Value extends string | number | boolean | ((...parameters: never[]) => unknown)
    ? Value
    : Value extends ArrayBufferView
      ? Readonly<Value>
      : Value extends ReadonlyMap<infer Key, infer Item>
        ? ReadonlyMap<DeepReadonly<Key>, DeepReadonly<Item>>
        : Value extends ReadonlySet<infer Item>
          ? ReadonlySet<DeepReadonly<Item>>
          : { readonly [Key in keyof Value]: DeepReadonly<Value[Key]> };
