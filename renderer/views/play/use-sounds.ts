import { watch } from 'vue';
import { isSolved } from '@shared/board/conflicts';
import type { Board } from '@shared/board/puzzle';
import { moveBetween } from '@shared/game/move';
import { reportMove } from '@shared/game/move-report';
import { closeSounds, playSound, type Sound } from '../../app/sounds';
import { useGame } from '../../stores/game';
import { usePreference } from '../../stores/settings';

/** Only queens are heard, as crosses come by the dozen. */
function soundOf(before: Board, after: Board): Sound | undefined {
  const { place, lift, rivals } = reportMove(after, moveBetween(before, after) ?? {});
  if (isSolved(after) && !isSolved(before)) return 'win';
  if (place) return rivals.length > 0 ? 'clash' : 'place';
  return lift && 'lift';
}

/** Sounds each change to the game in play while the switch is on, and gives a sample when it is switched on. */
export function useSounds(): void {
  const game = useGame();
  const isOn = usePreference('playSounds');
  watch(isOn, () => (isOn.value ? playSound('place') : closeSounds()));
  watch([() => game.id, () => game.board], ([id, board], [lastId, lastBoard]) => {
    const sound = isOn.value && id === lastId && soundOf(lastBoard, board);
    if (sound) playSound(sound);
  });
}
