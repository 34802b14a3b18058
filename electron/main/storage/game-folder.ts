import { randomUUID } from 'node:crypto';
import { readdir, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { summarise, type Game, type GameSummary } from '@shared/game/game';
import { SAVE_EXTENSION, saveFile } from '@shared/game/save-file';
import { gameIdSchema } from '@shared/game/schema';
import type { Notify } from './document';
import { moveFile, signatureOf, StoredFile } from './stored-file';
import { SummaryCache, type CachedSummary } from './summary-cache';

const SUFFIX = `.${SAVE_EXTENSION}`;
/** Well under any system's limit on open files. */
const FILES_AT_ONCE = 64;
/** A temporary file this old was left by a write that was killed. */
const STALE_MS = 60_000;

/** The saved games as they lie on disk, one file each. */
export class GameFolder {
  private readonly folder: string;
  private readonly cache: SummaryCache;
  private readonly reported = new Set<string>();

  constructor(
    private readonly dataFolder: string,
    private readonly notify: Notify,
  ) {
    this.folder = join(dataFolder, 'games');
    this.cache = new SummaryCache(dataFolder);
  }

  file(id: string): StoredFile<Game> {
    return new StoredFile(this.dataFolder, join('games', id + SUFFIX), saveFile);
  }

  /** Reads a game, and tells the player once about any trouble with its file. */
  async load(file: StoredFile<Game>): Promise<Game | null> {
    const { value, trouble, isLocked } = await file.load();
    if (trouble && !this.reported.has(file.path)) {
      this.notify({
        tone: 'error',
        text: `${value ? `The game “${value.name}”` : 'A saved game'} ${trouble}`,
      });
      if (isLocked) this.reported.add(file.path);
    }
    return value;
  }

  /** Summaries of every game on disk but those in `skipped`, which someone else knows better. */
  async list(skipped: ReadonlySet<string>): Promise<GameSummary[]> {
    const [names, known] = await Promise.all([readdir(this.folder).catch(() => []), this.cache.read()]);
    const entries: CachedSummary[] = [];
    for (let start = 0; start < names.length; start += FILES_AT_ONCE) {
      const batch = names.slice(start, start + FILES_AT_ONCE).map(async (name) => {
        const id = await this.idOf(name).catch(() => null);
        const signature = id && !skipped.has(id) && (await signatureOf(join(this.folder, id + SUFFIX)));
        if (!id || !signature) return;
        const cached = known.get(id);
        if (cached?.signature === signature) return void entries.push(cached);
        const game = await this.load(this.file(id));
        if (game) entries.push({ signature, summary: summarise(id, game) });
      });
      await Promise.all(batch);
    }
    void this.cache.replace(entries);
    return entries.map((entry) => entry.summary);
  }

  async trash(id: string): Promise<void> {
    const { path, backupPath } = this.file(id);
    await moveFile(path, this.trashPath(id));
    await rm(backupPath, { force: true });
  }

  restore(id: string): Promise<void> {
    return moveFile(this.trashPath(id), this.file(id).path);
  }

  purge(id: string): Promise<void> {
    return rm(this.trashPath(id), { force: true });
  }

  private trashPath(id: string): string {
    return join(this.dataFolder, 'trash', id + SUFFIX);
  }

  /** The id of the game in this file. A game that someone copied in under a name of their own is given one. */
  private async idOf(name: string): Promise<string | null> {
    const path = join(this.folder, name);
    if (name.includes(`${SUFFIX}.tmp-`) && Date.now() - (await stat(path)).mtimeMs > STALE_MS) await rm(path);
    if (!name.endsWith(SUFFIX) || name.startsWith('.')) return null;
    const stem = name.slice(0, -SUFFIX.length);
    if (gameIdSchema.safeParse(stem).success) return stem;
    if (!(await this.load(this.file(stem)))) return null;
    const id = randomUUID();
    await rename(path, join(this.folder, id + SUFFIX));
    return id;
  }
}
