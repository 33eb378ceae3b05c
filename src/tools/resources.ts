import type { Resource } from "./resource.ts";

/** Every resource. */
export const RESOURCES: Resource[] = [];
