// Has the compiler spell out each type that the library exports. Its usual declarations would import the schemas
// that the options come from, and a program would need Zod to read them.
import { readFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import ts from 'typescript';
import { helpFor } from '../shared/words/en/command-line';

/** Under version control, so that a copy which has not been built yet has its types. */
export const DECLARATIONS = 'build/library.d.mts';
const ENTRY = 'electron/library/index.ts';
const HEADING = `// Written by \`npm run build\` from ${ENTRY}. Do not edit it by hand.`;

function comment(text: string): string {
  return text ? `/** ${text.replaceAll('\n', ' ')} */\n` : '';
}

/** An option's comment is its flag's help. `CountOptions` are those of the command `count`. */
function optionComment(typeName: string, option: string): string {
  const [meaning] = helpFor(typeName.replace('Options', '').toLowerCase(), option);
  return meaning && `${meaning[0].toUpperCase()}${meaning.slice(1)}.`;
}

class Printer {
  private readonly names = new Map<ts.Type, string>();

  constructor(
    private readonly checker: ts.TypeChecker,
    private readonly exported: Map<string, ts.Symbol>,
  ) {
    for (const [name, symbol] of exported)
      if (symbol.flags & ts.SymbolFlags.Type) this.names.set(checker.getDeclaredTypeOfSymbol(symbol), name);
  }

  declarations(): string[] {
    return [...this.exported].map(([name, symbol]) => this.declaration(name, symbol));
  }

  private docs(of: ts.Symbol | ts.Signature): string {
    return ts.displayPartsToString(of.getDocumentationComment(this.checker));
  }

  private declaration(name: string, symbol: ts.Symbol): string {
    const { checker } = this;
    const docs = comment(this.docs(symbol));
    if (symbol.flags & ts.SymbolFlags.Class) {
      const [create] = checker.getTypeOfSymbol(symbol).getConstructSignatures();
      const fields = checker.getDeclaredTypeOfSymbol(symbol).getProperties();
      const own = fields.filter((field) => ts.isParameter(field.valueDeclaration!));
      return `${docs}export class ${name} extends Error {
        constructor(${this.parameters(create)});
        ${own.map((field) => `readonly ${this.field(field)}`).join('\n')} }`;
    }
    if (symbol.flags & ts.SymbolFlags.Type) {
      const type = checker.getDeclaredTypeOfSymbol(symbol);
      const body = this.spelledOut(type, name);
      return `${docs}export ${!type.isUnion() && body.startsWith('{') ? `interface ${name}` : `type ${name} =`} ${body}`;
    }
    const overload = (call: ts.Signature): string =>
      `${comment(this.docs(call)) || docs}export function ${name}(${this.parameters(call)}): ${this.type(call.getReturnType())};`;
    return checker.getTypeOfSymbol(symbol).getCallSignatures().map(overload).join('\n');
  }

  private parameters({ parameters }: ts.Signature): string {
    const parameter = (symbol: ts.Symbol): string =>
      this.named(
        symbol,
        this.checker.isOptionalParameter(symbol.valueDeclaration as ts.ParameterDeclaration),
      );
    return parameters.map(parameter).join(', ');
  }

  private field(symbol: ts.Symbol, owner = ''): string {
    const isInSchema = symbol.declarations?.some((node) => ts.isObjectLiteralExpression(node.parent));
    const docs = this.docs(symbol) || (isInSchema ? optionComment(owner, symbol.name) : '');
    return `${comment(docs)}${this.named(symbol, Boolean(symbol.flags & ts.SymbolFlags.Optional))};`;
  }

  private named(symbol: ts.Symbol, isOptional: boolean): string {
    const type = this.checker.getTypeOfSymbol(symbol);
    const name = /^\w+$/.test(symbol.name) ? symbol.name : JSON.stringify(symbol.name);
    if (!isOptional || !type.isUnion()) return `${name}${isOptional ? '?' : ''}: ${this.type(type)}`;
    return `${name}?: ${this.union(type.types.filter(({ flags }) => !(flags & ts.TypeFlags.Undefined)))}`;
  }

  /** The compiler flattens unions, so the exported ones are found again by their members, largest first. */
  private union(members: ts.Type[], own?: ts.Type): string {
    const unions = [...this.names.keys()].filter(
      (type): type is ts.UnionType => type !== own && type.isUnion(),
    );
    const parts: string[] = [];
    for (const union of unions.sort((a, b) => b.types.length - a.types.length)) {
      if (!union.types.every((type) => members.includes(type))) continue;
      parts.push(this.type(union));
      members = members.filter((type) => !union.types.includes(type));
    }
    const texts = members.map((type) => `(${this.type(type)})`.replace(/^\((true|false)\)$/, '$1'));
    return [...parts, ...texts.sort()].join(' | ').replace('false | true', 'boolean');
  }

  private type(type: ts.Type): string {
    return this.names.get(type) ?? this.spelledOut(type);
  }

  private spelledOut(type: ts.Type, name = ''): string {
    const { checker } = this;
    if (type.isUnion()) return this.union(type.types, type);
    if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))) return checker.typeToString(type);

    const { typeArguments = [], target } = type as ts.TypeReference;
    const items = typeArguments.map((each) => this.type(each));
    if (checker.isArrayType(type)) return `(${items[0]})[]`;
    if (checker.isTupleType(type)) {
      const labels = (target as ts.TupleType).labeledElementDeclarations;
      return `[${items.map((item, at) => (labels?.[at] ? `${labels[at].name.getText()}: ${item}` : item)).join()}]`;
    }
    const [call] = type.getCallSignatures();
    if (call) return `(${this.parameters(call)}) => ${this.type(call.getReturnType())}`;
    // A built-in type, such as Promise or AbortSignal.
    const source = type.symbol?.declarations?.[0].getSourceFile().fileName ?? '';
    if (type.symbol?.flags & ts.SymbolFlags.Interface && source.includes('/node_modules/'))
      return /^(Promise|AsyncGenerator)$/.test(type.symbol.name)
        ? `${type.symbol.name}<${items.slice(0, 2).join()}>`
        : type.symbol.name;

    const bases = type.isIntersection() ? type.types.filter((part) => this.names.has(part)) : [];
    const own = type.getProperties().filter((field) => !bases.some((base) => base.getProperty(field.name)));
    // Sorted, because the compiler's own order changes with edits elsewhere.
    const fields = own.sort((a, b) => (a.name < b.name ? -1 : 1)).map((field) => this.field(field, name));
    const rest = type.getStringIndexType();
    return `${bases.map((base) => `${this.type(base)} & `).join('')}{\n${fields.join('\n')}${rest ? `\n[field: string]: ${this.type(rest)};` : ''}\n}`;
  }
}

export async function libraryDeclarations(): Promise<string> {
  const { config } = ts.readConfigFile('tsconfig.json', (path) => readFileSync(path, 'utf8'));
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
  const program = ts.createProgram([ENTRY], options);
  const checker = program.getTypeChecker();
  const exported = checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(ENTRY)!)!)
    .map((symbol) => [symbol.name, checker.getAliasedSymbol(symbol)] as const);
  const text = [HEADING, ...new Printer(checker, new Map(exported)).declarations()].join('\n\n');
  return format(text, { ...(await resolveConfig(DECLARATIONS)), filepath: DECLARATIONS });
}
