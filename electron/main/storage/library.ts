import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import {
  applyChange,
  isUntouched,
  summarise,
  type Game,
  type GameChange,
  type GameSummary,
} from '@shared/game/game';
import { historyProblem } from '@shared/game/schema';
import type { OpenGame } from '@shared/ipc';
import { LIMITS } from '@shared/limits';
import { fileErrorCause } from '../../file-errors';
import type { Notify } from './document';
import { GameFolder } from './game-folder';
import { LiveValue } from './live-value';
import { moveFile, SET_ASIDE_FOLDER, type StoredFile } from './stored-file';

function withSuffix(name: string, suffix: string): string {
  return name.slice(0, LIMITS.nameLength - suffix.length).toWellFormed() + suffix;
}

/** The player's games. The current one, and any that could not be written yet, are held in memory. */
export class Library {
  private readonly folder: GameFolder;
  private readonly held = new Map<string, LiveValue<Game>>();
  private currentId: string | undefined;
  /** Nobody waits for a discard, so a listing has to. */
  private discarding: Promise<unknown> = Promise.resolve();

  constructor(
    dataFolder: string,
    private readonly notify: Notify,
  ) {
    this.folder = new GameFolder(dataFolder, notify);
  }

  create(id: string, game: Game, isCurrent = false): Promise<void> {
    if (isCurrent) this.makeCurrent(id);
    return (this.held.get(id) ?? this.hold(id, game, this.folder.file(id))).set(game);
  }

  async open(id: string): Promise<OpenGame> {
    const { value: game } = await this.fetch(id);
    this.makeCurrent(id);
    return { id, game };
  }

  async read(id: string): Promise<Game> {
    return this.held.get(id)?.value ?? (await this.loadOrThrow(this.folder.file(id)));
  }

  /** Resolves once the change is on disk. */
  async change(id: string, change: GameChange): Promise<void> {
    const live = this.held.get(id) ?? (await this.fetch(id));
    const game = applyChange(live.value, change, Date.now());
    const problem =
      change.keptMoves > live.value.moves.length
        ? 'moves are missing'
        : historyProblem(game, change.keptMoves);
    if (problem) throw new Error(`The game could not be saved: ${problem}.`);
    await live.set(game);
  }

  async rename(id: string, name: string): Promise<void> {
    const live = await this.fetch(id);
    await live.set({ ...live.value, name });
  }

  async duplicate(id: string): Promise<void> {
    const game = await this.read(id);
    const now = Date.now();
    await this.create(randomUUID(), {
      ...game,
      name: withSuffix(game.name, ' (copy)'),
      createdAt: now,
      updatedAt: now,
    });
  }

  /** Takes in a game from a file. One that the library already holds, unchanged, makes no second copy. */
  async adopt(game: Game): Promise<OpenGame> {
    for (const { id, createdAt, updatedAt } of await this.list()) {
      const isTwin = createdAt === game.createdAt && updatedAt === game.updatedAt;
      if (isTwin && isDeepStrictEqual(await this.read(id), game)) return this.open(id);
    }
    const id = randomUUID();
    await this.create(id, game, true).catch((error: Error) =>
      this.notify({ tone: 'error', text: error.message }),
    );
    return { id, game };
  }

  async list(): Promise<GameSummary[]> {
    await this.discarding;
    this.release();
    const inMemory = [...this.held].map(([id, live]) => summarise(id, live.value));
    const onDisk = await this.folder.list(new Set(this.held.keys()));
    return [...inMemory, ...onDisk].sort((a, b) => b.updatedAt - a.updatedAt);
  }

  async delete(id: string): Promise<void> {
    await this.held.get(id)?.flush();
    await this.folder.trash(id).catch((error: unknown) => {
      throw new Error(`The game could not be deleted: ${fileErrorCause(error)}.`);
    });
    this.held.delete(id);
  }

  /** Removes a board that was never played, which is not worth a place in the trash either. */
  async discard(id: string): Promise<void> {
    const removal = this.read(id).then(async (game) => {
      if (!isUntouched(game)) return;
      await this.delete(id);
      await this.folder.purge(id);
    });
    this.discarding = Promise.allSettled([this.discarding, removal]);
    await removal;
  }

  restore(id: string): Promise<void> {
    return this.folder.restore(id);
  }

  /** Tries every pending write again. Returns whether all games are on disk. */
  async flush(): Promise<boolean> {
    const results = await Promise.allSettled([...this.held.values()].map((live) => live.flush()));
    return results.every(({ status }) => status === 'fulfilled');
  }

  private makeCurrent(id: string): void {
    this.currentId = id;
    this.release();
  }

  private release(): void {
    for (const [id, live] of this.held) if (id !== this.currentId && live.isSaved) this.held.delete(id);
  }

  private async loadOrThrow(file: StoredFile<Game>): Promise<Game> {
    const game = await this.folder.load(file);
    if (!game) throw new Error('That game can no longer be opened.');
    return game;
  }

  private async fetch(id: string): Promise<LiveValue<Game>> {
    const file = this.folder.file(id);
    const game = this.held.get(id)?.value ?? (await this.loadOrThrow(file));
    return this.held.get(id) ?? this.hold(id, game, file);
  }

  private hold(id: string, game: Game, file: StoredFile<Game>): LiveValue<Game> {
    const live = new LiveValue(game, async (next) => {
      try {
        if (await file.isChangedOutside()) await this.keepOutsideVersion(file, next.name);
        await file.write(next);
      } catch (error) {
        throw new Error(
          `The game could not be saved: ${fileErrorCause(error)}. It stays in memory, and saving is tried again with each move.`,
          { cause: error },
        );
      }
    });
    this.held.set(id, live);
    return live;
  }

  /** Another program wrote the file since it was read. Its version becomes a game of its own. */
  private async keepOutsideVersion(file: StoredFile<Game>, name: string): Promise<void> {
    const copy = this.folder.file(randomUUID());
    await moveFile(file.path, copy.path);
    const { value, isLocked } = await copy.load();
    if (value) await copy.write({ ...value, name: withSuffix(value.name, ' (changed outside)') });
    const where = value
      ? 'in the library as a separate game'
      : isLocked
        ? 'beside it in the data folder'
        : `in the data folder under “${SET_ASIDE_FOLDER}”`;
    this.notify({
      tone: 'info',
      text: `Another program changed the file of “${name}”. That version is kept ${where}.`,
    });
  }
}
