import * as z from 'zod/mini';
import { nothing, takes, text } from './takes.ts';
import type { ApprovalView, ServerState } from './views.ts';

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
  'app.server': takes(nothing).gives<ServerState>(),
  'app.retryServer': takes(nothing).gives(),
  'app.chooseFolder': takes(z.strictObject({ title: text })).gives<string | undefined>(),
  'app.sampleProblem': takes(z.strictObject({ group: text })).gives<string | undefined>(),
  'app.approvals': takes(nothing).gives<ApprovalView[]>(),
  'app.answerApproval': takes(z.strictObject({ id: text, approve: z.boolean() })).gives(),
  'app.copy': takes(z.string()).gives(),
};
