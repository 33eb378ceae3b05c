import { KNOWLEDGE_RESOURCES } from "./knowledge/resources.ts";
import { MEMORY_RESOURCES } from "./memory/resources.ts";
import type { Resource } from "./resource.ts";

/** Every resource. */
export const RESOURCES: Resource[] = [...KNOWLEDGE_RESOURCES, ...MEMORY_RESOURCES];
