#!/usr/bin/env node
import { version } from '../base/version.ts';
console.log(version);
