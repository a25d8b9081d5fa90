export interface Skipped {
  tool: string;
  reason: string;
}

/** What the command and the window say of an export. */
export interface ExportReport {
  tools: { tool: string; file: string }[];
  skipped: Skipped[];
  variables: { name: string; holds: string }[];
  warnings: string[];
}
