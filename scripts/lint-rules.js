/** Lint rules of our own, for what oxlint's built-in ones can't express. */
export default {
  meta: { name: 'oddjobs' },
  rules: {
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
