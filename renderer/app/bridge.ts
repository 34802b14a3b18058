import type { Bridge, Channel, Payload, Reply } from '@shared/app/ipc';
import { useNotices } from './notices';
import { words } from './words';

export const bridge = (globalThis as unknown as { queenside: Bridge }).queenside;

/** Asks the main process. A failure is shown to the player, and gives undefined. */
export async function ask<Name extends Channel>(
  name: Name,
  payload: Payload<Name>,
): Promise<Reply<Name> | undefined> {
  const result = await bridge.invoke(name, payload);
  if (result.ok) return result.value;
  useNotices().show({ tone: 'error', text: result.problem });
  return undefined;
}

export async function saveFile(file: Payload<'file:save'>): Promise<void> {
  if ((await ask('file:save', file)) === 'saved') useNotices().confirm(words.common.saved);
}
