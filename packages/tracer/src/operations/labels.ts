// Says what a query or a call asks for, with every value taken out.

const MAX_SQL_READ = 4000;
const MAX_LABEL_LENGTH = 200;
/** A longer statement loses its list of columns first. */
const SHORT_SQL_LENGTH = 80;

function buildSqlTokens(lineComment: string): RegExp {
  return new RegExp(
    [
      new RegExp(`(?<comment>(?:${lineComment}).*|/\\*[^]*?(?:\\*/|$))`),
      // Dialects disagree on whether a backslash escapes a quote, so such a string is taken to run to the end.
      /(?<quoted>"(?:[^"\\]|"")*")|'(?:[^'\\]|'')*'|['"][^]*/,
      /\$(?<tag>(?:[a-z_\P{ASCII}][\w\P{ASCII}]*)?)\$[^]*?(?:\$\k<tag>\$|$)/u,
      /(?<name>`[^`]*`|[a-z_$\P{ASCII}][\w$\P{ASCII}]*)/u,
      /\.?\d[\w.]*/,
    ]
      .map(({ source }) => source)
      .join('|'),
    'giu',
  );
}

const SQL_TOKENS = buildSqlTokens('--');
/** Elsewhere `#` is an operator, or begins a name. */
const MYSQL_TOKENS = buildSqlTokens('--|#');

function clip(label: string): string {
  return label.length > MAX_LABEL_LENGTH ? `${label.slice(0, MAX_LABEL_LENGTH - 1)}…` : label;
}

/**
 * Literals become `?`. Double quotes hold a name in PostgreSQL, and may hold a value elsewhere.
 * `system` is the database's name in OpenTelemetry.
 */
export function sqlLabel(sql: string, system: string): string {
  const text = sql
    .slice(0, MAX_SQL_READ)
    .replace(system === 'mysql' || system === 'mariadb' ? MYSQL_TOKENS : SQL_TOKENS, (token, ...rest) => {
      const { comment, quoted, name } = rest.at(-1) as Record<string, string | undefined>;
      return comment ? ' ' : name || (quoted && system === 'postgresql') ? token : '?';
    })
    .replace(/\s+/g, ' ')
    .replace(/\?(?: ?, ?\?)+/g, '?, …')
    .replace(/^ | ?;? ?$/g, '');
  return clip(text.length > SHORT_SQL_LENGTH ? text.replace(/^(select) .*? (from) /i, '$1 … $2 ') : text);
}

/** Such as `orders`, `line-items`, `getUser`, `index.json` or `v2`. */
const PLAIN_SEGMENT = /^(?:(?:[a-z]{1,20}(?:[-_.]?[A-Za-z][a-z]{1,15}){0,3})?|v\d{1,2})$/;
const LONGEST_SEGMENT = 24;

/** It has no query and no credentials. A part of the path that is no plain word may be an id or a token. */
export function httpLabel(method: string, address: string): string {
  const url = URL.parse(address);
  if (url === null) return method;
  const path = url.pathname.replace(/[^/]+/g, (part) =>
    part.length <= LONGEST_SEGMENT && PLAIN_SEGMENT.test(part) ? part : '…',
  );
  return clip(`${method} ${url.origin}${path}`);
}

/** A key is a value too, so only the command is named. */
export function commandLabel(system: string, command: string): string {
  return clip(`${system} ${command.toUpperCase()}`);
}

const SQL_SYSTEMS = /sql|postgres|mariadb|oracle|db2|cockroach|cassandra|clickhouse|redshift/;

/** From the attributes of a client span, by OpenTelemetry's present names or its earlier ones. */
export function spanLabel(attributes: Readonly<Record<string, unknown>>): string | undefined {
  const read = (...names: string[]): string | undefined =>
    names.map((name) => attributes[name]).find((value) => typeof value === 'string');
  const system = read('db.system.name', 'db.system');
  if (system !== undefined) {
    const statement = read('db.query.text', 'db.statement');
    if (statement !== undefined && SQL_SYSTEMS.test(system)) return sqlLabel(statement, system);
    const command = read('db.operation.name', 'db.operation') ?? /^[a-z]+\b/i.exec(statement ?? '')?.[0];
    const collection = read('db.collection.name', 'db.mongodb.collection');
    return command && [commandLabel(system, command), collection].filter(Boolean).join(' ');
  }
  const url = read('url.full', 'http.url');
  if (url !== undefined) return httpLabel(read('http.request.method', 'http.method') ?? 'HTTP', url);
  const method = read('rpc.method');
  return method && clip([read('rpc.service'), method].filter(Boolean).join('/'));
}
