import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Configuration } from 'electron-builder';
import { APP_ID } from '../../src-main/desktop/app-id.ts';
import { NOTICES } from '../notices.ts';

/** Each native module has a binary for every system. `${platform}` and `${arch}` are electron-builder's. */
const NATIVE = 'node_modules/{keytar,@github/keytar,fs-native-extensions}';

// "Open with" is set up by hand for each system: `fileAssociations` would make Toolrack the default for these files.
export const CONFIGURATION: Configuration = {
  appId: APP_ID,
  copyright: 'Copyright (c) 2027 the Toolrack authors',
  directories: { buildResources: 'build/package' },
  // With no version in it, a new archive unpacks to where the old one is.
  artifactName: 'toolrack-${os}-${arch}.${ext}',
  icon: 'resources/icon.png',
  publish: null,
  npmRebuild: false,
  electronLanguages: ['en-US', 'en'],
  files: [
    'out',
    'resources/icon.png',
    `!out/*/${NOTICES}`,
    // Compiled for the Node that built it, which Electron is not.
    '!out/main/compiled-*',
    '!node_modules/node-addon-api',
    `!${NATIVE}/{build,src,include,script,test}`,
    `!${NATIVE}/prebuilds/!(\${platform}-\${arch})`,
    '!**/*.{bare,c,h,gyp}',
    '!**/CMakeLists.txt',
  ],
  // Electron's sample app, which is left in where the runtime is copied and not downloaded.
  afterPack: ({ appOutDir }) => rm(join(appOutDir, 'resources', 'default_app.asar'), { force: true }),
  asarUnpack: ['**/*.node'],
  extraResources: [
    { from: 'LICENSE', to: 'licences/Toolrack.txt' },
    { from: `out/main/${NOTICES}`, to: 'licences/app.txt' },
    { from: `out/renderer/${NOTICES}`, to: 'licences/page.txt' },
  ],
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    enableCookieEncryption: true,
    resetAdHocDarwinSignature: true,
  },
  linux: {
    target: ['tar.gz'],
    executableName: 'toolrack',
    category: 'Development',
    extraFiles: [
      { from: 'build/package/add-to-desktop', to: 'add-to-desktop' },
      { from: 'resources/icon.png', to: 'toolrack.png' },
    ],
  },
  mac: {
    target: ['dmg'],
    category: 'public.app-category.developer-tools',
    extendInfo: {
      CFBundleDocumentTypes: [
        {
          CFBundleTypeName: 'OpenAPI document',
          CFBundleTypeExtensions: ['json', 'yaml', 'yml'],
          CFBundleTypeRole: 'Viewer',
          LSHandlerRank: 'Alternate',
        },
      ],
    },
  },
  win: { target: ['nsis'] },
  nsis: { include: 'build/package/open-with.nsh' },
};
