import { yamlLanguage } from '@codemirror/lang-yaml';

type SyntaxNode = ReturnType<typeof yamlLanguage.parser.parse>['topNode'];

/** A map of fields in a file. */
export interface Mapping {
  /** Those of its values that are plain, by key. */
  values: Map<string, string>;
  /** Where each key's value stands. */
  spans: Map<string, { from: number; to: number }>;
  /** Where its first key begins. */
  from: number;
  /** It is written between braces. */
  isInline: boolean;
}

/** A key or a plain value in a file, without its quotes. */
export interface Scalar {
  text: string;
  from: number;
  /** The keys that lead to it, outermost first. A key is not among its own. */
  keys: string[];
  /** The maps that hold it, outermost first. */
  owners: Mapping[];
  isKey: boolean;
  /** For a key whose value is a map. */
  value?: Mapping | undefined;
}

/** Every scalar of a YAML or JSON file, with its place, so that an edit can leave the rest as typed. */
export function listScalars(source: string): Scalar[] {
  const scalars: Scalar[] = [];

  function read({ name, from, to }: SyntaxNode): Pick<Scalar, 'text' | 'from'> {
    const quote = name === 'QuotedLiteral' ? 1 : 0;
    return { text: source.slice(from + quote, to - quote), from: from + quote };
  }

  function visitMapping(node: SyntaxNode, keys: string[], outer: Mapping[]): Mapping {
    const pairs = node.getChildren('Pair');
    const mapping: Mapping = {
      values: new Map(),
      spans: new Map(),
      from: pairs[0]?.from ?? node.from,
      isInline: node.name === 'FlowMapping',
    };
    const owners = [...outer, mapping];
    for (const pair of pairs) {
      const keyNode = pair.getChild('Key')?.firstChild;
      const value = pair.lastChild;
      if (keyNode && value) {
        const key = read(keyNode);
        mapping.spans.set(key.text, { from: value.from, to: value.to });
        if (/^(Quoted)?Literal$/.test(value.name)) {
          mapping.values.set(key.text, read(value).text);
        }
        scalars.push({
          ...key,
          keys,
          owners,
          isKey: true,
          value: visit(value, [...keys, key.text], owners),
        });
      }
    }
    return mapping;
  }

  function visit(node: SyntaxNode, keys: string[], owners: Mapping[]): Mapping | undefined {
    if (node.name.endsWith('Mapping')) {
      return visitMapping(node, keys, owners);
    }
    if (/^(Literal|QuotedLiteral|BlockLiteralContent)$/.test(node.name)) {
      scalars.push({ ...read(node), keys, owners, isKey: false });
    }
    let mapping;
    for (let child = node.firstChild; child; child = child.nextSibling) {
      mapping = visit(child, keys, owners);
    }
    return node.name === 'Anchored' ? mapping : undefined;
  }

  const top = yamlLanguage.parser.parse(source).topNode;
  // A file that is a bare list holds events.
  const isList = top.getChild('Document')?.lastChild?.name.endsWith('Sequence');
  visit(top, isList ? ['events'] : [], []);
  return scalars;
}
