import type { AnyActorRef } from 'xstate';

/** The ids of the children that lead from a root actor down to another actor. */
export type ActorPath = readonly string[];

function childrenOf(actor: AnyActorRef | undefined): Record<string, AnyActorRef | undefined> {
  return actor?.getSnapshot().children ?? {};
}

export function pathTo(actor: AnyActorRef, root: AnyActorRef | undefined): ActorPath | undefined {
  if (actor === root) return [];
  for (const [id, child] of Object.entries(childrenOf(root))) {
    const rest = pathTo(actor, child);
    if (rest) return [id, ...rest];
  }
  return undefined;
}

export function actorAt(path: ActorPath, root: AnyActorRef): AnyActorRef | undefined {
  return path.reduce<AnyActorRef | undefined>((actor, id) => childrenOf(actor)[id], root);
}
