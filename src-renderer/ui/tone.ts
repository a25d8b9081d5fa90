/** The values of `data-tone` in styles/theme.css. */
export type Tone = 'plain' | 'accent' | 'green' | 'amber' | 'red' | 'violet';
