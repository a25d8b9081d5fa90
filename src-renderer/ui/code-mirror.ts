// CodeMirror, set up for JSON. JsonEditor.svelte loads it when one is first shown.
import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { json, jsonParseLinter } from '@codemirror/lang-json';
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { linter } from '@codemirror/lint';
import { EditorView, keymap, lineNumbers, placeholder } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const COLOURS = HighlightStyle.define([
  { tag: tags.propertyName, color: 'var(--accent)' },
  { tag: tags.string, color: 'var(--green)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--amber)' },
]);

const THEME = EditorView.theme({
  '&': { maxHeight: '320px', fontSize: '12px' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.55' },
  '.cm-content, .cm-gutter': { minHeight: '96px' },
  '.cm-content': { caretColor: 'var(--text)' },
  '.cm-gutters': { border: 'none', background: 'none', color: 'var(--muted)' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '28px' },
  '.cm-placeholder': { color: 'var(--muted)' },
  '&.cm-focused .cm-matchingBracket': { background: 'var(--pressed)' },
  // Its own underline is a `data:` image, which the content security policy refuses.
  '.cm-lintRange-error': { backgroundImage: 'none', textDecoration: 'underline wavy var(--red)' },
  '.cm-tooltip': { border: '1px solid var(--line-strong)', background: 'var(--raised)', fontFamily: 'var(--sans)' },
});

export interface Settings {
  label: string;
  example: string;
  onchange(text: string): void;
  onsubmit(): void;
}

export interface Editor {
  show(text: string): void;
  destroy(): void;
}

/** In a shadow root CodeMirror adopts its style sheet. In the document it would add an inline one, which is refused. */
export function mountEditor(host: HTMLElement, doc: string, { label, example, onchange, onsubmit }: Settings): Editor {
  const findFaults = jsonParseLinter();
  const view = new EditorView({
    doc,
    parent: host.attachShadow({ mode: 'open', delegatesFocus: true }),
    extensions: [
      [json(), syntaxHighlighting(COLOURS), bracketMatching(), closeBrackets(), indentOnInput(), history()],
      [THEME, lineNumbers(), EditorView.lineWrapping, placeholder(example)],
      linter((each) => (each.state.doc.length > 0 ? findFaults(each) : [])),
      keymap.of([{ key: 'Mod-Enter', run: () => (onsubmit(), true) }]),
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onchange(state.doc.toString())),
    ],
  });
  return {
    show(text) {
      const { doc: shown } = view.state;
      if (text !== shown.toString()) view.dispatch({ changes: { from: 0, to: shown.length, insert: text } });
    },
    destroy: () => view.destroy(),
  };
}
