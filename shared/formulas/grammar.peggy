// The input is the tokens of tokens.ts, each followed by one space.
// The rules run from the loosest binding to the tightest, and build the nodes of syntax.ts.
// A quoted name after a rule is what a syntax error says was expected.

{{
  function chain(head, tail) {
    return tail.reduce(
      (left, [operator, right]) => ({ kind: 'binary', operator, left, right, from: left.from, to: right.to }),
      head,
    );
  }
}}

{
  let depth = 0;
  let printall;

  function node(fields) {
    return { ...fields, ...options.spanOf(range()) };
  }
}

Whole = Declaration? Invariant? @Formula Semicolon?

Declaration = Val 'printall ' ': Bool '? '= ' value:Truth '; ' { printall = value; }

// Every way into a deeper formula passes here, so the parser's own stack is bounded.
Formula = Deeper formula:Equivalence? &{ depth--; return formula; } { return formula; }
Deeper = '' { if (++depth > options.maxDepth) error('too deep'); }

Equivalence = head:Implication tail:(Iff Implication)* { return chain(head, tail); }

Implication = head:Disjunction tail:(Implies @Disjunction)* {
  return [head, ...tail].reduceRight((right, left) => chain(left, [['⇒', right]]));
}

Disjunction = head:Conjunction tail:(Or Conjunction)* { return chain(head, tail); }

Conjunction = head:Negation tail:(And Negation)* { return chain(head, tail); }

Negation = nots:'¬ '* operand:(Quantified / Print / Comparison) {
  return nots.reduce((operand) => node({ kind: 'unary', operator: '¬', operand }), operand);
}

Quantified = quantifier:[∀∃] ' ' variables:Variable|1.., ', '| condition:('with ' @Formula)? '. ' body:Formula {
  return variables.reduceRight(
    (body, variable, at) =>
      node({ kind: 'quantified', quantifier, variable, condition: at === variables.length - 1 ? condition : null, body }),
    body,
  );
}

Variable = name:NewName (': ' 'Num ')? { options.variables.add(name); return name; }

Print = value:('printtrace ' { return null; } / 'print ' @Formula) 'in ' body:Formula {
  return node({ kind: 'print', value, body });
}

Comparison = head:Sum tail:(Comparator Sum)* { return chain(head, tail); }

Sum = head:Product tail:(Adder Product)* { return chain(head, tail); }

Product = head:Signed tail:(Multiplier Signed)* { return chain(head, tail); }

Signed = signs:'- '* operand:Primary {
  return signs.reduce((operand) => node({ kind: 'unary', operator: '-', operand }), operand);
}

Primary
  = '( ' formula:Formula ') ' { return node(formula); }
  / operand:('abs ' '( ' @Formula ') ' / Bar @Formula '| ') { return node({ kind: 'unary', operator: 'abs', operand }); }
  / digits:$[0-9]+ ' ' { return node({ kind: 'number', value: Number(digits) }); }
  / value:Truth { return node({ kind: 'truth', value }); }
  / 'printall ' { return node(printall === undefined ? { kind: 'printall' } : { kind: 'truth', value: printall }); }
  / 'no 'i phrase:Phrase { return node(phrase); }
  / list:Name index:(Bracket @Formula '] ')? { return index ? node({ kind: 'element', list, index }) : list; }

Truth = '⊤ ' { return true; } / '⊥ ' { return false; }

Phrase
  = 'dead 'i '- '? ('end 'i / 'ends 'i) { return { kind: 'no-dead-end' }; }
  / 'queen 'i 'on 'i square:Square { return { kind: 'no-queen', square }; }

Name "value" = name:Word prime:"' "? {
  const found = node({ kind: 'name', name: prime ? `${name}'` : name });
  options.names.push(found);
  return found;
}
NewName "variable" = Word
Square "square" = @$[^ ]+ ' '
Word = !(Keyword ' ') @$([a-z_]i [a-z0-9_]i*) ' '
Keyword = 'with' / 'invariant' / 'in' / 'printtrace' / 'printall' / 'print' / 'abs' / 'no'i

Val "value" = 'val '
Invariant "value" = 'invariant '
Bar "value" = '| '

Iff "operator" = @'⇔' ' '
Implies "operator" = '⇒ '
Or "operator" = @'∨' ' '
And "operator" = @'∧' ' '
Comparator "operator" = @[=≠<≤>≥] ' '
Adder "operator" = @[+-] ' '
Multiplier "operator" = @[*/%] ' '
Bracket "operator" = '[ '
Semicolon "operator" = '; '
