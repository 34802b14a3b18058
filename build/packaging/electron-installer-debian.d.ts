declare module 'electron-installer-debian' {
  export class Installer {
    constructor(options: object);
    stagingDir: string;
    generateDefaults(): Promise<unknown>;
    generateOptions(): object;
    createStagingDir(): Promise<void>;
    createContents(): Promise<void>;
    createPackage(): Promise<void>;
    movePackage(): Promise<void>;
  }
}
