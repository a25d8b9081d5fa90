import MarkdownIt from 'markdown-it';

/** More than anyone reads in a pane, and little enough to lay out at once. */
const MOST_CHARACTERS = 20_000;

const markdown = new MarkdownIt({ html: false });
const { escapeHtml } = markdown.utils;

// No element that this makes can load or lead anywhere, or has an attribute that the text chose, but for a tooltip.
markdown.renderer.renderAttrs = () => '';
Object.assign(markdown.renderer.rules, {
  link_open: (tokens, at) => `<span class="link" title="${escapeHtml(String(tokens[at]!.attrGet('href')))}">`,
  link_close: () => '</span>',
  image: (tokens, at) => escapeHtml(tokens[at]!.content),
  heading_open: () => '<p><strong>',
  heading_close: () => '</strong></p>',
} satisfies typeof markdown.renderer.rules);

export function inertHtml(text: string): string {
  return markdown.render(text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…` : text);
}
