// What a bare `queenside` runs. It is built into out/main, beside the command line.
import { fileURLToPath } from 'node:url';
import { exitOnSetupError } from './processes';
import { launch, requireDisplay } from './runtime/launch';

const PACKAGE_ROOT = '../..';

await exitOnSetupError(() => {
  requireDisplay('queenside');
  return launch(fileURLToPath(new URL(PACKAGE_ROOT, import.meta.url)), process.argv.slice(2));
});
