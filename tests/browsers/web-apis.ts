/** An ESLint rule. eslint-plugin-compat misses `URL.parse`, and every method of an element. */
import type { Rule, Scope } from 'eslint';
import type { Identifier, MemberExpression, Node } from 'estree';
import type { Type } from 'typescript';
import { lacking, WEB_APIS } from './support.ts';

/** A type's name and those of its ancestors, which is where MDN lists a member. */
function namesOf(type: Type): string[] {
  if (type.isUnionOrIntersection()) return type.types.flatMap(namesOf);
  const bound = type.isTypeParameter() ? type.getConstraint() : undefined;
  return [
    type.getSymbol()?.name ?? [],
    ...(bound ? [bound] : (type.getBaseTypes() ?? [])).map(namesOf),
  ].flat();
}

const capitalised = (name: string): string => name.replace(/^./, (first) => first.toUpperCase());

export const webApis: Rule.RuleModule = {
  meta: {
    type: 'problem',
    schema: [{ type: 'array', items: { type: 'string' } }],
    messages: { lacking: '{{name}} is missing from {{browsers}}.' },
  },
  create(context) {
    const allowed: string[] = context.options[0] ?? [];
    const { sourceCode } = context;
    const { program, getTypeAtLocation } = sourceCode.parserServices;
    const globals = new Set<Node>();

    function check(node: Node, owner: string, member?: string): void {
      const name = member ? `${owner}.${member.replace(/_static$/, '')}` : owner;
      const browsers = lacking(member ? WEB_APIS[owner]?.[member] : WEB_APIS[owner]).join(', ');
      if (browsers && !allowed.includes(name))
        context.report({ node, messageId: 'lacking', data: { name, browsers } });
    }

    function checkMember(node: Node, object: Node, member: string): void {
      const global = globals.has(object) ? (object as Identifier).name : undefined;
      if (global) check(node, global, `${member}_static`);
      // The scripts of .astro files have no types, but `document` is a Document.
      const owners = program ? namesOf(getTypeAtLocation(object)) : [capitalised(global ?? '')];
      for (const owner of new Set(owners)) check(node, owner, member);
    }

    return {
      Program(): void {
        const scope = sourceCode.scopeManager.globalScope!;
        const uses: (Scope.Reference & { isValueReference?: boolean })[] = [
          ...scope.through,
          ...scope.variables.flatMap(({ defs, references }) => (defs.length ? [] : references)),
        ];
        for (const { identifier, isValueReference } of uses) {
          if (isValueReference === false) continue;
          const node = identifier as Identifier;
          globals.add(node);
          check(node, node.name);
          if (!WEB_APIS[node.name]) check(node, 'Window', node.name);
        }
      },
      'MemberExpression[computed=false]'({ object, property }: MemberExpression): void {
        checkMember(property, object, (property as Identifier).name);
      },
      VariableDeclarator({ id, init }): void {
        if (id.type !== 'ObjectPattern' || !init) return;
        for (const each of id.properties)
          if (each.type === 'Property' && each.key.type === 'Identifier')
            checkMember(each, init, each.key.name);
      },
    };
  },
};
