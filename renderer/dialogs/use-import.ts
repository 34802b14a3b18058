import { computed, ref, shallowRef, watch, type ComputedRef, type Ref } from 'vue';
import { decodeText } from '@shared/formats/decode';
import type { ReadProblem } from '@shared/import/facts';
import type { ReadOptions } from '@shared/import/read-boards';
import type { Imported } from '@shared/jobs/handlers/import';
import { LIMITS } from '@shared/util/limits';
import { fail, type Result } from '@shared/util/result';
import { useJob, type Job } from '../app/use-job';
import { words } from '../app/words';
import { useNavigation } from '../stores/navigation';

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

  return { job, text, largeName, options, result, number, areGiven };
}
