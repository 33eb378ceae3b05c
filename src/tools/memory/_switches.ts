/** The switches that each optional part of memory needs. */

import type { SettingName } from "../../base/settings.ts";

export const CARDS_ON: SettingName[] = ["TDMCP_RAG_ENABLED"];
export const PROJECTS_ON: SettingName[] = [...CARDS_ON, "TDMCP_PROJECT_RAG_ENABLED"];
export const APPLYING_ON: SettingName[] = [...CARDS_ON, "TDMCP_RAG_APPLY_CARD"];
