/** Types that hold prose, and that no reader takes. Silence about them would pass for a clean result. */
const UNREAD =
  /\.(?:tex|ltx|typ|org|texi|texinfo|textile|rdoc|pod|(?:media)?wiki|creole|dita|doc|odt|rtf|pages|epub|pdf|pptx?|odp)$/i;

/** Why a folder scan passes over a document. Undefined for a file that nobody would expect it to read. */
export function whyPassedOver(file: string, optIn: string | undefined): string | undefined {
  if (optIn)
    return `a folder scan reads this type only if the config has extra_formats = ["${optIn}"]. You can also name the file`;
  return UNREAD.test(file) ? 'prosevet has no reader for this type of document' : undefined;
}
