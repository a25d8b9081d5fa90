/** What the packaged app is known by to macOS and Windows. */
export const APP_ID = 'app.toolrack.desktop';
