/** Hidden files, drafts and installed packages may lie in a pack's folder without being part of it. */
export function isSkippedName(name: string): boolean {
  return /^[._]|^node_modules$|^package(-lock)?\.json$|\.schema\.json$/i.test(name);
}

/** Whether a path inside a pack's folder, with forward slashes, is one of the pack's files. */
export function isPackFileName(path: string): boolean {
  return /\.(json|ya?ml)$/i.test(path) && !path.split('/').some(isSkippedName);
}
