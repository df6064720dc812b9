/** Pages are data. This tells, from the syntax tree, what in one would run. */
import { parse, type Expression, type Program } from 'acorn';

export type Literal = string | number | boolean | null | { [property: string]: string | number };

function programOf(source: string): Program | undefined {
  try {
    return parse(source, { ecmaVersion: 'latest', sourceType: 'module' });
  } catch {
    return undefined;
  }
}

function valueOf(node: Expression): Literal | undefined {
  if (node.type === 'Literal' && !node.regex && !node.bigint) return node.value as Literal;
  if (node.type === 'TemplateLiteral' && node.expressions.length === 0)
    return node.quasis[0]?.value.cooked ?? undefined;
  if (node.type === 'UnaryExpression' && /^[+-]$/.test(node.operator)) {
    const value = valueOf(node.argument);
    return typeof value === 'number' ? Number(node.operator + value) : undefined;
  }
  if (node.type !== 'ObjectExpression') return undefined;
  const entries = node.properties.map((each) => {
    const isPlain = each.type === 'Property' && !each.computed;
    const value = isPlain && valueOf(each.value);
    return isPlain && (typeof value === 'string' || typeof value === 'number')
      ? [each.key.type === 'Identifier' ? each.key.name : valueOf(each.key), value]
      : undefined;
  });
  return entries.every((entry) => entry !== undefined) ? Object.fromEntries(entries) : undefined;
}

/** The value of what stands between braces, or nothing if it is code. Comments alone are `''`. */
export function literalOf(source: string): Literal | undefined {
  if (programOf(source)?.body.length === 0) return '';
  const [statement, more] = programOf(`(${source}\n)`)?.body ?? [];
  return statement?.type === 'ExpressionStatement' && !more
    ? valueOf(statement.expression)
    : undefined;
}

const TAGS = new Set(
  `a abbr address article aside b bdi bdo big blockquote br caption center cite code col colgroup dd
  del details dfn div dl dt em figcaption figure font footer h1 h2 h3 h4 h5 h6 header hr i img ins
  kbd li mark nav ol p pre q rp rt ruby s samp section small span strike strong sub summary sup
  table tbody td tfoot th thead time tr tt u ul var wbr
  svg circle clipPath defs desc ellipse g line linearGradient marker mask path pattern polygon
  polyline radialGradient rect stop symbol text textPath title tspan use
  math mfrac mi mn mo mroot mrow msqrt msub msubsup msup mtext`.split(/\s+/),
);

/** Tags that only mark up text or draw. Any other may run a script, load one, or lead the reader away. */
export const isPlainTag = (name: string): boolean => TAGS.has(name);

/** Handlers, Astro's directives such as `set:html`, and the ways to slip in markup or a request. */
export const isCodeAttribute = (name: string): boolean =>
  /^(on|dangerously|(children|ping|slot|__proto__)$|(?!(xlink|xml|xmlns):).*:)/i.test(name);

/** The URL parser sees through case, spaces and control characters, as a browser does. */
export const isCodeAddress = (address: string): boolean =>
  /^(javascript|vbscript|data|blob):/.test(URL.parse(address)?.protocol ?? '');
