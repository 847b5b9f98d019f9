import type { Remark } from '../loop/loop.ts';
import type { Comment } from './ports.ts';

export function keyOf({ feed, id }: Comment): string {
  return `${feed}:${id}`;
}

export function remarkIn(comment: Comment, text: string): Remark {
  return { by: comment.author, text, where: comment.where, key: keyOf(comment), blocking: comment.blocking };
}
