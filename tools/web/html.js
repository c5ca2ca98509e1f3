// Fills in a page's template.

/** @param {string} text */
export const escape = (text) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/**
 * Replaces each {{name}} in one pass, so that no value is itself searched.
 * @param {string} template
 * @param {Record<string, string>} markup
 */
export const fill = (template, markup) => template.replace(/{{(\w+)}}/g, (_, name) => markup[name]);
