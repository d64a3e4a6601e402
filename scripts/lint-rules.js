const KEY_EVENT = /^key(down|up|press)$/;
const KEY_CODE = /^(Key[A-Z]|(Digit|Numpad)\d|Arrow(Up|Down|Left|Right)|Escape|Shift(Left|Right))$/;
const KEY_NAME = new RegExp(
  [
    /\b(Ctrl|Cmd|Esc|W ?A ?S ?D|[Ss]pace ?bar|[Aa]rrow keys?)\b/,
    /\b([Pp]ress|[Hh]old|[Hh]it|with|or) (Space|Enter|Shift|Tab|Escape|Delete|[B-HJ-Z](?![\w.'’-]))\b/,
    /\(([A-Z]|Space|Enter|Shift|Escape)\)/,
  ]
    .map(({ source }) => source)
    .join('|'),
);

/** Lint rules of our own, for what oxlint's built-in ones can't express. */
export default {
  meta: { name: 'oddjobs' },
  rules: {
    'no-keys': {
      create(context) {
        const reads = (node) =>
          context.report({
            node,
            message: 'Declare an action in controls.ts, and listen to that.',
          });
        const writes = (node) =>
          context.report({ node, message: 'Keys can be rebound. Use KeyHint, hint or fill.' });
        const checkText = (node, text) => {
          if (KEY_EVENT.test(text) || KEY_CODE.test(text)) {
            reads(node);
          } else if (KEY_NAME.test(text)) {
            writes(node);
          }
        };
        return {
          Literal: (node) => typeof node.value === 'string' && checkText(node, node.value),
          TemplateElement: (node) => checkText(node, node.value.raw),
          JSXText: (node) => checkText(node, node.value),
          Identifier: (node) =>
            /^((shift|ctrl|meta|alt)Key|KeyboardEvent)$/.test(node.name) && reads(node),
          JSXOpeningElement: (node) => node.name.name === 'kbd' && writes(node),
          JSXAttribute: (node) =>
            node.name.name.startsWith('onKey') &&
            node.value?.expression?.name !== 'blurOnEnter' &&
            reads(node),
        };
      },
    },
    'no-exponent-operator': {
      create(context) {
        const check = (node) => {
          if (node.operator === '**' || node.operator === '**=') {
            context.report({ node, message: '`**` differs between engines. Use core/maths.' });
          }
        };
        return { BinaryExpression: check, AssignmentExpression: check };
      },
    },
  },
};
