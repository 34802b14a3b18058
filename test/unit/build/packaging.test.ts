import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { builderConfig } from '../../../build/packaging/config';

const schema = JSON.parse(readFileSync('node_modules/app-builder-lib/scheme.json', 'utf8'));
const validate = new Ajv({ strict: false, logger: false }).compile(schema);
const configWith = (env) => builderConfig({ files: ['out'], env });

test.each([
  [{}, { identity: '-', notarize: false }],
  [{ CSC_LINK: 'certificate.p12' }, { hardenedRuntime: true, notarize: false }],
  [
    { CSC_LINK: 'certificate.p12', APPLE_ID: 'id' },
    { hardenedRuntime: true, notarize: true },
  ],
])('with %j the configuration fits electron-builder’s schema, and signs accordingly', (env, signing) => {
  validate(configWith(env));
  expect(validate.errors).toBeNull();
  expect(configWith(env).mac).toMatchObject(signing);
  expect('identity' in configWith(env).mac).toBe(!env.CSC_LINK);
});

test('the schema does refuse a wrong option', () => {
  expect(validate({ ...configWith({}), nsis: { oneClik: true } })).toBe(false);
});

test('the icons are real files of their kinds', () => {
  const { win, mac } = configWith({});
  expect([readFileSync(win.icon).readUInt32BE(0), readFileSync(mac.icon).toString('latin1', 0, 4)]).toEqual([
    0x100,
    'icns',
  ]);
});
