import { projectOf } from "../evidence/container.ts";
import type { Engine, Host } from "./engine.ts";
import type { Container } from "./records.ts";

/**
 * A host on which only these containers and Compose projects exist. Logs and files are reached through its lists.
 * `host` is a masked one, whose engine is a plain object: a class's methods would be lost in the copy.
 */
export const limited = (host: Host, names: string[]): Host => ({
  name: host.name,
  open: (signal) => limitedEngine(host.open(signal), names),
});

function limitedEngine(engine: Engine, names: string[]): Engine {
  const isNamed = (name: string, project = ""): boolean => names.includes(name) || names.includes(project);
  const containers = async (): Promise<Container[]> =>
    (await engine.containers()).filter((container) => isNamed(container.name, projectOf(container)));
  return {
    ...engine,
    partial: true,
    containers,
    async events() {
      const [events, all, visible] = await Promise.all([engine.events(), engine.containers(), containers()]);
      // A container may have been renamed since, so its old name decides only once it is gone.
      const has = (list: Container[], id: string): boolean => list.some((container) => container.id === id);
      return events.filter(({ id, name, project }) => (has(all, id) ? has(visible, id) : isNamed(name, project)));
    },
    async images(ids) {
      const used = new Set((await containers()).map(({ imageId }) => imageId));
      return engine.images([...used].filter((id) => ids?.includes(id) ?? true));
    },
    async usage(of) {
      const measured = (await engine.usage(of)).containers;
      // Disk use is a sum over the whole host.
      return { containers: measured.filter((use) => of.some(({ id }) => id.startsWith(use.id))), disk: [] };
    },
  };
}
