/** The nodes that lead back to themselves. Kosaraju's two passes, without recursion, as a chain may be of any length. */
export function onCycles(next: Map<string, string[]>): Set<string> {
  const finished: string[] = [];
  const seen = new Set<string>();
  const previous = new Map<string, string[]>();
  const stack = [...next.keys()].map((node) => ({ node, isLeaving: false }));
  for (let top = stack.pop(); top; top = stack.pop()) {
    const { node, isLeaving } = top;
    if (isLeaving) finished.push(node);
    if (seen.has(node)) continue;
    seen.add(node);
    stack.push({ node, isLeaving: true });
    for (const target of next.get(node) ?? []) {
      if (!previous.has(target)) previous.set(target, []);
      previous.get(target)?.push(node);
      stack.push({ node: target, isLeaving: false });
    }
  }
  const cyclic = new Set<string>();
  for (const root of finished.reverse()) {
    if (!seen.delete(root)) continue;
    const component = [root];
    for (const node of component) {
      for (const source of previous.get(node) ?? []) if (seen.delete(source)) component.push(source);
    }
    if (component.length > 1 || next.get(root)?.includes(root)) for (const node of component) cyclic.add(node);
  }
  return cyclic;
}
