const QUOTED = /["']([^"'\s<>]{1,500})["']/g;
const DOCUMENT = /(openapi|swagger|api|spec)[^/]*\.(json|ya?ml)$|\/api-docs$/i;

/**
 * The document that a page of API docs shows, as Swagger UI and Redoc do. People know that page's address, and seldom the
 * document's. Only the origin that the person named counts, also where the page came by a redirect.
 */
export function linkedDocument(text: string, pageUrl: string, named: string): string | undefined {
  if (!/^\s*</.test(text)) return undefined;
  const { origin } = new URL(named);
  for (const [, link] of text.matchAll(QUOTED)) {
    if (!DOCUMENT.test(link!.replace(/[?#].*/, ''))) continue;
    const url = URL.parse(link!, pageUrl);
    if (url?.origin === origin) return url.href;
  }
  return undefined;
}
