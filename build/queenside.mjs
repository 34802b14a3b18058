#!/usr/bin/env node
import { importBuilt } from './built.mjs';

try {
  await importBuilt('cli.js');
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
