/** Labels that mean the same wherever they stand. */
export const common = {
  cancel: 'Cancel',
  close: 'Close',
  dismiss: 'Dismiss',
  undo: 'Undo',
  redo: 'Redo',
  play: 'Play',
  size: 'Size',
  level: 'Level',
  copied: 'Copied.',
  saved: 'Saved.',
  todayAt: (time: string): string => `Today, ${time}`,
};
