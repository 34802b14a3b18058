import { promiseTimeout } from '@vueuse/core';
import { shallowRef, type ShallowRef } from 'vue';
import type { Page } from '@shared/formats/booklet';
import { range } from '@shared/util/lists';
import { ask } from '../../app/bridge';
import { useNotices } from '../../app/notices';
import { useSeries, type Progress } from '../../app/use-series';
import { words } from '../../app/words';

const PAGES_AT_ONCE = 5;

export interface Printing {
  job: Progress;
  /** The pages that have been drawn so far, for the printer to see. */
  sheet: ShallowRef<Page[]>;
  print(pages: Page[], name: string, asPdf: boolean): Promise<void>;
}

/** Prints in steps, so that nothing is saved or sent after Cancel, or after the dialog has closed. */
export function usePrinting(): Printing {
  const job = useSeries();
  const sheet = shallowRef<Page[]>([]);

  async function print(pages: Page[], name: string, asPdf: boolean): Promise<void> {
    const draws = range(Math.ceil(pages.length / PAGES_AT_ONCE)).map((batch) => () => {
      sheet.value = pages.slice(0, (batch + 1) * PAGES_AT_ONCE);
      return null;
    });
    const steps = [...draws, () => ask('page:render', { asPdf })];
    // The pause lets Vue draw, and lets in a click that came while the window was busy.
    const isReady = await job.run(steps, (_, step) =>
      Promise.resolve(step()).finally(() => promiseTimeout(0)),
    );
    const outcome = isReady && (await ask('page:print', { asPdf, name }));
    sheet.value = [];
    if (outcome === 'saved') useNotices().confirm(asPdf ? words.common.saved : words.booklet.sentToPrinter);
    if (outcome === 'in-viewer') useNotices().confirm(words.booklet.sentToViewer);
  }

  return { job, sheet, print };
}
