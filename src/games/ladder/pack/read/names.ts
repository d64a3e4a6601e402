/** Hidden files, drafts, lock files and installed packages may lie in a pack's folder without being part of it. */
export function isSkippedName(name: string): boolean {
  return /^[._]|^~\$|^node_modules$|^package(-lock)?\.json$|\.schema\.json$/i.test(name);
}

export function isSheetFileName(path: string): boolean {
  return /\.(csv|tsv|xlsx|xls|ods|numbers)$/i.test(path);
}

export function isMediaFileName(path: string): boolean {
  return /\.(png|jpe?g|gif|webp|avif|svg|mp3|ogg|oga|opus|wav|m4a)$/i.test(path);
}

/** Whether a path inside a pack's folder, with forward slashes, is one of the files that hold its text. */
export function isPackFileName(path: string): boolean {
  return (
    (/\.(json|ya?ml)$/i.test(path) || isSheetFileName(path)) && !path.split('/').some(isSkippedName)
  );
}
