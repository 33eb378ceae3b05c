import { KNOWLEDGE_RESOURCES } from "./knowledge/resources.ts";
import type { Resource } from "./resource.ts";

/** Every resource. */
export const RESOURCES: Resource[] = [...KNOWLEDGE_RESOURCES];
