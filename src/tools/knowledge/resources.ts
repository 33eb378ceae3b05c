/** The knowledge base by address. Each resource is a tool's text. */

import type { Context } from "../context.ts";
import { loadTool } from "../invoke.ts";
import type { Resource } from "../resource.ts";

function textOf(tool: string): Resource["read"] {
  return async (variables, context: Context) =>
    (await loadTool(tool)).text(await context.invoke(tool, variables));
}

export const KNOWLEDGE_RESOURCES: Resource[] = [
  {
    uri: "tdmcp://guides",
    name: "guides",
    description: "The list of guides.",
    mimeType: "text/markdown",
    read: textOf("get_guide"),
  },
  {
    uri: "tdmcp://guides/{name}",
    name: "guide",
    description: "A guide, the glossary, the workflows, the GLSL built-ins or a help page.",
    mimeType: "text/markdown",
    read: textOf("get_guide"),
  },
  {
    uri: "tdmcp://operators/{type}",
    name: "operator",
    description: "An operator and its parameters, or a family's list.",
    mimeType: "text/plain",
    read: textOf("get_operator"),
  },
  {
    uri: "tdmcp://python/{name}",
    name: "python",
    description: "A Python class or member.",
    mimeType: "text/plain",
    read: textOf("get_python_api"),
  },
];
