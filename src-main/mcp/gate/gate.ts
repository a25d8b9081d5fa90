import type { InputRequiredResult } from '@modelcontextprotocol/server';
import { lazy } from '../../base/collections.ts';
import type { JsonObject } from '../../base/json.ts';
import { LIMITS } from '../../base/limits.ts';
import { accessStamp, toolsFor } from '../../library/access.ts';
import type { GatewaySettings } from '../../library/gateway-format.ts';
import type { Agent, Root } from '../../library/model.ts';
import type { LibraryView } from '../../library/store.ts';
import { toolError, type ToolResult } from '../../tools/result/result.ts';
import { Trace, type Recorder, type Transport } from '../activity/trace.ts';
import { agentTools, type AgentTools } from '../agent-toolset.ts';
import type { Verdict } from '../approval/verdict.ts';
import type { ListCache } from '../list-cache.ts';
import type { ServedTool } from '../listing.ts';
import type { ReadyList } from '../ready-list.ts';
import type { Exchange, Service } from '../server.ts';
import type { Toolset } from '../toolset.ts';
import { Limiter, type CallLimits, type Excess } from './limiter.ts';

/** What all callers of one server share. */
export interface Gateway {
  library: LibraryView;
  /** The folder of the library whose app is asked for approvals. */
  home: string;
  lists: ListCache;
  record: Recorder;
  transport: Transport;
}

/** A caller, who may be gone from the library at any moment. */
export interface Identity {
  name: string;
  find(root: Root): Agent | undefined;
}

interface Standing {
  root: Root;
  agent?: Agent;
  settings: GatewaySettings;
  limits: CallLimits;
  toolset(): Toolset;
}

const approvals = lazy(() => import('../approval/approve.ts'));

/** One caller's way to its tools, over any transport: limits, then access, then approval, and the log of it all. */
export class Gate implements Service {
  readonly #gateway: Gateway;
  readonly #identity: Identity;
  readonly #limiter: Limiter;
  readonly #tools: AgentTools;
  #standing?: Standing;
  #stamp?: string;
  #excessLoggedAt = -Infinity;

  constructor(gateway: Gateway, identity: Identity, limiter = new Limiter()) {
    this.#gateway = gateway;
    this.#identity = identity;
    this.#limiter = limiter;
    this.#tools = agentTools(gateway.library, identity.find, gateway.lists);
    this.hasChanged();
  }

  get approvalSeconds(): number {
    return this.#standing?.settings.approvalSeconds ?? LIMITS.approvalSeconds;
  }

  /** Whether the tools may be others than when this was last asked. It builds no list, as many callers ask at once. */
  hasChanged(): boolean {
    try {
      const { root, agent } = this.#now();
      return this.#stamp !== (this.#stamp = accessStamp(root, agent));
    } catch {
      // A library that cannot be read is reported to each request, which is where somebody is listening.
      return false;
    }
  }

  list(): ReadyList {
    return this.#tools.list();
  }

  /** Why a call of that tool may not start now. */
  excess(name: string): Excess | undefined {
    // A call within the limits that were last read is checked again, by `call`, against those of that moment.
    if (this.#standing && !this.#limiter.excess(this.#standing.limits)) return undefined;
    const excess = this.#limiter.excess(this.#now().limits);
    // A flood of refusals must not push all else out of the log.
    if (excess && performance.now() - this.#excessLoggedAt > 1000) {
      this.#excessLoggedAt = performance.now();
      const trace = this.#trace(name);
      trace.decision = 'limited';
      this.#gateway.record(trace.entry(toolError(excess.message)));
    }
    return excess;
  }

  async call(name: string, args: JsonObject, exchange: Exchange): Promise<ToolResult | InputRequiredResult> {
    const standing = this.#now();
    const excess = this.excess(name);
    if (excess) return toolError(excess.message);

    const trace = this.#trace(name, args);
    let question: InputRequiredResult | undefined;
    let result: ToolResult | undefined;
    this.#limiter.start();
    try {
      result = await standing.toolset().call(name, args, {
        signal: exchange.signal,
        onStatus: (status) => (trace.status = status),
        onRefused: (refused) => trace.refuse(refused),
        admit: async (served, inner) => {
          trace.reach(served, inner);
          if (!served.needsApproval) return undefined;
          trace.decision = 'unanswered';
          const verdict = await this.#approve(served, inner, exchange, standing);
          trace.decision = verdict.decision;
          question = verdict.question;
          return verdict.decision === 'approved' ? undefined : toolError(verdict.message);
        },
      });
      return question ?? result;
    } finally {
      this.#limiter.end();
      const entry = trace.entry(result, exchange.signal.aborted);
      this.#gateway.record(standing.settings.logBodies ? { ...entry, ...(await trace.bodies(result)) } : entry);
    }
  }

  async #approve(served: ServedTool, args: JsonObject, exchange: Exchange, { agent }: Standing): Promise<Verdict> {
    const { library, home } = this.#gateway;
    const waiting = ++this.#limiter.waiting;
    try {
      return await (
        await approvals()
      ).approve(served, args, exchange, {
        agent: this.#identity.name,
        home,
        waiting,
        seconds: this.approvalSeconds,
        byElicitation: agent?.settings?.approvesByElicitation ?? false,
        toolNow: () =>
          library.read((snapshot) => {
            const now = this.#identity.find(snapshot.root);
            return now && toolsFor(snapshot, now).find(({ name }) => name === served.name);
          }),
      });
    } finally {
      this.#limiter.waiting--;
    }
  }

  #trace(name: string, args?: JsonObject): Trace {
    const tokenEnv = this.#standing?.agent?.tokenEnv;
    return new Trace({ agent: this.#identity.name, transport: this.#gateway.transport, tokenEnv }, name, args);
  }

  #now(): Standing {
    return this.#gateway.library.read(({ root }) => {
      if (this.#standing?.root === root) return this.#standing;
      const [agent, settings] = [this.#identity.find(root), root.gateway ?? {}];
      const limits = { ...settings, ...agent?.settings };
      return (this.#standing = { root, agent, settings, limits, toolset: lazy(this.#tools.toolset) });
    });
  }
}
