import { isRepeat, type Finish } from '@shared/game/statistics';
import { statisticsFile } from '@shared/game/statistics-file';
import { DEFAULT_SETTINGS, settingsFile, type Settings } from '@shared/settings';
import { openDocument, type Notify } from './document';
import { Library } from './library';
import type { LiveValue } from './live-value';

/** All that the app keeps on disk. Only the settings are read at launch. */
export class Storage {
  readonly library: Library;
  private statistics: Promise<LiveValue<{ finishes: Finish[] }>> | undefined;

  private constructor(
    private readonly dataFolder: string,
    private readonly notify: Notify,
    private readonly settingsDocument: LiveValue<Settings>,
  ) {
    this.library = new Library(dataFolder, notify);
  }

  static async open(dataFolder: string, notify: Notify): Promise<Storage> {
    return new Storage(
      dataFolder,
      notify,
      await openDocument(dataFolder, 'settings', settingsFile, DEFAULT_SETTINGS, notify),
    );
  }

  get settings(): Settings {
    return this.settingsDocument.value;
  }

  updateSettings(change: Partial<Settings>): Promise<void> {
    return this.settingsDocument.set({ ...this.settings, ...change });
  }

  async finishes(): Promise<Finish[]> {
    return (await this.openStatistics()).value.finishes;
  }

  async addFinish(finish: Finish): Promise<Finish[]> {
    const statistics = await this.openStatistics();
    const { finishes } = statistics.value;
    if (!isRepeat(finish, finishes)) await statistics.set({ finishes: [...finishes, finish] });
    return statistics.value.finishes;
  }

  /** Waits for every write. Returns whether all games are on disk. */
  async flush(): Promise<boolean> {
    await Promise.allSettled([
      this.settingsDocument.flush(),
      this.statistics?.then((statistics) => statistics.flush()),
    ]);
    return this.library.flush();
  }

  private openStatistics(): Promise<LiveValue<{ finishes: Finish[] }>> {
    return (this.statistics ??= openDocument(
      this.dataFolder,
      'statistics',
      statisticsFile,
      { finishes: [] },
      this.notify,
    ));
  }
}
