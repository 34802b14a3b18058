import { join } from 'node:path';
import * as z from 'zod';
import { readFile, writeFile } from 'atomically';
import { finishSchema } from '@shared/app/statistics-file';
import { CHALLENGES, RULE_NAMES } from '@shared/board/puzzle';
import { GAME_KINDS, type GameSummary } from '@shared/game/game';
import { gameIdSchema, namingFields, timeSchema, ownColoursSchema } from '@shared/game/schema';
import type { Finish } from '@shared/game/statistics';
import { storedFormat } from '@shared/formats/stored-format';

const summarySchema: z.ZodType<GameSummary> = z.object({
  id: gameIdSchema,
  ...namingFields,
  createdAt: timeSchema,
  updatedAt: timeSchema,
  colours: ownColoursSchema.optional(),
  elapsedMs: timeSchema,
  identity: z.string(),
  size: z.int(),
  stars: z.int().optional(),
  kind: z.enum(GAME_KINDS),
  rule: z.enum(RULE_NAMES).optional(),
  challenge: z.enum(CHALLENGES).optional(),
  queens: z.int(),
  queenTotal: z.int(),
  isSolved: z.boolean(),
});

export interface CachedSummary {
  /** Of the file that the summary was made from. */
  signature: string;
  summary: GameSummary;
  finish: Finish | null;
}

const cacheFile = storedFormat(
  'queenside-summaries',
  z.object({
    entries: z.array(
      z.object({ signature: z.string(), summary: summarySchema, finish: finishSchema.nullable() }),
    ),
  }),
);

/** Spares the library from reading every game. It holds nothing of its own, so losing it only costs time. */
export class SummaryCache {
  private readonly path: string;
  private entries: Map<string, CachedSummary> | undefined;

  constructor(dataFolder: string) {
    this.path = join(dataFolder, 'summaries.json');
  }

  async read(): Promise<Map<string, CachedSummary>> {
    if (!this.entries) {
      const loaded = cacheFile.read(
        await readFile(this.path, { encoding: 'utf8', timeout: 0 }).catch(() => ''),
      );
      this.entries = byId(loaded.ok ? loaded.value.entries : []);
    }
    return this.entries;
  }

  async replace(entries: CachedSummary[]): Promise<void> {
    const known = await this.read();
    if (entries.length === known.size && entries.every((entry) => known.get(entry.summary.id) === entry))
      return;
    this.entries = byId(entries);
    await writeFile(this.path, cacheFile.write({ entries }), { fsync: false, timeout: 0 }).catch(() => {});
  }
}

function byId(entries: CachedSummary[]): Map<string, CachedSummary> {
  return new Map(entries.map((entry) => [entry.summary.id, entry]));
}
