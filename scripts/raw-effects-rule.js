// An ESLint rule: a rule has one meaning, so what reads it must read its normal form and not how it was written.

/** Whether TypeScript takes a node for an effect's data. */
function isSpec({ sourceCode }, node) {
  const type = sourceCode.parserServices.getTypeAtLocation(node).getNonNullableType();
  return (type.aliasSymbol ?? type.symbol)?.name === 'EffectSpec';
}

/** The fields that hold an effect's name wherever they stand, and the owners of a `type` that is one. */
const NAME = ':matches(MemberExpression[property.name=/^(effect|teacher)$/], Identifier[name=/^(effect|teacher)$/])';
const OWNER = '/^(definition|spec|options|effect)$/';
const TYPE = `MemberExpression[property.name="type"]:matches([object.name=${OWNER}], [object.property.name=${OWNER}])`;

export default {
  meta: {
    messages: {
      raw: "Read an effect's normal form (model/form.ts) or its facts (src/facts), and not its written options.",
      named: "Ask what an effect declares, and not what it is called.",
    },
  },
  create: (context) => ({
    MemberExpression(node) {
      if (isSpec(context, node.object) && node.property.name !== 'type') context.report({ node, messageId: 'raw' });
    },
    ObjectPattern(node) {
      if (isSpec(context, node)) context.report({ node, messageId: 'raw' });
    },
    [`BinaryExpression[right.type="Literal"][right.value=/./] > :matches(${NAME}, ${TYPE}).left`](node) {
      context.report({ node, messageId: 'named' });
    },
  }),
};
