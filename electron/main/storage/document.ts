import type { Notice } from '@shared/ipc';
import type { StoredFormat } from '@shared/stored-format';
import { fileErrorCause } from '../../file-errors';
import { LiveValue } from './live-value';
import { SET_ASIDE_FOLDER, StoredFile } from './stored-file';

export type Notify = (notice: Notice) => void;

/** A single file such as the settings, which falls back on a default and so can never stop the app. */
export async function openDocument<T>(
  dataFolder: string,
  name: string,
  format: StoredFormat<T>,
  fallback: T,
  notify: Notify,
): Promise<LiveValue<T>> {
  const file = new StoredFile(dataFolder, `${name}.json`, format);
  const { value, trouble, isLocked } = await file.load();
  if (trouble)
    notify({
      tone: 'error',
      text: `The ${name} file ${trouble}${isLocked ? ' Changes will not be stored.' : ''}`,
    });

  return new LiveValue(value ?? fallback, async (next) => {
    if (isLocked) return;
    try {
      if (await file.isChangedOutside()) {
        await file.setAside();
        notify({
          tone: 'info',
          text: `Another program changed the ${name} file. Its version is in the data folder under “${SET_ASIDE_FOLDER}”.`,
        });
      }
      await file.write(next);
    } catch (error) {
      throw new Error(`The ${name} could not be saved: ${fileErrorCause(error)}.`, { cause: error });
    }
  });
}
