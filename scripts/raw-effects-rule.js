// An ESLint rule: a rule has one meaning, so what reads it must read its normal form and not how it was written.

/** Whether TypeScript takes a node for an effect's data. */
function isSpec({ sourceCode }, node) {
  const type = sourceCode.parserServices.getTypeAtLocation(node).getNonNullableType();
  return (type.aliasSymbol ?? type.symbol)?.name === 'EffectSpec';
}

/** Where an effect's name is kept, besides in its data. */
const NAME = /(^|\.)(effect|teacher|(form|effect)\??\.name|definition\??\.type)$/;

export default {
  meta: {
    messages: {
      raw: "Read an effect's normal form (model/form.ts) or its facts (src/facts), and not its written options.",
      named: 'Ask what an effect declares, and not what it is called.',
    },
  },
  create: (context) => ({
    MemberExpression(node) {
      if (isSpec(context, node.object) && node.property.name !== 'type') context.report({ node, messageId: 'raw' });
    },
    ObjectPattern(node) {
      if (isSpec(context, node)) context.report({ node, messageId: 'raw' });
    },
    'BinaryExpression[right.type="Literal"][right.raw=/^\'/]'({ left }) {
      const isName = NAME.test(context.sourceCode.getText(left)) || (left.object && isSpec(context, left.object));
      if (isName) context.report({ node: left, messageId: 'named' });
    },
  }),
};
