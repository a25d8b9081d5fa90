#!/usr/bin/env node
import { requireCompiled } from './compiled-code.ts';

requireCompiled(import.meta.dirname)('./command.cjs');
