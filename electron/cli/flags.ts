import { Argument, InvalidArgumentError, Option, type Command as Program } from 'commander';
import * as z from 'zod';
import { help, helpFor, messages, type CommandName } from '@shared/words/en/command-line';
import { PROGRAM_OPTIONS } from '../library/options';

export interface Command {
  name: CommandName;
  /** A flag for each entry, checked by its schema. */
  flags: z.ZodRawShape;
  /** What follows the name: a board, or any number of values of a list that would otherwise be a flag. */
  operand?: 'board' | 'methods';
  run(flags: never, source: string): Promise<void>;
}

/** The schema of a value that was given, whatever its absence would mean. */
function unwrapped(schema: z.ZodType): z.ZodType {
  return 'innerType' in schema.def ? unwrapped(schema.def.innerType as z.ZodType) : schema;
}

function parsed(schema: z.ZodType, text: string): unknown {
  let value: unknown = text;
  if (schema instanceof z.ZodArray)
    value = text.split(',').map((item) => parsed(schema.element as z.ZodType, item));
  if (schema instanceof z.ZodNumber || schema instanceof z.ZodLiteral)
    value = text.trim() ? Number(text) : NaN;
  const { error } = schema.safeParse(value);
  if (!error) return value;
  if (!(schema instanceof z.ZodNumber)) throw new InvalidArgumentError(error.issues[0].message);
  const { isInt, minValue, maxValue } = schema;
  throw new InvalidArgumentError(isInt ? messages.notWhole(minValue!, maxValue!) : messages.notSeconds);
}

function flagFor(command: CommandName, name: string, schema: z.ZodType): Option {
  const [meaning, placeholder] = helpFor(command, name);
  const flag = new Option(placeholder ? `--${name} <${placeholder}>` : `--${name}`, meaning);
  const given = unwrapped(schema);
  if (given instanceof z.ZodEnum) flag.choices(given.options as string[]);
  else if (placeholder) flag.argParser((text) => parsed(given, text));
  if (schema instanceof z.ZodDefault) return flag.default(schema.def.defaultValue || undefined);
  return flag.makeOptionMandatory(!(schema instanceof z.ZodOptional));
}

export function addCommand(program: Program, { name, flags, operand, run }: Command): void {
  const command = program.command(name).description(help.summary(name));
  command.addHelpText('after', help.examples(name));
  if (operand === 'board') command.argument('<BOARD>', help.board);
  for (const [flag, schema] of Object.entries(flags) as [string, z.ZodType][]) {
    if (flag === operand) {
      const { element } = unwrapped(schema) as z.ZodArray<z.ZodEnum>;
      command.addArgument(
        new Argument('[METHOD...]', helpFor(name, flag)[0]).choices(element.options as string[]),
      );
    } else if (!(flag in PROGRAM_OPTIONS)) command.addOption(flagFor(name, flag, schema));
  }
  command.action(() => {
    const { args } = command;
    const given = { ...command.opts(), methods: args.length > 0 ? args : undefined };
    return run(z.object(flags).parse(given, { jitless: true }) as never, args[0]);
  });
}
