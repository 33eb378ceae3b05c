/** The shapes of what the knowledge base says, as `kb/` holds it and `kb/index` serves it. */

/** Phrases that someone might ask for a thing by. They are searched, and never shown. */
export interface Asked {
  asks?: string[];
}

export interface OperatorWords {
  summary: string;
  /** Nicknames, and its names in other software. */
  aka?: string[];
  daily?: boolean;
  pitfalls?: string[];
  before?: string[];
  after?: string[];
  related?: string[];
}

/** A method has `signatures`; a plain member has a `type`. */
export interface PythonMember {
  type?: string;
  readOnly?: boolean;
  signatures?: string[];
  returns?: string;
  summary?: string;
  example?: string;
}

export interface PythonClass {
  summary?: string;
  /** Every ancestor, nearest first. */
  bases: string[];
  /** Its own members and methods only. */
  members: Record<string, PythonMember>;
}

export interface GlslBuiltIn {
  signature: string;
  /** The families whose shaders have it. */
  where: string[];
  summary: string;
  example?: string;
}

export interface Workflow {
  title: string;
  chain: string[];
  note: string;
}

export interface GuideArgument {
  name: string;
  description?: string;
  required?: boolean;
}

export interface Guide {
  name: string;
  title: string;
  description: string;
  /** Each stands in the body as `{{name}}`. */
  arguments: GuideArgument[];
  /** Markdown. */
  body: string;
}

/** The pages of `get_guide` that are lists. An item's id is the page, `#` and its name. */
export interface Lists {
  glossary: Record<string, string>;
  "glsl-built-ins": Record<string, GlslBuiltIn>;
  workflows: Record<string, Workflow>;
}

/** A member as it is written in code: `Par.eval() -> Any`, `Par.val: Any`. */
export function declaration(name: string, member: PythonMember): string {
  const { signatures, returns, type, readOnly } = member;
  if (signatures) {
    return `${signatures.join(" | ") || `${name}()`}${returns ? ` -> ${returns}` : ""}`;
  }
  return `${name}${type ? `: ${type}` : ""}${readOnly ? " (read-only)" : ""}`;
}
