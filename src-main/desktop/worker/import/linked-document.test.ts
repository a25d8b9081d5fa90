import { expect, test } from 'vitest';
import { linkedDocument } from './linked-document.ts';

const page = 'https://example.com/api/docs';

test.each([
  ['<link href="/swagger.css"><div data-source="/swagger.v1.json">', 'https://example.com/swagger.v1.json'],
  ["<script>SwaggerUIBundle({ url: '/openapi.json?v=2' })</script>", 'https://example.com/openapi.json?v=2'],
  ['<link href="/manifest.json"><redoc spec-url="openapi.yaml">', 'https://example.com/api/openapi.yaml'],
  ['<redoc spec-url="https://elsewhere.example/openapi.yaml">', undefined],
  ['{"see": "/openapi.json"}', undefined],
])('%s', (text, link) => expect(linkedDocument(text, page, page)).toBe(link));
