/** Something that the engine states: a hint's reason, a step of the Lab, a refusal. */
export interface Fact {
  kind: string;
}

/** One whole sentence for each kind of fact. `Context` is what all of them need, such as the board's size. */
export type Sentences<Facts extends Fact, Context = void> = {
  [Each in Facts as Each['kind']]: string | ((fact: Each, context: Context) => string);
};

/** Makes a table of sentences into the function that words any of its facts. */
export function wording<Facts extends Fact, Context = void>(
  sentences: Sentences<Facts, Context>,
): (fact: Facts, context: Context) => string {
  const byKind = sentences as Record<string, string | ((fact: Facts, context: Context) => string)>;
  return (fact, context) => {
    const sentence = byKind[fact.kind];
    return typeof sentence === 'string' ? sentence : sentence(fact, context);
  };
}
