import { computed, ref, shallowRef, watch, watchPostEffect, type ComputedRef, type Ref } from 'vue';
import { withQueensGiven } from '@shared/board/puzzle';
import { decodeText } from '@shared/formats/decode';
import { entryOf, type Entry } from '@shared/game/collection';
import { nameSchema } from '@shared/game/schema';
import type { ReadProblem } from '@shared/import/facts';
import type { Reading, ReadOptions } from '@shared/import/read-boards';
import type { Imported } from '@shared/jobs/handlers/import';
import { LIMITS } from '@shared/util/limits';
import { fail, type Result } from '@shared/util/result';
import { useJob, type Job } from '../app/use-job';
import { words } from '../app/words';
import { useNavigation } from '../stores/navigation';
import { useOpenedFiles } from '../stores/opened-files';

/** A text box with more than this in it makes the window slow. */
const SHOWN_LENGTH = 50_000;

export interface Import {
  job: Job;
  text: Ref<string>;
  /** What the input is called, when it is too long for the text box. */
  largeName: ComputedRef<string | null>;
  options: Ref<ReadOptions>;
  /** Undefined while there is no text. */
  result: Ref<Result<Imported, ReadProblem> | undefined>;
  /** Which of the readings is chosen, from 1. */
  number: Ref<number>;
  areGiven: Ref<boolean>;
}

export function entriesOf(readings: Reading[], areGiven = false): Entry[] {
  return readings.map(({ board, id, title, colours }) =>
    entryOf(areGiven ? withQueensGiven(board) : board, {
      name: nameSchema.safeParse(title).data ?? nameSchema.safeParse(id).data,
      colours,
    }),
  );
}

/** Reads whatever was pasted, dropped or typed, in a utility process, each time it or its options change. */
export function useImport(): Import {
  const navigation = useNavigation();
  const job = useJob();
  const options = shallowRef<ReadOptions>({});
  const result: Import['result'] = shallowRef();
  const [number, areGiven] = [ref(1), ref(false)];

  const largeName = computed(() =>
    navigation.incoming && navigation.incoming.input.length > SHOWN_LENGTH ? navigation.incoming.name : null,
  );
  const text = computed({
    get() {
      return largeName.value ? '' : decodeText(navigation.incoming?.input ?? '');
    },
    set: (input: string) =>
      (navigation.incoming = input ? { name: words.exchange.import.typed, input } : null),
  });

  async function read(asked: ReadOptions): Promise<void> {
    const input = navigation.incoming?.input as string | Uint8Array<ArrayBuffer> | undefined;
    job.cancel();
    const isTooLarge = input && input.length > LIMITS.fileBytes;
    const answer = isTooLarge
      ? fail({ kind: 'too-many-bytes' })
      : input === undefined
        ? undefined
        : await job.run({ type: 'import', input, options: asked });
    // Every change makes new options, so this read has been replaced if they differ.
    if (asked !== options.value) return;
    result.value = answer;
    number.value = Math.min(number.value, answer?.ok ? answer.value.readings.length : 1);
  }

  // A new text starts from no assumptions, and resetting them is what reads it. Typing keeps the format.
  watch(
    () => navigation.incoming,
    (incoming) => {
      options.value =
        !incoming || incoming.name === words.exchange.import.typed ? { from: options.value.from } : {};
      [number.value, areGiven.value] = [1, false];
    },
  );
  watch(options, read, { immediate: true });

  // What is settled here is what goes into a collection.
  const { texts } = useOpenedFiles();
  watchPostEffect(() => {
    const [file, found] = [navigation.incoming, result.value];
    if (!file || job.isRunning) return;
    const readings = found?.ok && job.state === 'done' ? found.value.readings : null;
    if (!readings || readings.some(({ question }) => question)) texts.delete(file);
    else texts.set(file, entriesOf(readings, areGiven.value));
  });

  return { job, text, largeName, options, result, number, areGiven };
}
