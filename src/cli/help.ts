import type { Command, Options } from './command.ts';

function columns(rows: [string, string][]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}

export function commandHelp(command: Command, options: Options): string {
  const rows = Object.entries(options).map(([name, option]): [string, string] => [
    [
      option.short && `-${option.short},`,
      `--${name}`,
      option.type === 'string' && (option.value ?? 'VALUE'),
    ]
      .filter(Boolean)
      .join(' '),
    option.help,
  ]);
  return [
    `Usage: vademecum ${command.usage}`,
    command.summary,
    command.details,
    `Options:\n${columns(rows)}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function overview(commands: [name: string, command: Command][]): string {
  return [
    'Usage: vademecum COMMAND [--content DIR]',
    `Commands:\n${columns(commands.map(([name, { summary }]) => [name, summary]))}`,
    'A command works on the content folder that --content names, else on the one that you are in,\nelse on the bundled games.',
    'Run "vademecum COMMAND --help" for its options, or "vademecum --version".',
  ].join('\n\n');
}
