import { EVENT_ID, SCALAR_STYLE, type Event } from 'js-yaml';
import type { Place } from '../problems';

/** Where everything in a YAML file stands. It is kept as numbers, since the parser's events weigh ten times the text. */
export class Outline {
  /** The keys that a map gives twice, by where the second stands. */
  readonly repeats: { key: string; offset: number }[] = [];
  /** Where each unquoted value of a watched field ends, which is where a comment could begin. */
  readonly plainEnds: number[] = [];
  /** How many parts there would be with every alias written out. */
  size = 0;
  private readonly source: string;
  private readonly types: Uint8Array;
  private readonly starts: Int32Array;
  /** For a scalar, where its text ends. For an alias, the event that it names. */
  private readonly ends: Int32Array;
  /** The event that follows this one and all that is inside it. */
  private readonly followers: Int32Array;
  private readonly children = new Map<number, number[]>();

  constructor(source: string, events: readonly Event[], watched: ReadonlySet<unknown>) {
    this.source = source;
    this.types = new Uint8Array(events.length);
    this.starts = new Int32Array(events.length);
    this.ends = new Int32Array(events.length);
    this.followers = new Int32Array(events.length);
    const anchors = new Map<string, { index: number; size: number }>();
    const open: {
      index: number;
      count: number;
      sizeBefore: number;
      keys?: Set<string>;
      key?: string;
    }[] = [];
    const nameOf = (event: Event): string =>
      'anchorStart' in event && event.anchorStart >= 0
        ? source.slice(event.anchorStart, event.anchorEnd)
        : '';
    events.forEach((event, index) => {
      this.types[index] = event.type;
      this.followers[index] = index + 1;
      if (event.type === EVENT_ID.POP) {
        const closed = open.pop()!;
        this.followers[closed.index] = index + 1;
        anchors.set(nameOf(events[closed.index]!), {
          index: closed.index,
          size: this.size - closed.sizeBefore,
        });
        return;
      }
      const parent = open.at(-1);
      const isKey = parent?.keys !== undefined && parent.count++ % 2 === 0;
      if (event.type === EVENT_ID.ALIAS) {
        const target = anchors.get(nameOf(event));
        this.starts[index] = event.anchorStart - 1;
        this.ends[index] = target?.index ?? index;
        this.size += target?.size ?? 1;
      } else if (event.type === EVENT_ID.SCALAR) {
        const isQuoted =
          event.style === SCALAR_STYLE.SINGLE_QUOTED || event.style === SCALAR_STYLE.DOUBLE_QUOTED;
        // An empty value stands just after its key's colon.
        const emptyAt = event.valueStart < 0 ? source.indexOf(':', this.ends[index - 1]) + 1 : 0;
        this.starts[index] = emptyAt || event.valueStart - Number(isQuoted);
        this.ends[index] = emptyAt || event.valueEnd;
        this.size++;
        if (event.anchorStart >= 0) {
          anchors.set(nameOf(event), { index, size: 1 });
        }
        if (isKey) {
          parent.key = this.keyAt(index);
          if (parent.keys!.size === parent.keys!.add(parent.key).size && parent.key !== '<<') {
            this.repeats.push({ key: parent.key, offset: this.starts[index] });
          }
        } else if (event.style === SCALAR_STYLE.PLAIN && watched.has(parent?.key)) {
          this.plainEnds.push(this.ends[index]);
        }
      } else {
        this.starts[index] = 'start' in event ? event.start : 0;
        open.push({
          index,
          count: 0,
          sizeBefore: this.size++,
          ...(event.type === EVENT_ID.MAPPING && { keys: new Set() }),
        });
      }
    });
  }

  /** Where a part's key or value begins or, if it is missing, the nearest part that holds it. */
  offsetOf(place: Place, part?: 'value'): number {
    // The first event opens the document.
    let node = 1;
    for (const [depth, key] of place.entries()) {
      node = this.types[node] === EVENT_ID.ALIAS ? this.ends[node]! : node;
      const children = this.childrenOf(node);
      const isMap = this.types[node] === EVENT_ID.MAPPING;
      const position = isMap
        ? children.findIndex((child, at) => at % 2 === 0 && this.keyAt(child) === key)
        : Number(key);
      if (children[position] === undefined) {
        break;
      }
      node = children[isMap && (part || depth < place.length - 1) ? position + 1 : position]!;
    }
    return Math.max(0, this.starts[node] ?? 0);
  }

  private keyAt(index: number): string {
    const start = this.starts[index]!;
    const first = this.source[start];
    return this.source.slice(first === '"' || first === "'" ? start + 1 : start, this.ends[index]);
  }

  private childrenOf(node: number): number[] {
    const children = this.children.get(node) ?? [];
    if (!this.children.has(node)) {
      for (
        let child = node + 1;
        child < this.followers[node]! - 1;
        child = this.followers[child]!
      ) {
        children.push(child);
      }
      this.children.set(node, children);
    }
    return children;
  }
}
