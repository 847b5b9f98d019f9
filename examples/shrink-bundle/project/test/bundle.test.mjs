import { equal } from 'node:assert/strict';
import { test } from 'node:test';
import { receipt } from '../out/receipt.mjs';

test('the bundle prints a receipt', () => {
  equal(receipt([{ name: 'Tea', count: 2, price: 1.5 }]), '2 × Tea\nTotal: €3.00');
});
