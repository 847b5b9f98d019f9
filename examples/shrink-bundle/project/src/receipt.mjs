import mustache from '../vendor/mustache.mjs';

const TEMPLATE = '{{#items}}{{count}} × {{name}}\n{{/items}}Total: €{{total}}';

export function receipt(items) {
  const total = items.reduce((sum, { count, price }) => sum + count * price, 0);
  return mustache.render(TEMPLATE, { items, total: total.toFixed(2) });
}
