import { embedded } from 'virtual:embedded';
import type { DiagnosisData } from '../diagnose/index-data.ts';
import { lookUp, type Table } from '../diagnose/table.ts';
import type { Link } from '../knowledge/model.ts';
import type { PrintedPage } from './printed-page.ts';

/** What the build puts inside the one-file CLI. */
export interface Embedded {
  version: string;
  /** Ends in a slash. Absent when the build was given no address. */
  siteUrl?: string;
  trackers: Record<string, Link>;
  diagnosis: DiagnosisData;
  pages: Table<PrintedPage>;
}

export const EMBEDDED = embedded as Embedded;

export const pageById = (id: string): PrintedPage | undefined => lookUp(EMBEDDED.pages, id);
