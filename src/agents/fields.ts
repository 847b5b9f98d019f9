import * as z from 'zod';

/** A field whose absence or odd shape must not cost us the rest of its event. */
export function maybe<T extends z.ZodType>(schema: T): z.ZodCatch<z.ZodOptional<T>> {
  return schema.optional().catch(undefined);
}

export const text = maybe(z.string());
export const number = maybe(z.number());
export const tokenCount = z.int().nonnegative().catch(0);

/** NaN stands for a cost that cannot be trusted, and spoils any sum that it joins. */
export const dollars = z.number().nonnegative().catch(Number.NaN);

/** What a tool works on, under whichever name its CLI gives that. */
export const toolTarget = maybe(
  z
    .object({
      command: text,
      file_path: text,
      filePath: text,
      pattern: text,
      path: text,
      dir_path: text,
      url: text,
      query: text,
      description: text,
    })
    .transform((input) => Object.values(input).find(Boolean)),
);

export function jsonIn(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
