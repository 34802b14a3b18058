import { parseSquareName } from '../board/square';
import { FormulaError, type Mistake, type ReadingFault } from './mistake';
import { parse, unknownName } from './parse';
import { NAMES, type Node, type NodeOf, type Role, type Type } from './syntax';

/** A formula that has been parsed, and whose names and types are sound. */
export interface Formula {
  role: Role;
  root: Node;
  types: Map<Node, Type>;
}

/** Throws a `FormulaError` at the first mistake. */
export function readFormula(role: Role, text: string, size: number): Formula {
  const types = new Map<Node, Type>();
  const variables: string[] = [];

  function refuse(node: Node, fault: ReadingFault): never {
    throw new FormulaError(role, node, fault);
  }

  function expect(wanted: Type, node: Node): Type {
    const found = typeOf(node);
    if (found === wanted) return found;
    return refuse(node, { kind: 'wrong-type', text: text.slice(node.from, node.to), found, wanted });
  }

  function typeOfName(node: NodeOf<'name'>): Type {
    const { name } = node;
    if (variables.includes(name)) return 'number';
    if (NAMES[role].includes(name)) return name.startsWith('q') ? 'list' : 'number';
    return refuse(node, unknownName(role, name, variables));
  }

  function typeOfBinary(node: NodeOf<'binary'>): Type {
    const { operator, left, right } = node;
    if ('∧∨⇒⇔'.includes(operator)) return expect(expect('truth', left), right);
    if ('+-*/%'.includes(operator)) return expect(expect('number', left), right);
    const type = typeOf(left);
    if (type === 'truth') refuse(node, { kind: 'compares-truths' });
    expect('=≠'.includes(operator) ? type : expect('number', left), right);
    return 'truth';
  }

  function infer(node: Node): Type {
    switch (node.kind) {
      case 'number':
      case 'truth':
        return node.kind;
      case 'printall':
        return 'truth';
      case 'name':
        return typeOfName(node);
      case 'element':
        expect('list', node.list);
        return expect('number', node.index);
      case 'unary':
        return expect(node.operator === '¬' ? 'truth' : 'number', node.operand);
      case 'binary':
        return typeOfBinary(node);
      case 'quantified':
        variables.push(node.variable);
        if (node.condition) expect('truth', node.condition);
        expect('truth', node.body);
        variables.pop();
        return 'truth';
      case 'print':
        if (node.value) typeOf(node.value);
        return expect('truth', node.body);
      case 'no-dead-end':
        return role === 'invariant' ? 'truth' : refuse(node, { kind: 'misplaced-dead-end' });
      case 'no-queen':
        if (parseSquareName(node.square)?.every((index) => index < size)) return 'truth';
        return refuse(node, { kind: 'off-board', text: node.square, size });
    }
  }

  function typeOf(node: Node): Type {
    const type = types.get(node) ?? infer(node);
    types.set(node, type);
    return type;
  }

  const root = parse(role, text);
  expect('truth', root);
  return { role, root, types };
}

export function mistakeIn(role: Role, text: string, size: number): Mistake | null {
  try {
    readFormula(role, text, size);
    return null;
  } catch (error) {
    if (error instanceof FormulaError) return error.mistake;
    throw error;
  }
}

export function hasOutput({ types }: Formula): boolean {
  return [...types.keys()].some(({ kind }) => kind === 'print');
}
