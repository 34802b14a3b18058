import { isDeepStrictEqual } from 'node:util';
import type { Settings } from '@shared/app/settings';
import { NO_HELP, pooled, type PuzzleRecord } from '@shared/game/help';
import { mergeGameFinishes } from '@shared/game/merge-finishes';
import { withFinish, type Finish } from '@shared/game/statistics';
import { Collections } from './collections';
import { Document, HELP, SETTINGS, STATISTICS } from './document';
import { Library } from './library';
import type { Notify } from './notify';
import { UnsavedList } from './unsaved-list';

/** All that the app keeps on disk. Only the settings are read before the window opens. */
export class Storage {
  readonly library: Library;
  readonly collections: Collections;
  private statistics: Promise<Document<{ finishes: Finish[] }>> | undefined;
  private help: Promise<Document<{ puzzles: PuzzleRecord[] }>> | undefined;

  private constructor(
    private readonly dataFolder: string,
    private readonly notify: Notify,
    readonly unsaved: UnsavedList,
    private readonly settingsDocument: Document<Settings>,
  ) {
    this.library = new Library(dataFolder, notify, unsaved);
    this.collections = new Collections(dataFolder, notify, unsaved);
  }

  static async open(dataFolder: string, notify: Notify): Promise<Storage> {
    const unsaved = new UnsavedList();
    const settings = await new Document(dataFolder, SETTINGS, notify, unsaved).open();
    return new Storage(dataFolder, notify, unsaved, settings);
  }

  get settings(): Settings {
    return this.settingsDocument.live.value;
  }

  async updateSettings(change: Partial<Settings>): Promise<void> {
    await this.settingsDocument.live.set({ ...this.settings, ...change });
  }

  /** What the statistics file holds. It reads no game, so it is quick enough for the launch. */
  storedFinishes(): Promise<Finish[]> {
    return this.updateFinishes((finishes) => finishes);
  }

  /** The same, once every won game in the library has been counted. */
  async finishes(): Promise<Finish[]> {
    const fromGames = await this.library.finishes();
    return this.updateFinishes((finishes) => mergeGameFinishes(finishes, fromGames));
  }

  async addFinish(finish: Finish): Promise<Finish[]> {
    await this.finishes();
    return this.updateFinishes((finishes) => withFinish(finishes, finish));
  }

  /** Adds what one game knows of its puzzle, and gives what all its games know. It does not wait for the disk. */
  async poolHelp(game: PuzzleRecord): Promise<PuzzleRecord> {
    this.help ??= new Document(this.dataFolder, HELP, this.notify, this.unsaved).open();
    const { live } = await this.help;
    const known = live.value.puzzles.find(({ key }) => key === game.key);
    const record = pooled(known, game);
    const unplayedFreeBoard = { ...NO_HELP, key: game.key, originalId: game.key, elapsedMs: 0 };
    if (!isDeepStrictEqual(record, known ?? unplayedFreeBoard))
      void live.set({ puzzles: [...live.value.puzzles.filter((each) => each !== known), record] });
    return record;
  }

  /** Waits for every write, and tries the failed ones again. What fails once more is left in `unsaved`. */
  async flush(): Promise<void> {
    await Promise.all([
      this.settingsDocument.live.flush(),
      this.statistics?.then(({ live }) => live.flush()),
      this.help?.then(({ live }) => live.flush()),
      this.library.flush(),
      this.collections.flush(),
    ]);
  }

  private async updateFinishes(update: (finishes: Finish[]) => Finish[]): Promise<Finish[]> {
    this.statistics ??= new Document(this.dataFolder, STATISTICS, this.notify, this.unsaved).open();
    const statistics = await this.statistics;
    await statistics.refresh();
    const { live } = statistics;
    const finishes = update(live.value.finishes);
    if (finishes !== live.value.finishes) await live.set({ finishes });
    return live.value.finishes;
  }
}
