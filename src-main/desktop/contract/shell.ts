import * as z from 'zod/mini';
import { nothing, takes, text } from './takes.ts';

const menuEntry = z.strictObject({
  id: text,
  label: text,
  /** Without one, a command is in the palette only. */
  menu: z.optional(z.enum(['File', 'Edit', 'View', 'Go'])),
  /** An accelerator, such as `CmdOrCtrl+O`. */
  keys: z.optional(text),
  enabled: z.boolean(),
});

export type MenuEntry = z.infer<typeof menuEntry>;

export const SHELL_REQUESTS = {
  'app.setMenu': takes(z.array(menuEntry)).gives(),
  'app.showWindow': takes(nothing).gives(),
  'app.quit': takes(nothing).gives(),
};
