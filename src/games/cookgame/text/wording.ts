/** For each code of a union, its words or a way to make them from its values. */
export type Wording<Coded extends { code: string }, Words = string, Extra = void> = {
  [Code in Coded['code']]: Words | ((values: Coded & { code: Code }, extra: Extra) => Words);
};

export function word<Coded extends { code: string }, Words, Extra>(
  wording: Wording<Coded, Words, Extra>,
  coded: Coded,
  extra: Extra,
): Words {
  const entry: unknown = wording[coded.code as Coded['code']];
  return (typeof entry === 'function' ? entry(coded, extra) : entry) as Words;
}
