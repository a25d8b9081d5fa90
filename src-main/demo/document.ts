import document from '../../resources/demo-api.json';

export const demoDocumentText: string = JSON.stringify(document, null, 2);
